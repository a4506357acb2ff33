"""sway's own socket, which tells of the focus and binds the switches."""

import json
import socket
import struct
import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from textnext_desktop.desktop.keysyms import keysym_of
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import DesktopError, FocusMoved, Grabbed, Tell
from textnext_desktop.desktop.wayland import unix
from textnext_desktop.desktop.wayland.will import Will
from textnext_desktop.message import Message

_HEADER = struct.Struct("=6sII")
_RUN, _SUBSCRIBE, _GET_TREE = 0, 2, 4
_WORKSPACE, _WINDOW, _BINDING = (1 << 31 | kind for kind in (0, 3, 5))
_NAMES = {
    Modifier.SHIFT: "Shift",
    Modifier.CTRL: "Ctrl",
    Modifier.ALT: "Mod1",
    Modifier.SUPER: "Mod4",
}
_LOST = Message(
    "TextNext cannot reach sway, so switches do not work. Check SWAYSOCK, and start it again."
)


class Sway:
    def __init__(self, path: str, tell: Tell) -> None:
        self._tell, self._binding = tell, threading.Lock()
        self._bound: dict[str, Chord] = {}
        try:
            self._commands, self._events = unix.connect(path), unix.connect(path)
        except OSError:
            raise DesktopError(_LOST) from None
        _ask(self._events, _SUBSCRIBE, json.dumps(["workspace", "window", "binding"]))
        focused = (node for node in _nodes(_ask(self._commands, _GET_TREE)) if node["focused"])
        tell(_focus_on(next(focused, {})))
        self._will = Will(self._commands)
        self._thread = threading.Thread(target=self._listen, name="sway", daemon=True)
        self._thread.start()

    def grab(self, chords: Collection[Chord]) -> None:
        with self._binding:
            self._bind(chords)

    def close(self) -> None:
        with suppress(DesktopError):
            self.grab(())
        with suppress(OSError):
            self._events.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._will.close()
        self._commands.close()
        self._events.close()

    def _bind(self, chords: Collection[Chord]) -> None:
        if self._bound:
            _ask(self._commands, _RUN, self._unbinding())
        self._bound = {_keys_of(chord): chord for chord in chords}
        self._will.write(_message(_RUN, self._unbinding()) if chords else b"")
        binding = self._for_each("bindsym --no-warn --no-repeat {0}+{1} nop textnext {1}")
        if chords and not all(each["success"] for each in _ask(self._commands, _RUN, binding)):
            raise DesktopError(
                Message("sway refused a switch's key. Choose another in the settings.")
            )

    def _unbinding(self) -> str:
        return self._for_each("unbindsym --no-repeat {0}+{1}")

    def _for_each(self, command: str) -> str:
        # A binding for one group goes before the user's own for that key, and does not replace it.
        return ";".join(
            "mode default " + command.format(f"Group{group}", keys)
            for keys in self._bound
            for group in range(1, 5)
        )

    def _listen(self) -> None:
        with suppress(DesktopError):
            while True:
                kind, event = _receive(self._events)
                if kind == _BINDING:
                    keys = event["binding"]["command"].removeprefix("nop textnext ")
                    if chord := self._bound.get(keys):
                        self._tell(Grabbed(chord))
                elif kind == _WINDOW and event["change"] == "focus":
                    self._tell(_focus_on(event["container"]))
                elif kind == _WORKSPACE and event["change"] == "focus":
                    if not event["current"]["focus"]:
                        self._tell(FocusMoved())
                elif kind == _WORKSPACE and event["change"] == "reload":
                    with self._binding:
                        self._bind([*self._bound.values()])


def _keys_of(chord: Chord) -> str:
    return "+".join([*(_NAMES[each] for each in chord.modifiers), hex(keysym_of(chord.key))])


def _focus_on(node: dict[str, Any]) -> FocusMoved:
    return FocusMoved(node.get("app_id") or node.get("window_properties", {}).get("class") or "")


def _nodes(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield node
    for child in (*node.get("nodes", ()), *node.get("floating_nodes", ())):
        yield from _nodes(child)


def _message(kind: int, text: str) -> bytes:
    return _HEADER.pack(b"i3-ipc", len(text.encode()), kind) + text.encode()


def _ask(connection: socket.socket, kind: int, text: str = "") -> Any:
    try:
        connection.sendall(_message(kind, text))
    except OSError:
        raise DesktopError(_LOST) from None
    return _receive(connection)[1]


def _receive(connection: socket.socket) -> tuple[int, Any]:
    try:
        _, size, kind = _HEADER.unpack(connection.recv(_HEADER.size, socket.MSG_WAITALL))
        # A window's title need not be UTF-8.
        return kind, json.loads(connection.recv(size, socket.MSG_WAITALL).decode(errors="replace"))
    except (OSError, struct.error, ValueError):
        raise DesktopError(_LOST) from None
