"""Switches as KDE's global shortcuts. Its portal would open System Settings at every start."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from jeepney import DBusAddress, new_method_call
from jeepney import Message as BusMessage

from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.wayland.bus import NO_ANSWER, Bus, member_of
from textnext_desktop.desktop.wayland.remote_desktop import RemoteDesktop
from textnext_desktop.desktop.wayland.switches import Switches, label_of
from textnext_desktop.desktop.wayland.will import Will, serialised
from textnext_desktop.message import Message

_ACCEL = DBusAddress("/kglobalaccel", "org.kde.kglobalaccel", "org.kde.KGlobalAccel")
_COMPONENT = "textnext-float"
_PRESENT, _REPLACE = 2, 4
# Qt's numbers for them.
_KEYS = {
    **{"Escape": 0, "Tab": 1, "BackSpace": 3, "Return": 4, "KP_Enter": 5, "Insert": 6},
    **{"Delete": 7, "Pause": 8, "Print": 9, "Home": 0x10, "End": 0x11, "Left": 0x12, "Up": 0x13},
    **{"Right": 0x14, "Down": 0x15, "Page_Up": 0x16, "Page_Down": 0x17, "Super_L": 0x22},
    **{"Menu": 0x55, "XF86DOS": 0xD2, **{f"F{number}": 0x2F + number for number in range(1, 25)}},
}
_NAMED, _KEYPAD = 1 << 24, 1 << 29
_MASKS = {
    Modifier.SHIFT: 1 << 25,
    Modifier.CTRL: 1 << 26,
    Modifier.ALT: 1 << 27,
    Modifier.SUPER: 1 << 28,
}
# The portal does not say when a key has arrived. This one, which no keyboard has, is seen to.
_MARKER, _MARKER_CODE = Chord("XF86DOS"), 151
_MARKER_SECONDS = 2


class KWinShortcuts:
    def __init__(self, bus: Bus, switches: Switches, remote: RemoteDesktop) -> None:
        self._bus, self._switches, self._remote = bus, switches, remote
        self._bound: dict[str, Chord] = {}
        self._marker_seen = threading.Event()
        bus.on_signal("org.kde.kglobalaccel.Component", self._on_signal)
        self._will = Will(bus.socket)

    def bind(self, chords: Collection[Chord]) -> None:
        try:
            for name in self._bound:
                self._bus.call(_ACCEL, "unregister", "ss", _COMPONENT, name)
            self._bound = {_name_of(chord): chord for chord in chords and (*chords, _MARKER)}
            undoing = (
                new_method_call(_ACCEL, "unregister", "ss", (_COMPONENT, name))
                for name in self._bound
            )
            self._will.write(serialised(undoing))
            taken = [label_of(chord) for chord in self._bound.values() if not self._register(chord)]
        except NO_ANSWER:
            raise DesktopError(
                Message(
                    "Switches do not work, since KDE's shortcut service does not answer. Log in "
                    "again."
                )
            ) from None
        if taken:
            raise DesktopError(
                Message(
                    "Another shortcut has {keys}. Free it in System Settings, under Shortcuts, or "
                    "choose another key in TextNext's settings.",
                    keys=", ".join(taken),
                )
            )

    @contextmanager
    def lifted(self, chords: Collection[Chord]) -> Iterator[None]:
        """Until the keys that were sent meanwhile have passed."""
        for chord in chords:
            self._bus.call(_ACCEL, "setInactive", "as", _action_of(chord))
        try:
            yield
            if chords:
                self._marker_seen.clear()
                self._remote.tap(_MARKER_CODE)
                self._marker_seen.wait(_MARKER_SECONDS)
        finally:
            for chord in chords:
                self._set(chord, _PRESENT)

    def close(self) -> None:
        self._will.close()

    def _register(self, chord: Chord) -> bool:
        self._bus.call(_ACCEL, "doRegister", "as", _action_of(chord))
        return self._set(chord, _PRESENT | _REPLACE)

    def _set(self, chord: Chord, flags: int) -> bool:
        keys = [([_number_of(chord), 0, 0, 0],)]
        arguments = _action_of(chord), keys, flags
        return bool(self._bus.call(_ACCEL, "setShortcutKeys", "asa(ai)u", *arguments)[0] == keys)

    def _on_signal(self, signal: BusMessage) -> None:
        component, name, _ = signal.body
        if component != _COMPONENT or not (chord := self._bound.get(name)):
            return
        is_down = member_of(signal) != "globalShortcutReleased"
        if chord != _MARKER:
            self._switches.take(chord, is_down=is_down)
        elif is_down:
            self._marker_seen.set()


def _name_of(chord: Chord) -> str:
    """KDE saves no shortcut whose name starts so."""
    return f"_k_session:{label_of(chord)}"


def _action_of(chord: Chord) -> list[str]:
    return [_COMPONENT, _name_of(chord), "TextNext", label_of(chord)]


def _number_of(chord: Chord) -> int:
    capital = chord.key.upper() if len(chord.key.upper()) == 1 else chord.key
    key = _NAMED | _KEYS[chord.key] if chord.key in _KEYS else ord(capital)
    return key | _KEYPAD * (chord.key == "KP_Enter") | sum(_MASKS[m] for m in chord.modifiers)
