"""Which key of a keymap gives a character or a chord."""

import ctypes
import weakref
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from textnext_desktop.desktop.keysyms import character_of, keysym_of, xkbcommon
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import DesktopError
from textnext_desktop.message import Message

SHIFT, CAPS_LOCK, CTRL, ALT, NUM_LOCK, _, SUPER, ALT_GR = (1 << bit for bit in range(8))
EVDEV_OFFSET = 8
"""A keymap's codes are that much above the kernel's, which compositors take."""
_MASKS = {Modifier.SHIFT: SHIFT, Modifier.CTRL: CTRL, Modifier.ALT: ALT, Modifier.SUPER: SUPER}
_LEVELS = (0, SHIFT, ALT_GR, ALT_GR | SHIFT)
_KEYPAD = range(0xFF80, 0xFFBE)
# Beyond it lie the media keys, which some programs know by their codes alone.
_LAST_WRITING_KEY = 135
_TEXT_FORMAT = 1

Place = tuple[int, int]
"""A key's code, and the modifiers that go with it."""


@dataclass(frozen=True)
class Press:
    places: tuple[Place, ...]
    """One for each group that may be active."""
    keysym: int
    """By which the compositor finds the key, if the places differ."""
    modifiers: int = 0
    """Besides those of the places."""

    @property
    def is_certain(self) -> bool:
        return len(set(self.places)) == 1

    def meets(self, other: "Press") -> bool:
        """Whether a grab of the one may catch the other."""
        return not self._keys().isdisjoint(other._keys())

    def _keys(self) -> set[Place]:
        return {(code, modifiers | self.modifiers) for code, modifiers in self.places}


class Layout:
    def __init__(self, keymap_text: bytes) -> None:
        self._xkb = xkb = xkbcommon()
        context = ctypes.c_void_p(xkb.xkb_context_new(0))
        keymap = ctypes.c_void_p(
            xkb.xkb_keymap_new_from_string(context, keymap_text, _TEXT_FORMAT, 0)
        )
        xkb.xkb_context_unref(context)
        if not keymap:
            raise DesktopError(
                Message("The keyboard layout cannot be read. Update xkb-data and xkbcommon.")
            )
        self._state = ctypes.c_void_p(xkb.xkb_state_new(keymap))
        weakref.finalize(self, xkb.xkb_state_unref, self._state)
        self.groups = range(xkb.xkb_keymap_num_layouts(keymap))
        self._keysyms: dict[str, int] = {}
        self._places = [self._search(keymap, group) for group in self.groups]
        xkb.xkb_keymap_unref(keymap)

    def character(self, wanted: str, groups: Sequence[int], locks: int = 0) -> Press | None:
        """It is right whichever of the groups is active."""
        for spelling in (wanted, wanted.swapcase()):
            press = self._press(self._keysyms.get(spelling, 0), groups)
            if press and {*map(character_of, self._results(press, groups, locks))} == {wanted}:
                return press
        return None

    def chord(self, chord: Chord, groups: Sequence[int]) -> Press | None:
        keysym = self._keysyms.get(chord.key) or keysym_of(chord.key)
        press = self._press(keysym, groups)
        if not press and chord.modifiers & ~Modifier.SHIFT:
            # As on a real keyboard, Ctrl+C is at the Latin layout's C while Russian is active.
            press = self._press(keysym, [g for g in self.groups if keysym in self._places[g]])
            press = press if press and press.is_certain else None
        return press and replace(press, modifiers=sum(_MASKS[each] for each in chord.modifiers))

    def past(
        self, press: Press, grabs: Collection[Press], groups: Sequence[int], locks: int
    ) -> Press | None:
        """The same to an application, but not to the grabs: AltGr changes few keys' meaning."""
        if not any(map(press.meets, grabs)):
            return press
        other = replace(press, modifiers=press.modifiers | ALT_GR)
        is_same = self._results(other, groups, locks) == self._results(press, groups, locks)
        return other if is_same else None

    def _press(self, keysym: int, groups: Sequence[int]) -> Press | None:
        places = [self._places[group].get(keysym) for group in groups]
        if not places or not all(places):
            return None
        press = Press(tuple(filter(None, places)), keysym)
        # Given a keysym, Mutter presses Shift or AltGr, but never both.
        is_deep = any(modifiers == _LEVELS[-1] for _, modifiers in press.places)
        return None if is_deep and not press.is_certain else press

    def _results(self, press: Press, groups: Sequence[int], locks: int) -> list[int]:
        keysyms = []
        for (code, modifiers), group in zip(press.places, groups, strict=False):
            held = modifiers | press.modifiers
            self._xkb.xkb_state_update_mask(self._state, held, 0, locks, 0, 0, group)
            keysyms.append(self._xkb.xkb_state_key_get_one_sym(self._state, code))
        return keysyms

    def _search(self, keymap: ctypes.c_void_p, group: int) -> dict[int, Place | None]:
        """The first place of each keysym, as Mutter finds it."""
        places: dict[int, Place | None] = {}
        found = ctypes.POINTER(ctypes.c_uint32)()
        for code in range(EVDEV_OFFSET, 256):
            for level in range(self._xkb.xkb_keymap_num_levels_for_key(keymap, code, group)):
                asked = keymap, code, group, level, ctypes.byref(found)
                if self._xkb.xkb_keymap_key_get_syms_by_level(*asked) != 1:
                    continue
                keysym = found[0]
                places.setdefault(keysym, (code, _LEVELS[level]) if level < len(_LEVELS) else None)
                if code <= _LAST_WRITING_KEY and keysym not in _KEYPAD:
                    self._keysyms.setdefault(character_of(keysym), keysym)
        return places
