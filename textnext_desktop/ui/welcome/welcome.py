"""The strip that asks how the user types. Any view can show it.

A click or a key answers at once. A resting pointer or a switch may be an accident, so it answers
only with a second, different move. Either goes on working here for as long as the strip shows.
"""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QHideEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QToolButton

from textnext_desktop.message import Message, joined
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.dwell import Dwell
from textnext_desktop.ui.access.scan_order import scan_first
from textnext_desktop.ui.access.targets import close_menus
from textnext_desktop.ui.access.trial_scan import TrialScan
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.welcome.answers import ANSWERS, Answer, wiring_of
from textnext_desktop.ui.welcome.listener import Listener, Switch
from textnext_desktop.ui.widgets.icons import icon
from textnext_desktop.ui.widgets.look import GAP, announce, message_label
from textnext_desktop.ui.widgets.strips import Strip

STEP_MS = 2000
DWELL_MS = 1500
SLIP_SECONDS = 0.5
"""For so long after the buttons change, a click is the rest of a double click."""
_PATIENCE_MS = 20_000
_ROUNDS = 3
_QUESTION = Message("How do you type?")
_HINT = Message("Click an answer, rest the pointer on Dwell, or press your switch twice.")
_ONE_HINT = Message("Press when your answer is framed. If you have a second switch, press that.")
_SETTINGS = ("keyboard_shown", "dwell", "switches", "mouse_switches")


