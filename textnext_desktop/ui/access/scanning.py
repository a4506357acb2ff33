"""Switch scanning: a frame moves from target to target, and a switch chooses."""

import time
from functools import reduce
from operator import or_

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from textnext_desktop.prediction.next_keys import Odds
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.forecast import Forecast
from textnext_desktop.ui.access.marker import Mark, Marker
from textnext_desktop.ui.access.scan_order import Row, Scattered, scan_rows
from textnext_desktop.ui.access.targets import close_menus, surface
from textnext_desktop.ui.translation import tr

# Time for the press to take effect and the next suggestions to come.
_AFTER_PRESS_MS = 120
_LOOK_MS, _MOST_LOOKS = 15, 100
_LEAST_HOLD_MS = 1000
_ROUNDS_BEFORE_RESTING = 3


class Scanning(QObject):
    arrived = Signal(QWidget)
    chose = Signal()
    began = Signal(QWidget)
    """A round, over this window."""
    told = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._settings = Settings()
        self._surface: QWidget | None = None
        self._stops: list[Row] = []
        self._is_in_row = self._is_scattered = False
        self._place = self._rounds = self._looks = 0
        self._entered_at = 0.0
        self._hold_ms: int | None = None
        """How long a press leaves the row. It is known once the press that entered it has ended."""
        self._marker = Marker()
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._step)
        self._restart = QTimer(self, singleShot=True)
        self._restart.timeout.connect(self._begin)
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self.go_back)
        self._look = QTimer(self, singleShot=True, interval=_LOOK_MS)
        self._look.timeout.connect(self._fetch_odds)

    @property
    def marked(self) -> Row:
        return self._stops[self._place] if self._stops else []

    def follow(self, settings: Settings) -> None:
        is_changed = settings.switches != self._settings.switches
        self._settings = settings
        if is_changed:
            self.restart()

    def move_to(self, window: QWidget) -> None:
        self._window = window
        self.restart()

    def restart(self) -> None:
        self._rest()
        self._rounds = self._looks = 0
        self._restart.stop()
        if self._settings.switches:
            self._restart.start(_AFTER_PRESS_MS)
            self._look.start()

    def press_switch(self, *, chooses: bool) -> None:
        """With one switch, either key chooses."""
        if self._restart.isActive() or self._hold.isActive():
            return
        self._rounds = 0
        if not self._is_current():
            self._begin()
        elif not chooses and self._settings.switches == 2:
            self._step()
        elif len(self.marked) > 1:
            self._is_scattered = isinstance(self.marked, Scattered)
            self._stops, self._is_in_row = [[target] for target in self.marked], True
            self._entered_at, self._hold_ms = time.monotonic(), None
            self._show(0)
        elif self._is_in_row and self._hold_ms and self._settings.hold_to_leave:
            self._clock.stop()
            self._hold.start(self._hold_ms)
        else:
            self._choose()

    def release_switch(self) -> None:
        """A desktop need not tell of this. Then nothing waits for it."""
        if self._hold.isActive():
            self._choose()
        elif self._is_in_row and self._hold_ms is None:
            # Whoever is slow to let go gets twice their own time.
            held_ms = round(1000 * (time.monotonic() - self._entered_at))
            self._hold_ms = max(_LEAST_HOLD_MS, self._settings.scan_ms, 2 * held_ms)

    def go_back(self) -> None:
        """Out of the row or the menu, to the first step."""
        close_menus()
        self.restart()

    def _choose(self) -> None:
        if self._is_current():
            self.marked[0].press()
            self.chose.emit()
        self.restart()

    def _is_current(self) -> bool:
        return (
            self._surface is surface(self._window)
            and bool(self._stops)
            and all(map(_is_shown, (target.widget for target in self.marked)))
        )

    def _forecast(self) -> Forecast | None:
        """Spoken cues need an order that can be learned by ear."""
        settings = self._settings
        is_wanted = settings.likely_first and settings.scan_cues != "speech"
        return surface(self._window).findChild(Forecast) if is_wanted else None

    def _odds(self) -> Odds | None:
        return forecast.odds() if (forecast := self._forecast()) else {}

    def _fetch_odds(self) -> None:
        """In the pause after a press, so that they cost no time."""
        if self._restart.isActive() and self._odds() is None:
            self._look.start()

    def _begin(self) -> None:
        if (odds := self._odds()) is None and self._looks < _MOST_LOOKS:
            self._rest()
            self._looks += 1
            self._restart.start(_LOOK_MS)
            return
        settings, forecast = self._settings, self._forecast()
        self._surface, self._looks = surface(self._window), 0
        self._is_in_row = self._is_scattered = False
        is_heard = settings.speak_suggestions or settings.scan_cues == "speech"
        offered = forecast.offered if forecast else ()
        self._stops = scan_rows(self._surface, odds or {}, offered, words_are_heard=is_heard)
        if self._stops and settings.switches:
            self.began.emit(self._surface)
            self._show(0)
        else:
            self._rest()

    def _step(self) -> None:
        if self._is_current() and self._place + 1 < len(self._stops):
            self._show(self._place + 1)
            return
        # Letting a row or a menu pass is a way out of it too.
        if self._is_current() and not self._is_in_row:
            self._rounds += 1
            if QApplication.activePopupWidget():
                close_menus()
        if self._rounds < _ROUNDS_BEFORE_RESTING:
            self._begin()
        else:
            self._rest()
            self.told.emit(tr("Scanning rests until you press your switch."))

    def _show(self, place: int) -> None:
        self._place = place
        if not self._is_current():
            self.restart()
            return
        first, settings = self.marked[0].widget, self._settings
        self._marker.show(first.window(), *self._marks())
        self.arrived.emit(first)
        if settings.switches == 1:
            self._clock.start(settings.scan_ms * (100 if place else settings.first_step) // 100)

    def _marks(self) -> list[Mark]:
        """Where the order is not that of the rows, what comes next is shown too."""
        row, later = self.marked, self._stops[self._place + 1 :]
        if self._is_scattered:
            rest = [stop[0] for stop in (row, *later) if _is_shown(stop[0].widget)]
            return [
                Mark(target.area_in_window, number, is_coming=target is not row[0])
                for number, target in enumerate(rest, start=self._place + 1)
            ]
        if isinstance(row, Scattered):
            marks = [Mark(t.area_in_window, n * (len(row) > 1)) for n, t in enumerate(row, start=1)]
        else:
            marks = [Mark(reduce(or_, (target.area_in_window for target in row)))]
        coming = later[0] if later and isinstance(later[0], Scattered) else []
        shown = (target for target in coming if _is_shown(target.widget))
        return marks + [Mark(target.area_in_window, is_coming=True) for target in shown]

    def _rest(self) -> None:
        self._clock.stop()
        self._hold.stop()
        self._marker.hide()
        self._stops = []


def _is_shown(widget: QWidget) -> bool:
    return isValid(widget) and widget.isVisible()
