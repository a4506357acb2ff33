"""Which key does what, with the user's changes, and which changes are refused."""

from collections.abc import Mapping

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from textnext_desktop.ui.commands.catalogue import (
    COMMANDS,
    MENUS,
    SUGGESTION_COMMANDS,
    SWITCH_COMMANDS,
    plain_title,
)
from textnext_desktop.ui.translation import tr, translated

_Modifier = Qt.KeyboardModifier
_COMMAND_MODIFIERS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
MODIFIER_KEYS = tuple(
    Qt.Key[f"Key_{name}"] for name in ("Control", "Shift", "Alt", "AltGr", "Meta")
)
_EDITING_KEYS = {
    *("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown"),
    *("Backspace", "Del", "Ins", "Return", "Enter", "Backtab", "F6", "Menu"),
}
_FOCUS_KEYS = ("Ctrl+Tab", "Shift+Tab")


class Hotkeys:
    def __init__(self, changed: Mapping[str, str]) -> None:
        """Where a changed key is also a default, the change wins."""
        changed = {name: key for name, key in changed.items() if name in COMMANDS}
        self._keys: dict[str, list[QKeySequence]] = {name: [] for name in COMMANDS}
        self._commands: dict[int, str] = {}
        defaults = (
            (name, key)
            for name, command in COMMANDS.items()
            for key in command.keys.split()
            if name not in changed
        )
        for name, text in (*changed.items(), *defaults):
            key = key_named(text)
            if key.toString() and self._commands.setdefault(_code(key), name) == name:
                self._keys[name].append(key)

    def keys(self, name: str) -> list[QKeySequence]:
        return self._keys[name]

    def label(self, name: str) -> str:
        return "".join(map(key_label, self._keys[name][:1]))

    def command_for(self, event: QKeyEvent) -> str:
        code = _code_of(event)
        if code not in self._commands and Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
            # On AZERTY a digit needs Shift.
            code &= ~_Modifier.ShiftModifier.value
        return self._commands.get(code, "")

    def refusal(self, name: str, key: QKeySequence) -> str:
        """Why the command cannot have this key, or nothing."""
        if (owner := self._commands.get(_code(key), name)) != name:
            return tr(
                "{key} is already the key for “{command}”.",
                key=key_label(key),
                command=plain_title(owner),
            )
        if name in SWITCH_COMMANDS:
            return ""
        combination = _combination(key)
        bare = QKeySequence(combination.key()).toString()
        opens_menu = any(key == QKeySequence.mnemonic(translated(title)) for title in MENUS)
        if bare in _EDITING_KEYS or key.toString() in _FOCUS_KEYS or opens_menu:
            return tr("{key} is needed to edit the text or to move about.", key=key_label(key))
        is_text = (len(bare) == 1 or bare in ("Space", "Tab")) and not (
            combination.keyboardModifiers() & _COMMAND_MODIFIERS
        )
        if is_text and not (name in SUGGESTION_COMMANDS and (bare.isdigit() or bare == "Tab")):
            return tr("{key} types text. Try it with Ctrl, or an F-key.", key=key_label(key))
        return ""


def key_named(text: str) -> QKeySequence:
    """By its English name, as the settings have it."""
    return QKeySequence(text, QKeySequence.SequenceFormat.PortableText)


def key_of(event: QKeyEvent) -> QKeySequence:
    return QKeySequence(_code_of(event))


def _code_of(event: QKeyEvent) -> int:
    """The number pad's keys count as the others."""
    return event.key() | (event.modifiers().value & ~_Modifier.KeypadModifier.value)


def _combination(key: QKeySequence) -> QKeyCombination:
    return key[0]  # type: ignore[index, no-any-return]


def _code(key: QKeySequence) -> int:
    return _combination(key).toCombined()


def key_label(key: QKeySequence) -> str:
    return key.toString(QKeySequence.SequenceFormat.NativeText)