class Welcome(Strip):
    switch_found = Signal()
    """What the text got so far, if it is blank, came from a switch."""
    user_is_able = Signal()
    """Someone typed or clicked, and so could dismiss a message that covers this."""

    def __init__(self, preferences: Preferences, try_speed: Callable[[], object] | None = None):
        """It shows itself on a first start only. `try_speed` opens that page of Settings."""
        super().__init__(tr("Welcome"))
        self._preferences, self._try_speed = preferences, try_speed
        self._earlier = preferences.current
        self._title, self.label = message_label(), message_label()
        self._title.setObjectName("heading")
        self._tiles: dict[str, QAbstractButton] = {}
        self._shown: list[str] = []
        self._answer, self._turned_at = "", 0.0
        self._pressed: list[Switch] = []
        self._is_dwelling = False
        self._listener, self.scan = Listener(self), TrialScan(self)
        never_rests = QPushButton(tr("Rest"), self)
        never_rests.hide()
        self._dwell = Dwell(never_rests)
        self._dwell.seconds = DWELL_MS / 1000
        self._patience = QTimer(self, singleShot=True)
        self._lay_out()
        self._connect()
        self._ask()
        self.setHidden(not preferences.is_first_start)

    @property
    def is_only_way(self) -> bool:
        """Whether the user may have no other way to press anything."""
        is_able = self._listener.has_typist or self._listener.has_clicker
        settings = self._preferences.current
        return not (self.isHidden() or is_able or settings.dwell or settings.switches)

    def showEvent(self, event: QShowEvent) -> None:
        self._listener.start()
        self._dwell.pass_over(QCursor.pos())

    def hideEvent(self, event: QHideEvent) -> None:
        self._listener.stop()
        self._dwell.leave()
        self._rest()

    def _lay_out(self) -> None:
        for name, answer in ANSWERS.items():
            self._add_tile(name, translated(answer.title), answer.icon, partial(self._choose, name))
        self._add_tile("no", tr("No"), "clear", self._ask)
        self._add_tile("yes", tr("Yes"), "done", self._apply)
        self._add_tile("back", tr("Go back"), "back", self._take_back)
        self._add_tile("speed", tr("Try the speed"), "speed", self._try_speed or self._finish)
        self._add_tile("done", tr("Done"), "done", self._finish)
        self.lay_out([self._title, self.label], *self._tiles.values())
        scan_first(self)

    def _add_tile(self, name: str, title: str, picture: str, run: Callable[[], object]) -> None:
        tile = self._tiles[name] = QToolButton()
        tile.setObjectName("tile")
        tile.setText(title)
        tile.setIcon(icon(picture))
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tile.clicked.connect(lambda: time.monotonic() - self._turned_at < SLIP_SECONDS or run())

    def _connect(self) -> None:
        self._listener.switched.connect(self._take_switch)
        self._listener.interrupted.connect(self._give_way)
        self._listener.pointed.connect(self._point_at)
        self._listener.pressed.connect(self._stop_dwelling)
        self.scan.ran_out.connect(self._rest)
        self._patience.timeout.connect(self._rest)
        self._preferences.changed.connect(self._follow)

    def _ask(self) -> None:
        self._answer = ""
        self._turn_to(translated(_QUESTION), translated(_HINT), *ANSWERS)

    def _choose(self, name: str, *, by_switch: bool = False) -> None:
        self._answer, question = name, tr("{answer}?", answer=ANSWERS[name].title)
        if by_switch:
            self._turn_to(question, tr("Choose Yes when it is framed."), "no", "yes")
        elif self._is_dwelling:
            self._turn_to(question, tr("To turn it on, rest the pointer on Yes."), "no", "yes")
            self._patience.start(_PATIENCE_MS)
        else:
            self._pressed.clear()
            self._apply()

    def _apply(self) -> None:
        answer, wiring = ANSWERS[self._answer], wiring_of(self._pressed)
        self._earlier = self._preferences.current
        speed = ["speed"] if self._try_speed and _is_timed(answer) else []
        outcome = joined(wiring.explain(answer.outcome), tr("Settings can change this."))
        self._turn_to(translated(answer.title), outcome, "back", *speed, "done")
        if self._pressed:
            self.switch_found.emit()
        self._preferences.change(
            keyboard_shown=answer.keyboard_shown,
            dwell=answer.dwell,
            switches=answer.switches,
            mouse_switches=wiring.mouse_switches if answer.switches else "off",
        )

    def _take_back(self) -> None:
        self._preferences.change(**{name: getattr(self._earlier, name) for name in _SETTINGS})
        self._ask()

    def _finish(self) -> None:
        self.hide()
        self._preferences.end_first_start()

    def _follow(self, settings: Settings) -> None:
        """An aid that was turned on elsewhere is an answer too."""
        is_answered = "done" not in self._shown and (settings.dwell or settings.switches)
        if is_answered or not self._preferences.is_first_start:
            self.hide()

    def _turn_to(self, heading: str, message: str, *names: str) -> None:
        had_focus = any(tile.hasFocus() for tile in self._tiles.values())
        self._turned_at = time.monotonic() if self._shown else 0
        self._shown = [*names]
        self._title.setText(heading)
        self.label.setText(message)
        for name in names:
            self._tiles[name].show()
        if had_focus:
            self._tiles[names[-1]].setFocus()
        for name in self._tiles.keys() - names:
            self._tiles[name].hide()
        if layout := self.layout():
            layout.activate()
        self._patience.stop()
        self.scan.stop()
        self._listener.is_scanning = self._is_dwelling = False
        self._dwell.pass_over(QCursor.pos())
        announce(self, f"{heading} {message}")

    def _point_at(self, place: QPoint) -> None:
        """Only the way to Dwell takes a resting pointer. A mouse user may hover over the rest."""
        names = ("no", "yes") if self._answer == "dwell" else ("dwell",)
        tiles = (self._tiles[name] for name in names if name in self._shown)
        # The gap between two tiles is the slack for a pointer that does not hold still.
        slack = QMargins(*[GAP - 1] * 4)
        if any((tile.rect() + slack).contains(tile.mapFromGlobal(place)) for tile in tiles):
            self._is_dwelling = True
            self._dwell.point_at(place)
        else:
            self._stop_dwelling()

    def _stop_dwelling(self) -> None:
        self._is_dwelling = False
        self._dwell.leave()

    def _take_switch(self, switch: Switch) -> None:
        if self._preferences.current.switches:
            return
        had_two, is_first = wiring_of(self._pressed).has_two, not self._pressed
        self._pressed += [switch] * (switch not in self._pressed)
        wiring, framed = wiring_of(self._pressed), self.scan.framed
        if not is_first and wiring.by_command:
            if framed is None or wiring.has_two != had_two:
                self._scan()
            elif wiring.has_two and switch == wiring.by_command["switch_step"]:
                self.scan.step()
            else:
                # Later, since the press must pass before scanning itself is on.
                name = next(name for name, tile in self._tiles.items() if tile is framed)
                QTimer.singleShot(0, self, partial(self._press, name))
        # With two switches nothing is timed, but a typist's presses must not add up.
        self._patience.start(_PATIENCE_MS + _ROUNDS * len(ANSWERS) * STEP_MS)

    def _press(self, name: str) -> None:
        self._turned_at = 0
        self._choose(name, by_switch=True) if name in ANSWERS else self._tiles[name].click()
        if self.isVisible() and not self._preferences.current.switches:
            self._scan()

    def _scan(self) -> None:
        """It passes over what these switches could not work, so no answer locks anyone out."""
        close_menus()
        wiring = wiring_of(self._pressed)
        beyond = ("dwell",) if wiring.has_two else ("dwell", "two")
        tiles = [self._tiles[name] for name in self._shown if name not in beyond]
        # Yes comes once, and sooner than One switch did, so no steady rhythm hits both.
        rounds = 1 if "yes" in self._shown else _ROUNDS
        self.scan.start(tiles, rounds, 0 if wiring.has_two else STEP_MS)
        self._listener.is_scanning = True
        if wiring.has_two and "done" not in self._shown:
            self.label.setText(wiring.explain(ANSWERS["two"].outcome))
        elif not self._answer:
            self.label.setText(translated(_ONE_HINT))

    def _give_way(self) -> None:
        if self._pressed:
            self._rest()
        if not self.is_only_way:
            self.user_is_able.emit()

    def _rest(self) -> None:
        self._pressed.clear()
        self.scan.stop()
        self._listener.is_scanning = False
        if "yes" in self._shown:
            self._ask()
        elif not self._answer:
            self.label.setText(translated(_HINT))


def _is_timed(answer: Answer) -> bool:
    return answer.dwell or answer.switches == 1
