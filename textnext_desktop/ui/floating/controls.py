"""The floating keyboard's own buttons. They are a page, as a pop-up menu would take the focus."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from textnext_desktop.desktop.login import start_at_login, starts_at_login
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.floating.placing import Placing
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import GAP

# More than a tremor moves the pointer within a click.
_DRAG_DISTANCE = 24
_ARROWS = "↖↑↗←•→↙↓↘"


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
        self.setAccessibleName("Keyboard menu")
        self._placing, self._is_only_means = placing, False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP - 2)
        places = product(
            enumerate(("top", "middle", "bottom")), enumerate(("left", "centre", "right"))
        )
        for arrow, ((row, height), (column, side)) in zip(_ARROWS, places, strict=True):
            move = partial(self._settle, dock="free", x=500 * column, y=500 * row)
            self._grid.addWidget(command_key(arrow, f"Move to {height} {side}", move), row, column)
        self._docks = {
            edge: self._add(f"Dock at {edge}", partial(self._dock, edge), row, 3)
            for row, edge in enumerate(("top", "bottom"))
        }
        self._next_screen = self._add("Next screen", placing.go_to_next_screen, 2, 3)
        self._add("Smaller keys", partial(placing.resize, taller=-1), 0, 4)
        self._add("Larger keys", partial(placing.resize, taller=1), 0, 5)
        self._widths = (
            self._add("Narrower", partial(placing.resize, wider=-1), 1, 4),
            self._add("Wider", partial(placing.resize, wider=1), 1, 5),
        )
        self._login = self._add("Start at login", self._toggle_login, 2, 4)
        self._learning = self._add("Learning", self.pause_wanted.emit, 2, 5)
        self._add("Hide", partial(self._settle, visibility="hidden"), 3, 0, span=3)
        self._add("Speak", self.speech_wanted.emit, 3, 3)
        self._language = self._add("Language", self.language_wanted.emit, 3, 4, span=2 - can_end)
        self._end = self._add("Quit", self._ask_to_end, 3, 5)
        # With as many rows as the keyboard, Menu stays under the pointer.
        self._add("Write", self.window_wanted.emit, 4, 0, span=4)
        self._add("Talk", self.talk_wanted.emit, 4, 4, span=2)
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
        self._show_state(self._learning, "on" if settings.learning else "paused")
        self._show_login()
        self._end.show_label("Quit")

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
            self.told.emit(f"The start at login cannot be changed: {error.strerror}.")
        self._show_login()

    def _show_login(self) -> None:
        self._show_state(self._login, "on" if starts_at_login() else "off")

    def _show_state(self, key: KeyButton, state: str) -> None:
        key.show_label(f"{key.accessibleName()}: {state}")
        key.setAccessibleDescription(state)

    def _ask_to_end(self) -> None:
        if self._is_only_means and not self._end.marked:
            self._end.show_label("Quit now", marked=True)
            self.told.emit(
                "You may need help to start TextNext again. To quit, press it once more."
            )
        else:
            self.end_wanted.emit()
