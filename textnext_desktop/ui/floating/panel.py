"""How the floating keyboard looks: whole, folded or hidden, and where."""

from dataclasses import replace

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QLayout, QSizePolicy

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.floating.controls import ControlPage, Handle, command_key, connect_key
from textnext_desktop.ui.floating.overlay import Overlay
from textnext_desktop.ui.floating.placing import Placing
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE, message_label

_ROWS, _COLUMNS = 6, 13
_WIDTH_FOR_PHRASES = 720
# So that some of the other application always shows.
_MOST_OF_SCREEN = 0.7


class Panel(Overlay):
    undo_wanted = Signal()
    arranged = Signal()
    docked = Signal(QRect, bool)
    """The strip that other windows should keep off, and whether it is at the top."""

    def __init__(self, placing: Placing, page: ControlPage) -> None:
        super().__init__(tr("TextNext keyboard"))
        self._placing, self.page, self._settings = placing, page, Settings()
        self._shows_page = self._is_private = False
        self._private = message_label(
            tr("A password field: no words are shown, and nothing is kept.")
        )
        self._private.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.bar = SuggestionBar(has_menus=False, has_hotkeys=False)
        self._handle = Handle()
        connect_key(self._handle, tr("Menu"), tr("Keyboard menu"), self._use_handle)
        self._undo = command_key(
            tr("Undo", "On a key or the toolbar"), tr("Undo"), self.undo_wanted.emit
        )
        self._fold = command_key(tr("Fold"), tr("Fold"), self._toggle_fold)
        self.rest = command_key(tr("Rest"), tr("Rest"), self._arrange)
        self.rest.setCheckable(True)
        self._handle.dropped.connect(lambda: placing.drop(self.geometry()))
        page.finished.connect(self._close_page)
        placing.changed.connect(self._arrange)

    def lay_out(self, keyboard: KeyboardPanel) -> None:
        self.keyboard_panel = keyboard
        middle = row(self.bar, self._private)
        head = row(self._handle, middle, self._undo, self._fold, self.rest)
        head.setStretchFactor(middle, 1)
        head.setSpacing(GAP)
        self._body = column(head, keyboard, self.page)
        self._body.setContentsMargins(*[GAP] * 4)
        self._body.setSpacing(GAP)
        self._body.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._body)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.rest.setChecked(self.rest.isChecked() and settings.dwell)
        self._arrange()

    def show_privacy(self, is_private: bool) -> None:
        if is_private != self._is_private:
            self._is_private = is_private
            self._show_middle()

    def _show_middle(self) -> None:
        is_shown = self._placing.current.visibility == "shown"
        self.bar.setVisible(is_shown and not self._is_private)
        self._private.setVisible(is_shown and self._is_private)

    def _use_handle(self) -> None:
        if self._placing.current.visibility == "hidden":
            self._placing.change(visibility="shown")
        else:
            self._shows_page = not self._shows_page
            self._arrange()

    def _close_page(self) -> None:
        self._shows_page = False

    def _toggle_fold(self) -> None:
        self._close_page()
        self._placing.change(form="folded" if self._placing.current.form == "whole" else "whole")

    def _arrange(self) -> None:
        now, room = self._placing.current, self._placing.room
        is_shown, is_docked = now.visibility == "shown", now.dock != "free"
        width = room.width() if is_docked else min(now.width, room.width())
        fitting = min(int(room.height() * _MOST_OF_SCREEN) // _ROWS - GAP, width // _COLUMNS)
        settings = replace(
            self._settings,
            key_size=max(min(now.key_size, fitting), TARGET_SIZE),
            keyboard_shown=is_shown and now.form == "whole" and not self._shows_page,
            phrases=self._settings.phrases and width >= _WIDTH_FOR_PHRASES,
        )
        for part in (self.bar, self.keyboard_panel, self.page):
            part.follow(settings)
        self._show_head(settings, is_shown=is_shown, is_whole=now.form == "whole")
        self.page.setVisible(is_shown and self._shows_page)
        self._body.activate()
        needed = self._body.sizeHint()
        area = self._placing.area_for(QSize(width, needed.height()) if is_shown else needed)
        self.setGeometry(area)
        strip = area if is_docked and is_shown else QRect()
        if self._placing.reserve(strip):
            self.docked.emit(strip, now.dock == "top")
        self.arranged.emit()

    def _show_head(self, settings: Settings, *, is_shown: bool, is_whole: bool) -> None:
        for key in (self._handle, self._undo, self._fold, self.rest):
            key.follow(settings)
            key.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            key.setFixedSize(settings.key_size + 2 * GAP, settings.key_size + GAP)
        self._show_middle()
        self._undo.setVisible(is_shown)
        self._fold.setVisible(is_shown)
        self.rest.setVisible(settings.dwell and (is_shown or self.rest.isChecked()))
        self.rest.show_label(
            tr("Resting") if self.rest.isChecked() else tr("Rest"), marked=self.rest.isChecked()
        )
        self._handle.show_label(tr("Menu") if is_shown else tr("Show"), marked=self._shows_page)
        self._handle.setAccessibleName(tr("Keyboard menu") if is_shown else tr("Show the keyboard"))
        self._fold.show_label(
            tr("Fold") if is_whole else tr("Keys", "Unfolds the floating keyboard")
        )
        self._fold.setAccessibleName(tr("Fold") if is_whole else tr("Unfold"))
