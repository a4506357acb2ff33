"""Decides which of the user's keys go on to the application, which are grabbed, and which wait."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import Grabbed, KeySeen, OtherInput, Released, Tell
from textnext_desktop.desktop.windows.key_event import IDLE_CODES, VK_PACKET, KeyEvent

# Filter Keys repeats every two seconds at the slowest. After longer, a release was missed, as it
# is on the lock screen.
_LONGEST_REPEAT_SECONDS = 2.5


@dataclass(frozen=True)
class Meaning:
    stroke: Stroke | None = None
    """None where it cannot be told."""
    chords: tuple[Chord, ...] = ()
    """Those by which it may be grabbed."""


@dataclass
class _Press:
    is_grabbed: bool
    seen_at: float


class Gate:
    """Waiting keys are swallowed, then injected one by one, and so come here a second time.

    Windows' own state of the modifiers is therefore right for each key when it is interpreted.
    """

    def __init__(
        self,
        tell: Tell,
        interpret: Callable[[KeyEvent], Meaning],
        inject: Callable[[KeyEvent], None],
    ) -> None:
        self._tell, self._interpret, self._inject = tell, interpret, inject
        self.grabs: Collection[Chord] = ()
        self._presses: dict[int, _Press] = {}
        self._waiting = deque[KeyEvent]()
        self._awaits_resume = self._is_sending = self._is_replaying = False

    def passes(self, event: KeyEvent, now: float, *, is_replayed: bool = False) -> bool:
        is_behind = self._is_replaying and not is_replayed
        if self._awaits_resume or self._is_sending or is_behind:
            # Windows will press that Ctrl again for the injected AltGr. Ours would stay down.
            if event.is_up or not event.is_altgr_control:
                self._waiting.append(event)
            return False
        if event.is_altgr_control:
            return True
        press = self._presses.pop(event.code, None)
        if event.is_up:
            if press and press.is_grabbed:
                self._tell(Released())
            return not (press and press.is_grabbed)
        if press and event.code != VK_PACKET and now - press.seen_at < _LONGEST_REPEAT_SECONDS:
            is_grabbed = press.is_grabbed or self._takes(event, ())
        else:
            is_grabbed = self._takes(event, self.grabs)
        self._presses[event.code] = _Press(is_grabbed, now)
        return not is_grabbed

    def resume(self) -> None:
        self._awaits_resume = False
        self._replay()

    def begin_sending(self) -> frozenset[int]:
        """Gives the codes of the keys that are down. No release can pass until `end_sending`."""
        self._is_sending = True
        return frozenset(self._presses)

    def end_sending(self) -> None:
        self._is_sending = False
        self._replay()

    def _takes(self, event: KeyEvent, grabs: Collection[Chord]) -> bool:
        if event.code in IDLE_CODES:
            return False
        meaning = self._interpret(event)
        if chord := next((chord for chord in meaning.chords if chord in grabs), None):
            self._awaits_resume = True
            self._tell(Grabbed(chord))
            return True
        self._tell(OtherInput() if meaning.stroke is None else KeySeen(meaning.stroke))
        return False

    def _replay(self) -> None:
        self._is_replaying = True
        try:
            while self._waiting and not (self._awaits_resume or self._is_sending):
                self._inject(self._waiting.popleft())
        finally:
            self._is_replaying = False
