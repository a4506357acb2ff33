"""The dwell time and the scan speed, with a place to try them before either is turned on."""

import random
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from textnext_desktop.message import Message, joined
from textnext_desktop.ui.access.dwell import Dwell
from textnext_desktop.ui.access.scan_order import scan_first
from textnext_desktop.ui.access.trial_scan import TrialScan
from textnext_desktop.ui.settings.controls import SettingsPage, seconds
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import message_label, push_button, show_and_announce

_LETTERS = "ABCDE"
_ROUNDS = 3
_SWITCH_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_HOW = Message(
    "Nothing is typed here. Rest the pointer on a letter to try dwell. To try one switch, choose "
    "Try scanning, and press Space or Enter, or click on this row, when the letter is framed."
)


def fill_speed(page: SettingsPage) -> None:
    def first_step(share: int) -> str:
        return seconds(page.get("scan_ms") * share // 100)

    page.add_heading(tr("Speed"))
    page.add_number(tr("Dwell time"), "dwell_ms", seconds)
    page.add_number(tr("Scan step, with one switch"), "scan_ms", seconds)
    page.add_number(tr("The first step"), "first_step", first_step)
    page.add_heading(tr("Try it here"))
    page.add_part(Practice(page))
    page.add_note(translated(_HOW))


class Practice(QWidget):
    """It asks for a letter. An aid that is on works it as anything else; one that is off, too."""

    def __init__(self, page: SettingsPage) -> None:
        super().__init__()
        self._page, self.scan = page, TrialScan(self)
        self.wanted, self._hits, self._tries = "C", 0, 0
        self._times: tuple[int, ...] = ()
        self.label = message_label()
        self.letters = [push_button(each, partial(self._choose, each)) for each in _LETTERS]
        self._start = push_button(tr("Try scanning"), self._toggle_scanning)
        self._start.setCheckable(True)
        self._dwell = Dwell(never_rests := QPushButton(tr("Rest"), self))
        never_rests.hide()
        for letter in self.letters:
            letter.setObjectName("letter")
            letter.setMouseTracking(True)
            letter.installEventFilter(self)
            scan_first(letter)
        layout = column(row(self.label, self._start, growing=self.label), row(*self.letters))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.scan.ran_out.connect(self._stop_scanning)
        page.keep_showing(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._dwell.leave()
        elif isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseMove:
            if not (self._page.get("dwell") or self.scan.framed or event.buttons()):
                self._dwell.point_at(event.globalPosition().toPoint())
        elif isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseButtonPress:
            self._dwell.stop()
            if self.scan.framed:
                self._choose("")
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.scan.framed and event.key() in _SWITCH_KEYS):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._choose("")

    def hideEvent(self, event: QHideEvent) -> None:
        self._dwell.leave()
        self._stop_scanning()

    def _follow(self) -> None:
        get = self._page.get
        self._dwell.seconds = get("dwell_ms") / 1000
        self._start.setVisible(not get("switches"))
        times = tuple(map(get, ("dwell_ms", "scan_ms", "first_step")))
        if times != self._times:
            self._times, self._hits, self._tries = times, 0, 0
            self._ask("")
            if self.scan.framed:
                self._scan()

    def _choose(self, letter: str) -> None:
        """While the frame moves, any press stands for the switch."""
        if framed := self.scan.framed:
            letter = framed.text()
            self._scan()
        self._tries += 1
        self._hits += (is_right := letter == self.wanted)
        if is_right:
            self.wanted = random.choice(_LETTERS.replace(letter, ""))
        verdict = tr("Right.") if is_right else tr("That was {letter}.", letter=letter)
        score = tr("{hits} of {tries} at this speed.", hits=self._hits, tries=self._tries)
        self._ask(joined(verdict, score))

    def _ask(self, verdict: str) -> None:
        show_and_announce(self.label, joined(verdict, tr("Choose {letter}.", letter=self.wanted)))
        for letter in self.letters:
            letter.setProperty("is_wanted", letter.text() == self.wanted)
            letter.style().polish(letter)

    def _toggle_scanning(self) -> None:
        if self._start.isChecked():
            self.setFocus()
            self._scan()
        else:
            self._stop_scanning()

    def _scan(self) -> None:
        step = self._page.get("scan_ms")
        self._page.ensureWidgetVisible(self)
        self.scan.start(self.letters, _ROUNDS, step, step * self._page.get("first_step") // 100)

    def _stop_scanning(self) -> None:
        self.scan.stop()
        self._start.setChecked(False)
