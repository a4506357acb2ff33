"""What KWin and GNOME share: consent, the layout's keys, and another way for other text."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import Advice, DesktopError, Tell
from textnext_desktop.desktop.wayland import unix
from textnext_desktop.desktop.wayland.bus import Bus
from textnext_desktop.desktop.wayland.layout import (
    ALT,
    ALT_GR,
    CTRL,
    SHIFT,
    SUPER,
    Layout,
    Press,
)
from textnext_desktop.desktop.wayland.portal import Portal
from textnext_desktop.desktop.wayland.remote_desktop import RemoteDesktop
from textnext_desktop.desktop.wayland.switches import Switches, label_of
from textnext_desktop.desktop.wayland.wire import Event, Wayland
from textnext_desktop.message import Message, joined
from textnext_desktop.storage.log import log

_GET_KEYBOARD, _KEYMAP = 1, 0
_HELD = SHIFT | CTRL | ALT | SUPER | ALT_GR
_LET_GO_SECONDS, _LOOK_AGAIN_SECONDS = 1.5, 0.01
_QUIET_ANSWER_SECONDS = 2.5


@dataclass(frozen=True)
class KeyState:
    layout: Layout
    groups: list[int]
    """Any of them may be the active one."""
    locks: int


class PortalDesktop(ABC):
    """Whatever may open a dialog runs in order on a thread of its own, and tells as Advice."""

    def __init__(self, wayland: Wayland, bus: Bus, tell: Tell) -> None:
        self._wayland, self._bus, self._tell = wayland, bus, tell
        self._portal, self._switches = Portal(bus, tell), Switches(tell)
        self._remote = RemoteDesktop(self._portal)
        self._wanted = frozenset[Chord]()
        self._keymap, self._compiled = b"", dict[bytes, Layout]()
        self._asker = ThreadPoolExecutor(1, "portal")
        self._last_job: Future[None] | None = None

    def start(self) -> None:
        self._ask(self._remote.open)

    def send(self, strokes: Sequence[Stroke]) -> None:
        self._await_answers()
        if not self._remote.is_open:
            # The switches must be free to answer the dialog.
            self._ask(partial(self._bind, frozenset()))
            opening = self._ask(self._remote.open)
            self._ask(partial(self._bind, self._wanted))
            self._await_answers()
            opening.result()
        self._switches.await_release()
        self._type(strokes)

    def grab(self, chords: Collection[Chord]) -> None:
        self._wanted = frozenset(chords)
        self._ask(partial(self._bind, self._wanted))

    def close(self) -> None:
        self._portal.close()
        self._asker.shutdown(cancel_futures=True)
        with suppress(DesktopError):
            self._bind(frozenset())

    @abstractmethod
    def _type(self, strokes: Sequence[Stroke]) -> None: ...

    @abstractmethod
    def _bind(self, chords: frozenset[Chord]) -> None: ...

    def _layout(self) -> Layout:
        if not self._keymap:
            self._wayland.request(self._wayland.seat, _GET_KEYBOARD, self._wayland.new(self._take))
        self._wayland.roundtrip()
        if (keymap := self._keymap) not in self._compiled:
            self._compiled = {keymap: Layout(keymap)}
        return self._compiled[keymap]

    def _take(self, event: Event) -> None:
        if event.opcode == _KEYMAP:
            _, descriptor, size = event.number(), event.descriptor(), event.number()
            self._keymap = unix.take_content(descriptor, size)

    def _ask(self, job: Callable[[], None]) -> Future[None]:
        self._last_job = self._asker.submit(self._run, job)
        return self._last_job

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        except DesktopError as error:
            self._tell(Advice(str(error)))
            raise
        except Exception as error:
            log.error("The desktop could not be asked", exc_info=error)
            raise

    def _await_answers(self) -> None:
        """Or else the keys would land in the dialog."""
        seconds = 0 if self._portal.question else _QUIET_ANSWER_SECONDS
        if self._last_job and wait([self._last_job], seconds).not_done:
            reason = self._portal.question or Message("The desktop has not let TextNext type yet.")
            raise DesktopError(joined(Message("Nothing was typed."), reason))


def locks_once_free(read_modifiers: Callable[[], int]) -> int:
    """No program can lift a key that the user holds."""
    deadline = time.monotonic() + _LET_GO_SECONDS
    while (modifiers := read_modifiers()) & _HELD:
        if time.monotonic() > deadline:
            raise DesktopError(
                Message(
                    "Nothing was typed, since Shift, Ctrl, Alt or Super is held or locked on "
                    "another "
                    "keyboard. Release it."
                )
            )
        time.sleep(_LOOK_AGAIN_SECONDS)
    return modifiers & 0xFF


def plan(
    strokes: Sequence[Stroke], state: KeyState, avoided: Collection[Chord] = ()
) -> list[Press | str]:
    """A text stays whole if the layout lacks any of its characters."""
    steps: list[Press | str] = []
    for stroke in strokes:
        if isinstance(stroke, Chord):
            steps.append(_press_for(stroke, state, avoided))
            continue
        found = (state.layout.character(each, state.groups, state.locks) for each in stroke)
        presses = [_past(avoided, press, state) for press in found]
        steps += filter(None, presses) if all(presses) else [stroke]
    return steps


def _press_for(chord: Chord, state: KeyState, avoided: Collection[Chord] = ()) -> Press:
    if not (press := _past(avoided, state.layout.chord(chord, state.groups), state)):
        raise DesktopError(
            Message(
                "Nothing was typed, since the keyboard layout has no free key for {key}. Choose "
                "one that has it in the desktop's settings.",
                key=label_of(chord),
            )
        )
    return press


def _past(avoided: Collection[Chord], press: Press | None, state: KeyState) -> Press | None:
    grabs = [grab for chord in avoided if (grab := state.layout.chord(chord, state.groups))]
    return press and state.layout.past(press, grabs, state.groups, state.locks)
