"""The connection to the X server, and its events."""

import os
import struct
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import xcffib
from xcffib import xinput, xkb, xproto, xtest

from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.message import Message

CORE_KEYBOARD = 0x100
NOW = 0
_GENERIC_EVENT = 35
_LONGEST_PROPERTY = 1024


@dataclass(frozen=True)
class Input:
    """An event of XInput 2."""

    kind: int
    device: int
    detail: int
    """The keycode or the button."""
    modifiers: int = 0
    is_repeat: bool = False


@dataclass(frozen=True)
class KeymapChanged:
    device: int


KEY_PRESS, KEY_RELEASE, BUTTON_PRESS, BUTTON_RELEASE, DEVICES_CHANGED = 2, 3, 4, 5, 11
RAW_BUTTON_RELEASE, RAW_MOTION = 16, 17
RAW_KEY_PRESS, RAW_KEY_RELEASE, RAW_BUTTON_PRESS, RAW_TOUCH_BEGIN = 13, 14, 15, 22


class _Connection(xcffib.Connection):  # type: ignore[misc]
    def hoist_event(self, event: Any) -> object:
        """xcffib miscounts a raw event's axes, and would read beyond its end."""
        if event.response_type != _GENERIC_EVENT:
            return super().hoist_event(event)
        kind, device, detail = struct.unpack_from("=8xHH4xI", xcffib.ffi.buffer(event, 32))
        if kind not in (KEY_PRESS, KEY_RELEASE):
            return Input(kind, device, detail)
        flags, *parts = struct.unpack_from("=60xI3I", xcffib.ffi.buffer(event, 76))
        is_repeat = bool(flags & xinput.KeyEventFlags.KeyRepeat)
        return Input(kind, device, detail, parts[0] | parts[1] | parts[2], is_repeat)


class Display:
    def __init__(self) -> None:
        try:
            self.connection = connection = _Connection()
        except xcffib.ConnectionException:
            raise DesktopError(
                Message("TextNext cannot reach the X display. Check DISPLAY.")
            ) from None
        self.core = connection.core
        self.socket: int = connection.get_file_descriptor()
        self.xkb, self.xinput, self.xtest = (connection(e.key) for e in (xkb, xinput, xtest))
        self.root: int = connection.get_setup().roots[connection.pref_screen].root
        self._atoms: dict[str, int] = {}
        self._events: deque[object] = deque()
        for name in ("XTEST", "XKEYBOARD", "XInputExtension"):
            if not self.has(name):
                connection.disconnect()
                raise DesktopError(
                    Message(
                        "TextNext cannot type into other applications: the X server lacks {name}. "
                        "Turn that extension on, or write in TextNext's window and use Copy all.",
                        name=name,
                    )
                )
        self.xkb.UseExtension(1, 0).reply()
        self.xinput.XIQueryVersion(2, 2).reply()
        changes = xkb.EventType.NewKeyboardNotify | xkb.EventType.MapNotify
        self.xkb.SelectEvents(CORE_KEYBOARD, changes, 0, changes, 0xFF, 0xFF, [])
        self.watch_root()

    def has(self, extension: str) -> bool:
        return bool(self.core.QueryExtension(len(extension), extension).reply().present)

    def next_event(self) -> object | None:
        """It sends what has been asked, and does not wait."""
        if not self._events:
            self.connection.flush()
            self._read()
        return self._events.popleft() if self._events else None

    def upcoming(self) -> Sequence[object]:
        """Every event up to this moment that has not been taken."""
        self.core.GetInputFocus().reply()
        self._read()
        return self._events

    def _read(self) -> None:
        while True:
            try:
                event = self.connection.poll_for_event()
            except xcffib.Error:
                # A window or a device may be gone by the time that a request names it.
                continue
            if event is None:
                return
            # xcffib takes every XKB event for this one. They all begin alike.
            is_xkb = isinstance(event, xkb.NewKeyboardNotifyEvent)
            self._events.append(KeymapChanged(event.deviceID) if is_xkb else event)

    def watch(self, window: int, events: int) -> None:
        self.core.ChangeWindowAttributes(window, xproto.CW.EventMask, [events])

    def watch_root(self, more: int = 0) -> None:
        events = xproto.EventMask.PropertyChange | xproto.EventMask.SubstructureNotify
        self.watch(self.root, events | more)

    def watch_input(self, device: int, *kinds: int) -> None:
        mask = xinput.EventMask.synthetic(device, 1, [sum(1 << kind for kind in kinds)])
        self.xinput.XISelectEvents(self.root, 1, [mask])

    def new_window(self) -> int:
        """Of one pixel, and not yet mapped."""
        window: int = self.connection.generate_id()
        kind = xproto.WindowClass.InputOutput
        self.core.CreateWindow(0, window, self.root, 0, 0, 1, 1, 0, kind, 0, 0, [])
        return window

    def atom(self, name: str) -> int:
        if name not in self._atoms:
            self._atoms[name] = self.core.InternAtom(False, len(name), name).reply().atom
        return self._atoms[name]

    def bytes_of(self, window: int, name: str) -> bytes:
        """A property, which is empty if it or its window is missing."""
        try:
            asked = self.core.GetProperty(False, window, self.atom(name), 0, 0, _LONGEST_PROPERTY)
            return bytes(asked.reply().value.buf())
        except xproto.WindowError:
            return b""

    def numbers_of(self, window: int, name: str) -> list[int]:
        value = self.bytes_of(window, name)
        return list(struct.unpack_from(f"={len(value) // 4}I", value))

    def is_ours(self, window: int) -> bool:
        return self.numbers_of(window, "_NET_WM_PID") == [os.getpid()]

    def set_numbers(
        self, window: int, name: str, numbers: Sequence[int], kind: str = "CARDINAL"
    ) -> None:
        value = struct.pack(f"={len(numbers)}I", *numbers)
        names = self.atom(name), self.atom(kind)
        self.core.ChangeProperty(xproto.PropMode.Replace, window, *names, 32, len(numbers), value)
