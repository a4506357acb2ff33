"""GNOME. Its portal drops what the layout lacks, so that goes through IBus."""

import ctypes
from collections.abc import Sequence

from jeepney import DBusAddress
from jeepney import Message as BusMessage

from textnext_desktop.desktop.keysyms import keysym_of, xkbcommon
from textnext_desktop.desktop.strokes import Chord, Modifier, Stroke
from textnext_desktop.desktop.system import DesktopError, Tell
from textnext_desktop.desktop.wayland.bus import NO_ANSWER, Bus, member_of
from textnext_desktop.desktop.wayland.focused_field import FocusedField
from textnext_desktop.desktop.wayland.ibus_commit import Committer
from textnext_desktop.desktop.wayland.layout import CAPS_LOCK
from textnext_desktop.desktop.wayland.portal import portal_interface
from textnext_desktop.desktop.wayland.portal_desktop import (
    KeyState,
    PortalDesktop,
    locks_once_free,
    plan,
)
from textnext_desktop.desktop.wayland.switches import label_of
from textnext_desktop.desktop.wayland.wire import Wayland
from textnext_desktop.message import Message

SERVICE = "org.gnome.Mutter.RemoteDesktop"
QUESTION = Message("To let switches and hotkeys work, choose Add in the desktop's dialog.")
_MUTTER = DBusAddress("/org/gnome/Mutter/RemoteDesktop", SERVICE, SERVICE)
_SHORTCUTS = portal_interface("GlobalShortcuts")
_NAMES = {
    Modifier.SHIFT: "SHIFT",
    Modifier.CTRL: "CTRL",
    Modifier.ALT: "ALT",
    Modifier.SUPER: "LOGO",
}


class Gnome(PortalDesktop):
    def __init__(self, wayland: Wayland, bus: Bus, field: FocusedField, tell: Tell) -> None:
        super().__init__(wayland, bus, tell)
        self._committer = Committer(self._remote.tap, field.await_program)
        self._bound: dict[str, Chord] = {}
        self._shortcuts = ""
        self._lock_teller: DBusAddress | None = None
        bus.on_signal(_SHORTCUTS.interface, self._on_shortcut)

    def close(self) -> None:
        super().close()
        self._committer.close()

    def _type(self, strokes: Sequence[Stroke]) -> None:
        layout = self._layout()
        with self._committer.engaged() as has_field:
            locks = locks_once_free(self._committer.modifiers) if has_field else self._caps_lock()
            # Nothing tells which group is active.
            state = KeyState(layout, [*layout.groups], locks)
            steps = plan(strokes, state, [*self._bound.values()])
            if not has_field and any(isinstance(step, str) for step in steps):
                raise DesktopError(
                    Message(
                        "Nothing was typed: on GNOME that character needs a text field that works "
                        "with input methods. Click in one, or write in TextNext's window and use "
                        "Copy all."
                    )
                )
            for step in steps:
                if isinstance(step, str):
                    self._committer.commit(step)
                else:
                    self._remote.press(step, layout, state.groups)

    def _caps_lock(self) -> int:
        """Mutter tells it as a property of a session, which is never started."""
        if not self._lock_teller:
            (path,) = self._bus.call(_MUTTER, "CreateSession")
            self._lock_teller = DBusAddress(path, SERVICE, f"{SERVICE}.Session")
        return CAPS_LOCK if self._bus.get(self._lock_teller, "CapsLockState") else 0

    def _bind(self, chords: frozenset[Chord]) -> None:
        if self._portal.is_open(self._shortcuts) and chords == {*self._bound.values()}:
            return
        self._portal.end(self._shortcuts)
        self._bound = {}
        if not chords:
            return
        wanted = {label_of(chord): chord for chord in chords}
        shortcuts = [
            (name, {"description": ("s", name), "preferred_trigger": ("s", _trigger_of(chord))})
            for name, chord in sorted(wanted.items())
        ]
        try:
            self._shortcuts = self._portal.open(_SHORTCUTS)
            arguments = "oa(sa{sv})s", self._shortcuts, shortcuts, ""
            is_granted = self._portal.request(
                _SHORTCUTS, "BindShortcuts", *arguments, question=QUESTION
            )
        except NO_ANSWER:
            raise DesktopError(
                Message(
                    "Switches and hotkeys need GNOME 48 or later. Until then, use clicks or "
                    "dwell, or "
                    "choose GNOME on Xorg when you log in."
                )
            ) from None
        if not is_granted:
            self._portal.end(self._shortcuts)
            raise DesktopError(
                Message(
                    "GNOME did not give TextNext the keys of its switches and hotkeys. Start "
                    "TextNext "
                    "again to be asked again."
                )
            )
        self._bound = wanted

    def _on_shortcut(self, signal: BusMessage) -> None:
        member = member_of(signal)
        if member in ("Activated", "Deactivated") and (chord := self._bound.get(signal.body[1])):
            self._switches.take(chord, is_down=member == "Activated")


def _trigger_of(chord: Chord) -> str:
    name = ctypes.create_string_buffer(64)
    xkbcommon().xkb_keysym_get_name(keysym_of(chord.key), name, ctypes.c_size_t(len(name)))
    return "+".join([*(_NAMES[each] for each in chord.modifiers), name.value.decode()])
