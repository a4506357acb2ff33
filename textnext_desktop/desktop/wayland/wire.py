"""A connection to the compositor.

PyWayland has neither protocol that is needed here, and on ARM it would need a compiler.
"""

import os
import socket
import struct
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.wayland import unix
from textnext_desktop.message import Message

_DISPLAY, _SYNC, _GET_REGISTRY, _DELETE_ID = 1, 0, 1, 1
_BIND = _GLOBAL = 0
_HEADER = struct.Struct("=II")
_ANSWER_SECONDS = 5
_LOST = Message(
    "TextNext cannot reach the Wayland desktop. Check WAYLAND_DISPLAY, and start it again."
)


class Event:
    """Its arguments are taken one by one, in order."""

    def __init__(self, opcode: int, body: bytes, descriptors: deque[int]) -> None:
        self.opcode, self._body, self._descriptors = opcode, body, descriptors

    def number(self) -> int:
        return int(struct.unpack("=I", self._take(4))[0])

    def string(self) -> str:
        return os.fsdecode(self._take(self.number())[:-1])

    def descriptor(self) -> int:
        return self._descriptors.popleft()

    def _take(self, size: int) -> bytes:
        taken, self._body = self._body[:size], self._body[size + -size % 4 :]
        return taken


Handler = Callable[[Event], None]


class Wayland:
    """One thread makes objects. Handlers run on another, and must not wait."""

    def __init__(self) -> None:
        path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY", ""))
        try:
            self._socket = unix.connect(str(path))
        except OSError:
            raise DesktopError(_LOST) from None
        self._ids, self._writing = count(_DISPLAY + 1), threading.Lock()
        self._handlers: dict[int, Handler] = {_DISPLAY: self._on_display}
        self._globals: dict[str, int] = {}
        self._thread = threading.Thread(target=self._read, name="wayland", daemon=True)
        self._thread.start()
        self._registry = self.new(self._on_registry)
        self.request(_DISPLAY, _GET_REGISTRY, self._registry)
        self.roundtrip()
        self.seat = self.bind("wl_seat")

    def offers(self, interface: str) -> bool:
        return interface in self._globals

    def bind(self, interface: str, version: int = 1) -> int:
        bound = self.new()
        self.request(self._registry, _BIND, self._globals[interface], interface, version, bound)
        return bound

    def new(self, handler: Handler | None = None) -> int:
        """An id, which the next request must give to a new object."""
        number = next(self._ids)
        if handler:
            self.listen(number, handler)
        return number

    def listen(self, target: int, handler: Handler) -> None:
        self._handlers[target] = handler

    def request(
        self, target: int, opcode: int, *arguments: int | str, descriptor: int | None = None
    ) -> None:
        body = b"".join(map(_packed, arguments))
        message = _HEADER.pack(target, (_HEADER.size + len(body)) << 16 | opcode) + body
        try:
            with self._writing:
                if descriptor is None:
                    self._socket.sendall(message)
                else:
                    unix.send(self._socket, message, descriptor)
        except OSError:
            raise DesktopError(_LOST) from None

    def roundtrip(self) -> None:
        """Returns once the compositor has done what was asked, and its events are handled."""
        done = threading.Event()
        self.request(_DISPLAY, _SYNC, self.new(lambda _: done.set()))
        if not done.wait(_ANSWER_SECONDS):
            raise DesktopError(_LOST)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._socket.close()

    def _read(self) -> None:
        waiting, descriptors = b"", deque[int]()
        with suppress(OSError, DesktopError):
            while (received := unix.receive(self._socket))[0]:
                waiting += received[0]
                descriptors += received[1]
                while len(waiting) >= _HEADER.size:
                    target, word = _HEADER.unpack_from(waiting)
                    size, opcode = divmod(word, 1 << 16)
                    if len(waiting) < size:
                        break
                    body, waiting = waiting[_HEADER.size : size], waiting[size:]
                    if handler := self._handlers.get(target):
                        handler(Event(opcode, body, descriptors))

    def _on_display(self, event: Event) -> None:
        if event.opcode == _DELETE_ID:
            self._handlers.pop(event.number(), None)

    def _on_registry(self, event: Event) -> None:
        if event.opcode == _GLOBAL:
            name = event.number()
            self._globals.setdefault(event.string(), name)


def _packed(argument: int | str) -> bytes:
    if isinstance(argument, int):
        return struct.pack("=I", argument)
    text = os.fsencode(argument) + b"\0"
    return _packed(len(text)) + text + bytes(-len(text) % 4)
