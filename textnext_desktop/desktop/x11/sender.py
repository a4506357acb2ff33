"""From strokes to presses, on the layout's keys where it has them and on lent ones where not."""

import select
import time
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from textnext_desktop.desktop.strokes import NAMED_KEYS, Chord, Modifier, Stroke
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.x11.display import Display
from textnext_desktop.desktop.x11.keyboard import State
from textnext_desktop.desktop.x11.keymap import NO_KEY, SHIFT, Keymap, Press, mask_of
from textnext_desktop.desktop.x11.listener import Listener
from textnext_desktop.desktop.x11.loans import Loans, Place, keysyms_for
from textnext_desktop.message import Message

_PATIENCE, _SHORT_PATIENCE = 10.0, 1.0
_WRITERS_TIMER = 0.25
_TIME_TO_READ = 0.5
"""In seconds, for a program that takes no pings."""


def _chords_of(strokes: Sequence[Stroke]) -> list[Chord]:
    chords = [c for s in strokes for c in (map(Chord, s) if isinstance(s, str) else [s])]
    for chord in chords:
        if chord.key not in NAMED_KEYS and (
            len(chord.key) != 1 or unicodedata.category(chord.key) in ("Cc", "Cs")
        ):
            raise DesktopError(Message("Nothing was typed: no key can give a control character."))
    return chords


class Sender:
    def __init__(self, display: Display, listener: Listener) -> None:
        self._display = display
        self._listener = listener
        self._loans = Loans(display)
        self._unread: set[Place] = set()
        """A program looks a key up when it gets to it, so these must not change their meaning."""
        self._last_loan_pressed = 0.0

    def send(self, strokes: Sequence[Stroke]) -> None:
        chords = _chords_of(strokes)
        total, window = len(chords), None
        while chords:
            outcome = (
                Message("Nothing was typed")
                if len(chords) == total
                else Message("Only part of the text was typed")
            )
            if self._would_overtake(chords[0]):
                self._empty_writers_buffer()
            state, keymap = self._look()
            if window not in (None, window := self._listener.windows.focused):
                raise DesktopError(
                    Message("{outcome}: another window took the focus.", outcome=outcome)
                )
            run = [chords[0], *takewhile(lambda c: not self._would_overtake(c), chords[1:])]
            presses, places = self._plan(run, state, keymap)
            self._loans.publish()
            if len(presses) < len(run) and self._unread:
                if not self._wait_until_read(_PATIENCE):
                    raise DesktopError(
                        Message("{outcome}: the application does not answer.", outcome=outcome)
                    )
                continue
            if places:
                self._listener.windows.announce_keymap(self._loans.version)
                self._unread |= places
                self._last_loan_pressed = time.monotonic()
            self._listener.keyboard.type(presses, keymap, state, self._listener.held)
            del chords[: len(presses)]

    def close(self) -> None:
        if self._unread:
            self._wait_until_read(_SHORT_PATIENCE)
        self._look()
        self._loans.give_back()

    def _would_overtake(self, chord: Chord) -> bool:
        """LibreOffice Writer puts an emoji ahead of the letters that it has not yet shown."""
        program = self._listener.windows.program.lower()
        return chord.key > "\uffff" and program.startswith(("soffice", "libreoffice"))

    def _empty_writers_buffer(self) -> None:
        """A key without meaning does it under GTK. Otherwise a timer does, after the last key."""
        state, keymap = self._look()
        if keymap.is_empty(NO_KEY):
            self._listener.keyboard.type([Press(NO_KEY, 0, state.locks.group)], keymap, state, ())
        self._ping(_SHORT_PATIENCE)
        self._listen(time.monotonic() + _WRITERS_TIMER)

    def _look(self) -> tuple[State, Keymap]:
        listener = self._listener
        state = listener.keyboard.state()
        listener.catch_up()
        keymap = listener.devices.keymap(listener.devices.xtest)
        self._loans.check(keymap)
        return state, keymap

    def _plan(
        self, chords: list[Chord], state: State, keymap: Keymap
    ) -> tuple[list[Press], set[Place]]:
        """As far as the spare keycodes reach."""
        presses: list[Press] = []
        used: set[Place] = set()
        group = state.locks.group
        for chord in chords:
            ways = keymap.presses(chord.key, group, state.kept)
            if not (press := next((p for p in ways if p.code not in self._loans.codes), None)):
                if not (places := self._borrow(chord, used)):
                    break
                used.update(places)
                press = Press(places[0].code, SHIFT * places[0].level, group)
            presses.append(replace(press, modifiers=press.modifiers | mask_of(chord.modifiers)))
        return presses, used

    def _borrow(self, chord: Chord, used: set[Place]) -> list[Place] | None:
        loans = self._loans
        if not loans.codes:
            raise DesktopError(
                Message(
                    "Nothing was typed: the keyboard layout lacks a character, and has no spare "
                    "key "
                    "for it. Choose a layout that has it, or write in TextNext's window."
                )
            )
        in_chord = chord.modifiers != Modifier.NONE or chord.key in NAMED_KEYS
        keysyms = keysyms_for(chord.key, in_chord=in_chord)
        places = loans.find(keysyms)
        if not places and (places := loans.room(len(keysyms), self._unread | used)):
            loans.lend(places, keysyms)
        return places

    def _wait_until_read(self, patience: float) -> bool:
        has_answered = self._ping(patience)
        if has_answered is None:
            self._listen(self._last_loan_pressed + _TIME_TO_READ)
        elif not has_answered:
            return False
        self._unread.clear()
        return True

    def _ping(self, patience: float) -> bool | None:
        """Whether the focused window answered, or None if it takes no pings."""
        windows = self._listener.windows
        if not windows.ping():
            return None
        self._listen(time.monotonic() + patience, lambda: windows.awaits_answer)
        has_answered = not windows.awaits_answer
        windows.end_ping()
        return has_answered

    def _listen(self, end: float, goes_on: Callable[[], bool] = lambda: True) -> None:
        self._listener.catch_up()
        while goes_on() and (left := end - time.monotonic()) > 0:
            select.select([self._display.socket], [], [], left)
            self._listener.catch_up()
