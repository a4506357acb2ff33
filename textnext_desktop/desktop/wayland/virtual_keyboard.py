"""A keyboard of our own, with its own keymap, locks and modifiers, as wlroots offers it."""

import time
from collections.abc import Collection, Sequence

from textnext_desktop.desktop.keysyms import keysym_of
from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.desktop.wayland import unix
from textnext_desktop.desktop.wayland.layout import EVDEV_OFFSET, NUM_LOCK, Layout, Press
from textnext_desktop.desktop.wayland.wire import Wayland
from textnext_desktop.message import Message

MANAGER = "zwp_virtual_keyboard_manager_v1"
_CREATE = 0
_KEYMAP, _KEY, _MODIFIERS = range(3)
_XKB_FORMAT = 1
# Browsers go by a key's place too, so other characters sit on writing keys, in a second group.
_SPARE_KEYS = [f"A{row}{column:02}" for row in "BCDE" for column in range(1, 11)]
# A compositor drops an application that falls too far behind.
_KEY_SECONDS = 0.002


class VirtualKeyboard:
    def __init__(self, wayland: Wayland) -> None:
        self._wayland, manager = wayland, wayland.bind(MANAGER)
        self._id = wayland.new()
        wayland.request(manager, _CREATE, wayland.seat, self._id)
        self._lend([])

    def send(self, stroke: Stroke, grabbed: Collection[Chord]) -> None:
        chords = [*map(Chord, stroke)] if isinstance(stroke, str) else [stroke]
        for index, chord in enumerate(chords):
            if not self._has(chord.key):
                self._make_room(chords[index:])
            group = int(chord.key in self._lent)
            if not (press := self._layout.chord(chord, [group])):
                raise DesktopError(Message("That is no character that a key can type."))
            grabs = filter(None, (self._layout.chord(each, [group]) for each in grabbed))
            # To sway, a key with Num Lock held down is another chord. Applications ignore it.
            self._tap(press, group, NUM_LOCK if any(map(press.meets, grabs)) else 0)
            time.sleep(_KEY_SECONDS)
        self._wayland.roundtrip()

    def _has(self, key: str) -> bool:
        return key.isascii() or key in self._lent

    def _make_room(self, coming: Sequence[Chord]) -> None:
        """What is lent stays while it can: an X11 program may read an old key by the new map."""
        wanted = [*dict.fromkeys(chord.key for chord in coming if not self._has(chord.key))]
        both = [*self._lent, *wanted]
        self._lend(both if len(both) <= len(_SPARE_KEYS) else wanted[: len(_SPARE_KEYS)])

    def _lend(self, keys: list[str]) -> None:
        lent = "".join(
            f"key <{name}> {{ symbols[Group2] = [ {keysym_of(key):#x} ] }};"
            for name, key in zip(_SPARE_KEYS, keys, strict=False)
        )
        high = "".join(f"replace key <FK{n}> {{ [ F{n} ] }};" for n in range(13, 25))
        text = (
            'xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };'
            'xkb_compat { include "complete" };'
            f'xkb_symbols {{ include "pc+us+inet(evdev)" {high} {lent} }}; }};\0'
        ).encode()
        self._lent, self._layout = keys, Layout(text)
        with unix.file_in_memory() as file:
            file.write(text)
            self._wayland.request(
                self._id, _KEYMAP, _XKB_FORMAT, len(text), descriptor=file.fileno()
            )

    def _tap(self, press: Press, group: int, extra: int) -> None:
        code, modifiers = press.places[0]
        now = int(time.monotonic() * 1000) % (1 << 32)
        held = modifiers | press.modifiers | extra
        self._wayland.request(self._id, _MODIFIERS, held, 0, 0, group)
        for is_down in (1, 0):
            self._wayland.request(self._id, _KEY, now, code - EVDEV_OFFSET, is_down)
        self._wayland.request(self._id, _MODIFIERS, 0, 0, 0, 0)
