"""The on-screen keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.key_layout import CharacterKey, Modifiers, load_key_layout
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import GAP

# Long enough that a slow click is still one key.
_REPEAT_DELAY_MS = 700
_REPEAT_INTERVAL_MS = 110
_KEY_WIDTH = 4
_ARROWS = (
    ("←", "Left", Qt.Key.Key_Left),
    ("↑", "Up", Qt.Key.Key_Up),
    ("↓", "Down", Qt.Key.Key_Down),
    ("→", "Right", Qt.Key.Key_Right),
)

Row = list[tuple[KeyButton, int]]


class Keyboard(QWidget):
    caps_changed = Signal(bool)

    def __init__(self, field: Callable[[], QWidget], layout_name: str, settings: Settings) -> None:
        """Its keys reach the field as the key events that a physical keyboard would send."""
        super().__init__()
        self.layout_name = layout_name
        self.setAccessibleName("On-screen keyboard")
        self._field = field
        self._modifiers = Modifiers()
        self._is_shift_automatic = False
        self._characters: list[tuple[KeyButton, CharacterKey]] = []
        self._switches: dict[str, KeyButton] = {}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP - 2)
        for keys in self._rows():
            row = QHBoxLayout()
            row.setSpacing(GAP - 2)
            for key, width in keys:
                row.addWidget(key, stretch=width)
            column.addLayout(row)
        self._set_modifiers(self._modifiers)
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        for key in self.findChildren(KeyButton):
            key.follow(settings)

    def suggest_shift(self, is_wanted: bool) -> None:
        """For automatic capitals. A Shift that the writer pressed stays as it is."""
        modifiers = self._modifiers
        is_wanted &= not (modifiers.symbols or modifiers.caps)
        if is_wanted != modifiers.shift and (is_wanted or self._is_shift_automatic):
            self._set_modifiers(replace(modifiers, shift=is_wanted))
            self._is_shift_automatic = is_wanted

    def _rows(self) -> list[Row]:
        top, middle, bottom = (
            [(self._character_key(key), _KEY_WIDTH) for key in row]
            for row in load_key_layout(self.layout_name)
        )
        tab = self._key("Tab", "Tab", partial(self._type, "\t"))
        backspace = self._key("⌫", "Backspace", partial(self._press, Qt.Key.Key_Backspace))
        enter = self._key("Enter", "Enter", partial(self._press, Qt.Key.Key_Return))
        delete = self._key("Del", "Delete", partial(self._press, Qt.Key.Key_Delete))
        space = self._key("space", "Space", partial(self._type, " "), recessed=False)
        arrows = [
            (self._key(label, name, partial(self._move, key)), _KEY_WIDTH)
            for label, name, key in _ARROWS
        ]
        return [
            [(tab, 5), *top, (backspace, 7)],
            [(self._switch("caps", "Caps", "Caps Lock"), 6), *middle, (enter, 6)],
            [(self._switch("shift", "Shift", "Shift"), 7), *bottom, (delete, 5)],
            [(self._switch("symbols", "123", "Digits and symbols"), 7), (space, 31), *arrows],
        ]

    def _key(
        self, label: str, name: str, action: Callable[[], None], *, recessed: bool = True
    ) -> KeyButton:
        button = KeyButton(1.05 if len(label) > 1 else 1.4, recessed=recessed)
        button.show_label(label)
        button.setAccessibleName(name)
        button.setAutoRepeat(True)
        button.setAutoRepeatDelay(_REPEAT_DELAY_MS)
        button.setAutoRepeatInterval(_REPEAT_INTERVAL_MS)
        button.clicked.connect(lambda: action())
        button.pressed.connect(lambda: self._field().setFocus())
        return button

    def _character_key(self, key: CharacterKey) -> KeyButton:
        button = self._key("", "", lambda: self._type(key.face(self._modifiers)), recessed=False)
        self._characters.append((button, key))
        return button

    def _switch(self, modifier: str, label: str, name: str) -> KeyButton:
        button = self._key(label, name, partial(self._toggle, modifier))
        button.setAutoRepeat(False)
        self._switches[modifier] = button
        return button

    def _toggle(self, modifier: str) -> None:
        toggled = {"shift": False, modifier: not getattr(self._modifiers, modifier)}
        self._set_modifiers(replace(self._modifiers, **toggled))
        if modifier == "caps":
            self.caps_changed.emit(self._modifiers.caps)

    def _type(self, text: str) -> None:
        self._release_shift()
        self._send(Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, text)

    def _move(self, key: Qt.Key) -> None:
        """Shift stays on, so that several arrows select together."""
        keys = Qt.KeyboardModifier
        selects = self._modifiers.shift and not self._is_shift_automatic
        modifier = keys.ShiftModifier if selects else keys.NoModifier
        self._send(key, modifier, "")

    def _send(self, key: Qt.Key, modifier: Qt.KeyboardModifier, text: str) -> None:
        QApplication.sendEvent(self._field(), QKeyEvent(QEvent.Type.KeyPress, key, modifier, text))

    def _press(self, key: Qt.Key) -> None:
        self._release_shift()
        self._move(key)

    def _release_shift(self) -> None:
        if self._modifiers.shift:
            self._set_modifiers(replace(self._modifiers, shift=False))

    def _set_modifiers(self, modifiers: Modifiers) -> None:
        self._modifiers, self._is_shift_automatic = modifiers, False
        for button, key in self._characters:
            button.show_label(key.face(modifiers))
            button.setAccessibleName(button.label)
        for name, switch in self._switches.items():
            switch.setAccessibleDescription("On" if getattr(modifiers, name) else "Off")
        self._switches["caps"].show_label("Caps", marked=modifiers.caps)
        self._switches["shift"].show_label(
            "More" if modifiers.symbols else "Shift", marked=modifiers.shift
        )
        self._switches["symbols"].show_label(
            "abc" if modifiers.symbols else "123", marked=modifiers.symbols
        )


KeyboardMaker = Callable[[Callable[[], QWidget]], Keyboard]
"""Gives a dialog a keyboard like the window's, for its own fields."""
