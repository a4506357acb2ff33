"""Text by way of IBus, through which GNOME passes each key for a text field.

For as long as one click's keys take, the engine is one of ours. It changes no key, as the user's
own might, and it sees each with its modifiers, which GNOME tells to no window without the focus.
"""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue

from jeepney import Message as BusMessage
from jeepney import new_method_return

from textnext_desktop.desktop.ibus.wire import RELEASED
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.wayland.bus import NO_ANSWER, member_of
from textnext_desktop.desktop.wayland.ibus_guest import ANSWER_SECONDS, ENGINE_PATH, Guest
from textnext_desktop.desktop.wayland.remote_desktop import BLANK_KEY
from textnext_desktop.message import Message

_KEY_SECONDS = 0.2
_NO_IBUS = (*NO_ANSWER, subprocess.CalledProcessError, ValueError, RuntimeError)
_SILENT = Message(
    "The text field does not answer, so TextNext has stopped typing. Click in it again."
)


class Committer:
    def __init__(self, tap: Callable[[int], None], await_application: Callable[[], bool]) -> None:
        self._tap, self._await_application = tap, await_application
        self._guest: Guest | None = None
        self._blanks, self._last_key_at = SimpleQueue[int](), 0.0

    @contextmanager
    def engaged(self) -> Iterator[bool]:
        """Gives whether a field has the focus that takes text from an input method."""
        with ExitStack() as stack:
            has_field = False
            with suppress(*_NO_IBUS):
                # GNOME restarts IBus when XWayland starts.
                if not (self._guest and self._guest.is_connected):
                    self.close()
                    self._guest = Guest(self._answer)
                if self._guest.has_field():
                    stack.enter_context(self._guest.standing_in())
                    has_field = True
            yield has_field
            if has_field:
                # Or the last keys would meet the user's engine.
                self.modifiers()

    def modifiers(self) -> int:
        """Once all earlier keys have passed."""
        self._blanks = SimpleQueue()
        self._tap(BLANK_KEY)
        try:
            state = self._blanks.get(timeout=ANSWER_SECONDS)
            while not self._blanks.get(timeout=ANSWER_SECONDS) & RELEASED:
                pass
        except Empty:
            raise DesktopError(_SILENT) from None
        return state

    def commit(self, text: str) -> None:
        assert self._guest
        self.modifiers()
        # A toolkit that finds a key and a text waiting together puts the text first.
        time.sleep(max(self._last_key_at + _KEY_SECONDS - time.monotonic(), 0))
        if not self._await_application():
            raise DesktopError(_SILENT)
        self._guest.output.commit(text)

    def close(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None

    def _answer(self, call: BusMessage, reply: Callable[[BusMessage], None]) -> None:
        match member_of(call), call.body:
            case "CreateEngine", _:
                reply(new_method_return(call, "o", (ENGINE_PATH,)))
            case "GetAll", _:
                reply(new_method_return(call, "a{sv}", ({},)))
            case "Get", _:
                reply(new_method_return(call, "v", (("b", False),)))
            case "ProcessKeyEvent", (_, code, state):
                is_press = not state & RELEASED
                reply(new_method_return(call, "b", (code == BLANK_KEY and is_press,)))
                if code == BLANK_KEY:
                    self._blanks.put(state)
                elif is_press:
                    self._last_key_at = time.monotonic()
            case _:
                reply(new_method_return(call))
