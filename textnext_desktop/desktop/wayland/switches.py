"""Which grabbed chords are down. KWin and GNOME repeat a held one, and may miss its release."""

import threading
import time

from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import DesktopError, Grabbed, Tell
from textnext_desktop.message import Message

# A key that is still held has repeated by then.
_SILENT_SECONDS = 2.5
# GNOME tells of no release if the modifiers went up first.
_SILENT_HOTKEY_SECONDS = 0.7
_LONGEST_HOLD_SECONDS = 10


class Switches:
    def __init__(self, tell: Tell) -> None:
        self._tell, self._change = tell, threading.Condition()
        self._down_until: dict[Chord, float] = {}

    def take(self, chord: Chord, *, is_down: bool) -> None:
        now = time.monotonic()
        with self._change:
            is_new = self._down_until.pop(chord, 0) < now
            if is_down:
                silence = _SILENT_HOTKEY_SECONDS if chord.modifiers else _SILENT_SECONDS
                self._down_until[chord] = now + silence
            self._change.notify()
        if is_down and is_new:
            self._tell(Grabbed(chord))

    def await_release(self) -> None:
        """A compositor drops our Space while the switch's own is down."""
        deadline = time.monotonic() + _LONGEST_HOLD_SECONDS
        with self._change:
            while (left := max(self._down_until.values(), default=0) - time.monotonic()) > 0:
                if time.monotonic() > deadline:
                    raise DesktopError(
                        Message("Nothing was typed, since a switch is held. Let go of it.")
                    )
                self._change.wait(left)


def label_of(chord: Chord) -> str:
    modifiers = (str(modifier.name).title() for modifier in chord.modifiers)
    return "+".join([*modifiers, "Space" if chord.key == " " else chord.key])
