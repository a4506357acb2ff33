"""The floating keyboard's own buttons. They are a page, as a pop-up menu would take the focus."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from textnext_desktop.causes import cause_of
from textnext_desktop.desktop.login import start_at_login, starts_at_login
from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.floating.placing import Placing
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import GAP

# More than a tremor moves the pointer within a click.
_DRAG_DISTANCE = 24
_MOVES = {
    "↖": Message("Move to top left"),
    "↑": Message("Move to top centre"),
    "↗": Message("Move to top right"),
    "←": Message("Move to middle left"),
    "•": Message("Move to middle centre"),
    "→": Message("Move to middle right"),
    "↙": Message("Move to bottom left"),
    "↓": Message("Move to bottom centre"),
    "↘": Message("Move to bottom right"),
}


def command_key(label: str, name: str, run: Callable[[], object]) -> KeyButton:
    return connect_key(KeyButton(1.05 if len(label) > 1 else 1.4, recessed=True), label, name, run)


def connect_key(key: KeyButton, label: str, name: str, run: Callable[[], object]) -> KeyButton:
    key.show_label(label)
    key.setAccessibleName(name)
    key.clicked.connect(lambda: run())
    return key


class Handle(KeyButton):
    """A button that can also drag its window."""

    dropped = Signal()

    def __init__(self) -> None:
        super().__init__(1.05, recessed=True)
        self._grip, self._is_dragging = QPoint(), False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.globalPosition().toPoint() - self.window().pos()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        wanted = event.globalPosition().toPoint() - self._grip
        is_far = (wanted - self.window().pos()).manhattanLength() > _DRAG_DISTANCE
        self._is_dragging |= is_far and self.isDown()
        if self._is_dragging:
            self.setDown(False)
            self.window().move(wanted)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._is_dragging:
            self._is_dragging = False
            self.dropped.emit()


class ControlPage(QWidget):
    finished = Signal()
    told = Signal(str)
    speech_wanted = Signal()
    pause_wanted = Signal()
    language_wanted = Signal()
    window_wanted = Signal()
    talk_wanted = Signal()
    end_wanted = Signal()

    def __init__(self, placing: Placing, *, can_end: bool) -> None:
        super().__init__()
        self.setAccessibleName(tr("Keyboard menu"))
        self._placing, self._is_only_means = placing, False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP - 2)
        for (arrow, name), (row, column) in zip(
            _MOVES.items(), product(range(3), repeat=2), strict=True
        ):
            move = partial(self._settle, dock="free", x=500 * column, y=500 * row)
            self._grid.addWidget(command_key(arrow, translated(name), move), row, column)
        self._docks = {
            "top": self._add(tr("Dock at top"), partial(self._dock, "top"), 0, 3),
            "bottom": self._add(tr("Dock at bottom"), partial(self._dock, "bottom"), 1, 3),
        }
        self._next_screen = self._add(tr("Next screen"), placing.go_to_next_screen, 2, 3)
        self._add(tr("Smaller keys"), partial(placing.resize, taller=-1), 0, 4)
        self._add(tr("Larger keys"), partial(placing.resize, taller=1), 0, 5)
        self._widths = (
            self._add(tr("Narrower"), partial(placing.resize, wider=-1), 1, 4),
            self._add(tr("Wider"), partial(placing.resize, wider=1), 1, 5),
        )
        self._login = self._add(tr("Start at login"), self._toggle_login, 2, 4)
        self._learning = self._add(tr("Learning"), self.pause_wanted.emit, 2, 5)
        self._add(tr("Hide"), partial(self._settle, visibility="hidden"), 3, 0, span=3)
        self._add(tr("Speak"), self.speech_wanted.emit, 3, 3)
        self._language = self._add(
            tr("Language"), self.language_wanted.emit, 3, 4, span=2 - can_end
        )
        self._end = self._add(tr("Quit"), self._ask_to_end, 3, 5)
        # With as many rows as the keyboard, Menu stays under the pointer.
        self._add(tr("Write"), self.window_wanted.emit, 4, 0, span=4)
        self._add(tr("Talk"), self.talk_wanted.emit, 4, 4, span=2)
        self._end.setVisible(can_end)
        for column, stretch in enumerate((2, 2, 2, 5, 5, 5)):
            self._grid.setColumnStretch(column, stretch)

    def follow(self, settings: Settings) -> None:
        self._is_only_means = settings.dwell or bool(settings.switches)
        for key in self.findChildren(KeyButton):
            key.follow(settings)
        for edge, key in self._docks.items():
            key.show_label(key.label, marked=self._placing.current.dock == edge)
        for key in self._widths:
            key.setEnabled(self._placing.current.dock == "free")
        self._next_screen.setEnabled(len(QApplication.screens()) > 1)
        self._show_state(self._learning, tr("on") if settings.learning else tr("paused"))
        self._show_login()
        self._end.show_label(tr("Quit"))

    def show_language(self, name: str) -> None:
        self._show_state(self._language, name)

    def _add(
        self, label: str, run: Callable[[], object], row: int, column: int, span: int = 1
    ) -> KeyButton:
        self._grid.addWidget(key := command_key(label, label, run), row, column, 1, span)
        return key

    def _settle(self, **changes: object) -> None:
        self.finished.emit()
        self._placing.change(**changes)

    def _dock(self, edge: str) -> None:
        self._settle(dock="free" if self._placing.current.dock == edge else edge)

    def _toggle_login(self) -> None:
        try:
            start_at_login(not starts_at_login())
        except OSError as error:
            self.told.emit(
                tr("The start at login cannot be changed: {cause}.", cause=cause_of(error))
            )
        self._show_login()

    def _show_login(self) -> None:
        self._show_state(self._login, tr("on") if starts_at_login() else tr("off"))

    def _show_state(self, key: KeyButton, state: str) -> None:
        key.show_label(tr("{title}: {value}", title=key.accessibleName(), value=state))
        key.setAccessibleDescription(state)

    def _ask_to_end(self) -> None:
        if self._is_only_means and not self._end.marked:
            self._end.show_label(tr("Quit now"), marked=True)
            self.told.emit(
                tr("You may need help to start TextNext again. To quit, press it once more.")
            )
        else:
            self.end_wanted.emit()
