"""Switch scanning: a frame moves from target to target, and a switch chooses."""

from functools import reduce
from operator import or_

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.marker import Marker
from textnext_desktop.ui.access.scan_order import Row, scan_rows
from textnext_desktop.ui.access.targets import close_menus, surface

# Time for the press to take effect and the next suggestions to come.
_AFTER_PRESS_MS = 120
# The first place needs longer, as the eye must find it and read new words.
_FIRST_STEP = 1.5
_ROUNDS_BEFORE_RESTING = 3


class Scanning(QObject):
    arrived = Signal(QWidget)
    told = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._settings = Settings()
        self._surface: QWidget | None = None
        self._stops: list[Row] = []
        self._is_in_row = False
        self._place = self._rounds = 0
        self._marker = Marker()
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._step)
        self._restart = QTimer(self, singleShot=True, interval=_AFTER_PRESS_MS)
        self._restart.timeout.connect(self._begin)

    @property
    def marked(self) -> Row:
        return self._stops[self._place] if self._stops else []

    def follow(self, settings: Settings) -> None:
        is_changed = settings.switches != self._settings.switches
        self._settings = settings
        if is_changed:
            self.restart()

    def restart(self) -> None:
        self._rest()
        self._rounds = 0
        if self._settings.switches:
            self._restart.start()

    def press_switch(self, *, chooses: bool) -> None:
        """With one switch, either key chooses."""
        if self._restart.isActive():
            return
        self._rounds = 0
        if not self._is_current():
            self._begin()
        elif not chooses and self._settings.switches == 2:
            self._step()
        elif len(self.marked) > 1:
            self._stops, self._is_in_row = [[target] for target in self.marked], True
            self._show(0)
        else:
            self.marked[0].press()
            self.restart()

    def _is_current(self) -> bool:
        return (
            self._surface is surface(self._window)
            and bool(self._stops)
            and all(isValid(t.widget) and t.widget.isVisible() for t in self.marked)
        )

    def _begin(self) -> None:
        self._surface = surface(self._window)
        self._stops, self._is_in_row = scan_rows(self._surface), False
        if self._stops and self._settings.switches:
            self._show(0)
        else:
            self._rest()

    def _step(self) -> None:
        if self._is_current() and self._place + 1 < len(self._stops):
            self._show(self._place + 1)
            return
        # Letting a row or a menu pass is the way out of it.
        if self._is_current() and not self._is_in_row:
            self._rounds += 1
            if QApplication.activePopupWidget():
                close_menus()
        if self._rounds < _ROUNDS_BEFORE_RESTING:
            self._begin()
        else:
            self._rest()
            self.told.emit("Scanning rests until you press your switch.")

    def _show(self, place: int) -> None:
        self._place = place
        if not self._is_current():
            self.restart()
            return
        first = self.marked[0].widget
        self._marker.show(first.window(), reduce(or_, (t.area_in_window for t in self.marked)))
        self.arrived.emit(first)
        if self._settings.switches == 1:
            self._clock.start(round(self._settings.scan_ms * (1 if place else _FIRST_STEP)))

    def _rest(self) -> None:
        self._clock.stop()
        self._marker.hide()
        self._stops = []
