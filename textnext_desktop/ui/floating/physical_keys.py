"""Physical keys while another application has the focus: switches, hotkeys, and typing."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from textnext_desktop.desktop.courier import Courier
from textnext_desktop.desktop.delivery import Ready, Report
from textnext_desktop.desktop.following import Following
from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import FocusMoved, Grabbed, KeySeen, OtherInput, Released
from textnext_desktop.desktop.typist import Typist
from textnext_desktop.session.offer import ACCEPT_KEYS
from textnext_desktop.session.session import Session
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.inputs import Inputs
from textnext_desktop.ui.commands.catalogue import FLOAT_COMMANDS, SWITCH_COMMANDS
from textnext_desktop.ui.commands.hotkeys import Hotkeys, key_label
from textnext_desktop.ui.floating.caret_bar import CaretBar
from textnext_desktop.ui.floating.grabs import chord_of, chords_for
from textnext_desktop.ui.translation import tr

_ACCEPTS = [f"accept_{place + 1}" for place in range(len(ACCEPT_KEYS))]
_FRAME_STAYS_MS = 15_000


class PhysicalKeys(QObject):
    told = Signal(str)

    def __init__(
        self, session: Session, typist: Typist, courier: Courier, inputs: Inputs, panel: QWidget
    ) -> None:
        super().__init__(panel)
        self._session, self._typist, self._courier, self._inputs = session, typist, courier, inputs
        self._following, self._can_follow = Following(session, typist), False
        self._standing: dict[Chord, str] = {}
        self._accepts: dict[Chord, str] = {}
        self._grabbed: set[Chord] = set()
        self.caret_bar = CaretBar(panel)
        self.caret_bar.bar.chosen.connect(self._accept)
        self._framed = QTimer(self, singleShot=True, interval=_FRAME_STAYS_MS)
        self._framed.timeout.connect(lambda: inputs.scanning.follow(session.settings))

    def follow(self, settings: Settings) -> None:
        hotkeys, switches = Hotkeys(settings.hotkeys), SWITCH_COMMANDS if settings.switches else {}
        self._standing = chords_for(FLOAT_COMMANDS | switches, hotkeys)
        self._accepts = chords_for(_ACCEPTS[: settings.suggestions], hotkeys)
        for key in (key for name in switches for key in hotkeys.keys(name) if not chord_of(key)):
            self.told.emit(
                tr(
                    "{key} cannot be a switch in other applications. Choose another key under "
                    "Settings → Hotkeys.",
                    key=key_label(key),
                )
            )
        self._framed.stop()
        self.caret_bar.follow(settings)
        self.renew()

    def stop_following(self) -> None:
        self._following.stop()
        self.renew()

    def renew(self) -> None:
        """Shows or hides the bar at the caret, and grabs the keys that now mean something."""
        session, caret, wanted = self._session, self._typist.field.view.caret, set(self._standing)
        if self._follows and self._following.is_writing and caret and session.offer.ranked:
            is_in_word = bool(
                session.context and session.context.caret and session.context.caret.typed
            )
            self.caret_bar.show_at(caret, session.offer, is_in_word=is_in_word)
            wanted |= set(self._accepts)
        else:
            self.caret_bar.hide()
        wanted |= self._following.chords() if self._follows else set()
        if wanted != self._grabbed:
            self._grabbed = wanted
            self._courier.grab(wanted)

    def receive(self, report: Report) -> None:
        match report:
            case Ready(_, follows_keyboard):
                self._can_follow = follows_keyboard
            case KeySeen(stroke) if self._follows:
                self._following.see(stroke)
            case KeySeen():
                self._typist.lose_track()
            case FocusMoved() | OtherInput():
                self._following.stop()
            case Grabbed(chord):
                self._take(chord)
            case Released():
                self._inputs.scanning.release_switch()
        self.renew()
        if isinstance(report, Grabbed):
            self._courier.resume()

    @property
    def _follows(self) -> bool:
        return self._can_follow and self._session.settings.follow_keyboard

    def _take(self, chord: Chord) -> None:
        if (command := self._standing.get(chord)) in SWITCH_COMMANDS:
            self._inputs.press_switch(command)
        elif command:
            self._work_by_keys(chooses=command == "float_choose")
        elif chord in self._accepts:
            self._accept(self._session.offer.label_at(_ACCEPTS.index(self._accepts[chord])))
        else:
            self._following.take(chord)

    def _accept(self, label: str) -> None:
        self._following.accept(label)
        self.renew()

    def _work_by_keys(self, *, chooses: bool) -> None:
        """The two hotkeys act as two switches, since the panel can never have the focus."""
        settings = self._session.settings
        if not settings.switches:
            self._inputs.scanning.follow(replace(settings, switches=2))
            self._framed.start()
        self._inputs.scanning.press_switch(chooses=chooses)
