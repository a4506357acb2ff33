"""The low-level keyboard hook, through which every key passes before any application has it."""

import time

from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.windows.api import HOOKPROC, KBDLLHOOKSTRUCT, kernel32, user32
from textnext_desktop.desktop.windows.gate import Gate
from textnext_desktop.desktop.windows.key_event import KeyEvent
from textnext_desktop.desktop.windows.loop import MessageLoop
from textnext_desktop.desktop.windows.sending import Mark
from textnext_desktop.message import Message
from textnext_desktop.storage.log import log

_WH_KEYBOARD_LL, _HC_ACTION = 13, 0
_LLKHF_EXTENDED, _LLKHF_INJECTED = 0x01, 0x10
_WM_KEYUP, _WM_SYSKEYUP = 0x101, 0x105
_LATE_MILLISECONDS = 200


class KeyboardHook:
    """Only the loop's thread uses it."""

    def __init__(self, loop: MessageLoop, gate: Gate) -> None:
        self._loop, self._gate = loop, gate
        self._procedure = HOOKPROC(self._on_key)
        self._handle: int | None = None

    def install(self) -> None:
        module = kernel32.GetModuleHandleW(None)
        if not (handle := user32.SetWindowsHookExW(_WH_KEYBOARD_LL, self._procedure, module, 0)):
            raise DesktopError(
                Message(
                    "Windows does not let TextNext follow the keyboard. "
                    "A security program may be stopping it: allow TextNext there."
                )
            )
        self.remove()
        self._handle = handle

    def renew(self) -> None:
        """Windows removes a hook that was slow, and does not say so."""
        self._loop.post(lambda: self.install() if self._handle else None)

    def remove(self) -> None:
        if self._handle:
            user32.UnhookWindowsHookEx(self._handle)
        self._handle = None

    def _on_key(self, action: int, message: int, address: int) -> int:
        try:
            if action == _HC_ACTION and not self._passes(message, address):
                return 1
        except Exception:
            log.exception("The keyboard hook failed")
        return int(user32.CallNextHookEx(None, action, message, address))

    def _passes(self, message: int, address: int) -> bool:
        key = KBDLLHOOKSTRUCT.from_address(address)
        if (kernel32.GetTickCount() - key.time) % 2**32 in range(_LATE_MILLISECONDS, 2**31):
            self.renew()
        if key.dwExtraInfo == Mark.SENT:
            return True
        is_extended, is_up = bool(key.flags & _LLKHF_EXTENDED), message in (_WM_KEYUP, _WM_SYSKEYUP)
        event = KeyEvent(key.vkCode, key.scanCode, is_extended, is_up)
        # Windows adds it to an AltGr that we inject, without our mark.
        if event.is_altgr_control and key.flags & _LLKHF_INJECTED:
            return True
        is_replayed = key.dwExtraInfo == Mark.REPLAYED
        return self._gate.passes(event, time.monotonic(), is_replayed=is_replayed)
