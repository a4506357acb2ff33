"""From key symbols to text. IBus leaves dead keys and the Compose key to the engine."""

import ctypes
import os
from dataclasses import dataclass

from textnext_desktop.desktop.ibus.wire import RELEASED
from textnext_desktop.desktop.keysyms import character_of, is_modifier, xkbcommon

BACKSPACE, TAB, RETURN, ESCAPE, LEFT, PAD_ENTER = 0xFF08, 0xFF09, 0xFF0D, 0xFF1B, 0xFF51, 0xFF8D
RIGHT, DELETE, F1 = 0xFF53, 0xFFFF, 0xFFBE
SHIFT, CAPS_LOCK, CONTROL = 1, 2, 4
# Ctrl, Alt, and Super, Hyper and Meta as X and as GTK report them. AltGr is none of these.
_COMMAND_MODIFIERS = CONTROL | 1 << 3 | 1 << 6 | 7 << 26
# Home to End, with the arrows between them, the same on the number pad, and Delete.
_EDITING_KEYS = frozenset([*range(0xFF50, 0xFF58), *range(0xFF95, 0xFF9D), 0xFF9F, 0xFFFF])
_COMPOSING, _COMPOSED, _CANCELLED = 1, 2, 3
_LONGEST_RESULT = 256


@dataclass(frozen=True)
class Key:
    symbol: int
    code: int
    state: int

    @property
    def is_release(self) -> bool:
        return bool(self.state & RELEASED)

    @property
    def is_modifier(self) -> bool:
        return is_modifier(self.symbol)

    @property
    def modifiers(self) -> int:
        """Without the locks and AltGr."""
        return self.state & (_COMMAND_MODIFIERS | SHIFT)

    @property
    def is_shortcut(self) -> bool:
        return bool(self.state & _COMMAND_MODIFIERS)

    @property
    def is_backspace(self) -> bool:
        return self.symbol == BACKSPACE and not self.is_shortcut

    @property
    def name(self) -> str:
        """As a hotkey is written, if it is an F-key or Ctrl with a digit."""
        # On AZERTY a digit needs Shift.
        if self.modifiers & ~SHIFT == CONTROL and ord("0") <= self.symbol <= ord("9"):
            return f"Ctrl+{chr(self.symbol)}"
        return (
            f"F{self.symbol - F1 + 1}" if F1 <= self.symbol < F1 + 12 and not self.modifiers else ""
        )

    @property
    def only_edits(self) -> bool:
        return self.symbol in _EDITING_KEYS or self.symbol in (BACKSPACE, ESCAPE)


class Composer:
    """libxkbcommon's, so the system's tables and the user's .XCompose hold as everywhere else."""

    def __init__(self) -> None:
        self._xkb = xkb = xkbcommon()
        context = ctypes.c_void_p(xkb.xkb_context_new(1))
        own = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        # A locale that is not UTF-8 may have a table with few sequences, or none.
        locales = [own] * ("utf" in own.lower() and not own.startswith("C")) + ["en_US.UTF-8"]
        tables = (xkb.xkb_compose_table_new_from_locale(context, n.encode(), 0) for n in locales)
        table = next(filter(None, tables), None)
        self._state = ctypes.c_void_p(
            table and xkb.xkb_compose_state_new(ctypes.c_void_p(table), 0)
        )

    def text_of(self, key: Key) -> str:
        return "" if key.is_shortcut else character_of(key.symbol)

    def compose(self, key: Key) -> str | None:
        """None if the key is no part of a sequence. Otherwise the result, once there is one."""
        if not self._state or key.is_shortcut:
            self.reset()
            return None
        self._xkb.xkb_compose_state_feed(self._state, key.symbol)
        status = self._xkb.xkb_compose_state_get_status(self._state)
        if status == _COMPOSING:
            return ""
        if status == _COMPOSED:
            result = ctypes.create_string_buffer(_LONGEST_RESULT)
            self._xkb.xkb_compose_state_get_utf8(self._state, result, ctypes.c_size_t(len(result)))
            return result.value.decode(errors="ignore")
        # A letter that ends no sequence is still typed, but Backspace takes only the accent.
        return "" if status == _CANCELLED and key.symbol in (BACKSPACE, ESCAPE) else None

    def reset(self) -> None:
        if self._state:
            self._xkb.xkb_compose_state_reset(self._state)
