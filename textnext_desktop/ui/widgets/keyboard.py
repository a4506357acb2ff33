"""The on-screen keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLayout,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from textnext_desktop.desktop.strokes import Chord, Modifier, Stroke
from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.key_layout import Modifiers, Place, load_key_layout
from textnext_desktop.text.language import Language, load_language
from textnext_desktop.text.scanning_layout import SCANNING, Slot, scanning_layout
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.details_page import DetailsPage
from textnext_desktop.ui.widgets.key import MOVES, Key, key_event
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import GAP

KEY_WIDTH = 4
_SPACING = GAP - 2
_ARROWS = {
    "Left": ("←", Message("Left", "An arrow key")),
    "Up": ("↑", Message("Up", "An arrow key")),
    "Down": ("↓", Message("Down", "An arrow key")),
    "Right": ("→", Message("Right", "An arrow key")),
}
# A key's label, its name, and what it sends.
_NAMED_KEYS = {
    "tab": (Message("Tab", "On a key"), Message("Tab"), "Tab"),
    "backspace": ("⌫", Message("Backspace"), "BackSpace"),
    "enter": (Message("Enter", "On a key"), Message("Enter"), "Return"),
    "delete": (Message("Del", "On a key"), Message("Delete", "A key's name"), "Delete"),
} | {key: (label, name, key) for key, (label, name) in _ARROWS.items()}
_SWITCHES = {
    "caps": (Message("Caps", "On a key"), Message("Caps Lock")),
    "shift": (Message("Shift", "On a key"), Message("Shift")),
    "symbols": ("123", Message("Digits and symbols")),
}
_PAGES = {
    "accents": ("àé", Message("Accented letters")),
    "details": (Message("Me", "On a key"), Message("My details")),
}
_COMMANDS = {
    "undo": (Message("Undo", "On a key or the toolbar"), Message("Undo")),
    "speak": (Message("Speak"), Message("Speak")),
    "delete_word": (Message("⌫ word", "On a key"), Message("Delete word")),
}
_WORD_COLUMNS = 5

Row = list[tuple[Key, int]]


class Keyboard(QWidget):
    struck = Signal(object)
    touched = Signal()
    caps_changed = Signal(bool)
    space_wanted = Signal()
    """One like that after a suggestion, unless the text needs none."""
    word_typed = Signal()
    """A word key has typed its letters."""
    commanded = Signal(str)
    """undo, speak or delete_word."""
    detail_wanted = Signal(str)
    """The trigger of its snippet."""

    def __init__(self, layout_name: str, settings: Settings, *, is_plain: bool = False) -> None:
        """A plain one is for a dialog: it is lower, and lacks the keys that need a session."""
        super().__init__()
        self.layout_name, self._is_plain = layout_name, is_plain
        self.setAccessibleName(tr("On-screen keyboard"))
        self.field: Callable[[], QWidget] | None = None
        self.last_pressed: Key | None = None
        name, _, code = layout_name.partition(":")
        self._keys, self._slots = (
            scanning_layout(load_language(code))
            if name == SCANNING
            else (load_key_layout(name), [])
        )
        self._modifiers, self._page, self._settings = Modifiers(), "", settings
        self._is_shift_automatic = self._is_shift_declined = self._has_selected = False
        self._accents: list[str] = []
        self._words: list[str] = []
        self._characters: dict[Place, Key] = {}
        self._named: dict[str, Key] = {}
        self._word_keys: list[Key] = []
        self._word_columns: list[QWidget] = []
        self._lay_out(self._scanning_rows() if self._slots else self._rows())
        self._set_modifiers(self._modifiers)
        self.follow(settings)

    @property
    def shows_letters(self) -> bool:
        return not (self._page or self._modifiers.symbols)

    def type_into(self, field: Callable[[], QWidget]) -> "Keyboard":
        """Its keys reach the field as the key events that a physical keyboard would send."""
        self.field = field
        self.touched.connect(lambda: field().setFocus())
        self.struck.connect(lambda stroke: QApplication.sendEvent(field(), key_event(stroke)))
        return self

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        for key in self.findChildren(KeyButton):
            key.follow(settings)
        self._fit_words()
        # The floating keyboard asks for the new height at once.
        for layout in reversed(self.findChildren(QLayout)):
            layout.activate()

    def use_language(self, language: Language) -> None:
        self._accents, self._words = language.accented_letters.split(), language.word_keys.split()
        self._show_faces()
        self._fit_words()

    def suggest_shift(self, is_wanted: bool) -> None:
        """For automatic capitals. A Shift that the writer pressed, or let go, stays as it is."""
        modifiers = self._modifiers
        self._is_shift_declined &= is_wanted
        is_wanted &= not (modifiers.symbols or modifiers.caps or self._is_shift_declined)
        if is_wanted != modifiers.shift and (is_wanted or self._is_shift_automatic):
            self._set_modifiers(replace(modifiers, shift=is_wanted), is_automatic=is_wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _lay_out(self, rows: list[Row]) -> None:
        self.row_count = len(rows)
        self._main_width = max(sum(width for _, width in keys) for keys in rows)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(sheet := QWidget())
        self._stack.addWidget(details := DetailsPage())
        details.chosen.connect(self._choose_detail)
        self._sides = QHBoxLayout(sheet)
        self._sides.setContentsMargins(0, 0, 0, 0)
        self._sides.setSpacing(_SPACING)
        self._sides.addLayout(main := QVBoxLayout(), stretch=self._main_width)
        for keys in rows:
            main.addLayout(row := QHBoxLayout())
            for key, width in keys:
                row.addWidget(key, stretch=width)
        for _ in range(0 if self._is_plain or self._slots else _WORD_COLUMNS):
            self._word_columns.append(holder := QWidget())
            self._sides.addWidget(holder, stretch=KEY_WIDTH)
            column = QVBoxLayout(holder)
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(_SPACING)
            for _ in rows:
                column.addWidget(self._word_key())
        if not (self._is_plain or self._slots):
            # In a crowded window, the number row gives way before the text does.
            for key in [*(key for key, _ in rows[0]), *self._word_keys[:: len(rows)]]:
                key.setMinimumHeight(1)

    def _fit_words(self) -> None:
        """As many columns show as leave every key square or wider."""
        room = self.width() * KEY_WIDTH // (self._settings.key_size + _SPACING)
        columns = (room - self._main_width) // KEY_WIDTH * self._settings.word_keys
        columns = min(columns, len(self._words) // self.row_count)
        for place, holder in enumerate(self._word_columns):
            holder.setVisible(place < columns)

    def _rows(self) -> list[Row]:
        top, middle, bottom = (
            [(self._slot((row, column)), KEY_WIDTH) for column in range(len(keys))]
            for row, keys in enumerate(self._keys)
        )
        key = self._slot
        arrows = [(key(name), KEY_WIDTH) for name in _ARROWS]
        stop = [] if self._is_plain else [(key("full_stop"), 6)]
        space = (key("space"), 26 - 6 * len(stop))
        rows = [
            [(key("tab"), 5), *top, (key("backspace"), 7)],
            [(key("caps"), 6), *middle, (key("enter"), 6)],
            [(key("shift"), 7), *bottom, (key("delete"), 5)],
            [(key("symbols"), 5), (key("accents"), 5), space, *stop, *arrows],
        ]
        if not self._is_plain:
            digits = [(self._text_key(digit), KEY_WIDTH) for digit in "1234567890"]
            rows.insert(0, [(key("details"), KEY_WIDTH), *digits, (key("delete_word"), 8)])
        return rows

    def _scanning_rows(self) -> list[Row]:
        rows, longest = [], max(map(len, self._slots))
        for slots in self._slots:
            # The named keys at the end share the spare room, so that the others stand in columns.
            widths = [KEY_WIDTH] * len(slots)
            named = len(list(takewhile(lambda slot: isinstance(slot, str), reversed(slots))))
            for unit in range(KEY_WIDTH * (longest - len(slots))):
                widths[-1 - unit % named] += 1
            rows.append(list(zip(map(self._slot, slots), widths, strict=True)))
        return rows

    def _slot(self, slot: Slot) -> Key:
        if not isinstance(slot, str):
            return self._character_key(slot)
        if slot in _NAMED_KEYS:
            key = self._named_key(*_NAMED_KEYS[slot])
        elif slot in _SWITCHES:
            key = self._key(*_SWITCHES[slot], partial(self._toggle, slot))
        elif slot in _PAGES:
            key = self._key(*_PAGES[slot], partial(self._turn_to, slot))
        elif slot in _COMMANDS:
            key = self._key(*_COMMANDS[slot], partial(self.commanded.emit, slot))
        elif slot == "space":
            key = self._key(
                tr("space", "On a key"), tr("Space"), partial(self._type, " "), recessed=False
            )
        elif slot == "full_stop":
            key = self._key(tr("Full stop"), tr("Full stop"), self._end_sentence, recessed=False)
        else:
            key = self._text_key("!")
        key.meaning = {"space": " ", "full_stop": ".", "exclamation": "!"}.get(slot, slot)
        key.setAutoRepeat(slot in (*_NAMED_KEYS, "space"))
        key.setEnabled(not (self._is_plain and slot in (*_COMMANDS, "details")))
        self._named[slot] = key
        return key

    def _key(
        self, label: str, name: str, action: Callable[[], object], *, recessed: bool = True
    ) -> Key:
        button = Key(translated(label), translated(name), recessed=recessed)
        button.clicked.connect(partial(self._run, button, action))
        button.pressed.connect(self.touched)
        return button

    def _run(self, key: Key, action: Callable[[], object], _checked: bool = False) -> None:
        self.last_pressed = key
        action()

    def _named_key(self, label: str, name: str, key: str) -> Key:
        return self._key(label, name, partial(self._press, key))

    def _text_key(self, text: str) -> Key:
        return self._key(text, text, partial(self._type, text), recessed=False)

    def _character_key(self, place: Place) -> Key:
        button = self._key("", "", lambda: self._use_face(place), recessed=False)
        button.right_clicked.connect(self.touched)
        button.right_clicked.connect(partial(self._use_shifted_face, place))
        self._characters[place] = button
        return button

    def _word_key(self) -> Key:
        button = self._key("word", "", partial(self._type_word, len(self._word_keys)))
        button.setAutoRepeat(False)
        self._word_keys.append(button)
        return button

    def _toggle(self, modifier: str) -> None:
        self._is_shift_declined |= modifier == "shift" and self._modifiers.shift
        self._page = "" if modifier == "symbols" else self._page
        toggled = {"shift": False, modifier: not getattr(self._modifiers, modifier)}
        self._set_modifiers(replace(self._modifiers, **toggled))
        if modifier == "caps":
            self.caps_changed.emit(self._modifiers.caps)

    def _turn_to(self, page: str) -> None:
        """Or back from it."""
        self._page = "" if page == self._page else page
        self._show_faces()

    def _face(self, place: Place) -> str:
        (row, column), modifiers = place, self._modifiers
        number = sum(map(len, self._keys[:row])) + column
        if self._page == "accents":
            letter = "".join(self._accents[number : number + 1])
            is_capital = modifiers.shift != modifiers.caps and len(letter.upper()) == 1
            return letter.upper() if is_capital else letter
        key = self._keys[row][column]
        if self._is_shift_automatic and not key.has_capital:
            return key.letter
        return key.face(modifiers)

    def _use_face(self, place: Place) -> None:
        face = self._face(place)
        if self._page == "accents":
            self._turn_to("")
        self._type(face)

    def _choose_detail(self, trigger: str) -> None:
        self._turn_to("")
        if trigger:
            self.touched.emit()
            self.detail_wanted.emit(trigger)

    def _use_shifted_face(self, place: Place) -> None:
        self._set_modifiers(replace(self._modifiers, shift=True))
        self._use_face(place)

    def _cased(self, word: str) -> str:
        if self._modifiers.caps:
            return word.upper()
        return capitalised(word) if self._modifiers.shift else word

    def _type_word(self, number: int) -> None:
        # The space may begin a sentence, and so set Shift.
        self.space_wanted.emit()
        self._type(self._cased(self._words[number]))
        self.word_typed.emit()

    def _end_sentence(self) -> None:
        self._type(".")
        self.space_wanted.emit()

    def _type(self, text: str) -> None:
        self._release_shift()
        self._strike(text)

    def _press(self, key: str) -> None:
        """Shift stays on while arrows select, but must not then turn Delete into Shift+Delete."""
        is_move = key in MOVES
        is_meant = not self._is_shift_automatic and (is_move or not self._has_selected)
        is_shifted = self._modifiers.shift and is_meant
        if is_move:
            self._has_selected = is_shifted
        elif not self._is_shift_automatic:
            self._release_shift()
        self._strike(Chord(key, Modifier.SHIFT if is_shifted else Modifier.NONE))

    def _strike(self, stroke: Stroke) -> None:
        self._is_shift_declined = False
        self.struck.emit(stroke)

    def _release_shift(self) -> None:
        if self._modifiers.shift:
            self._set_modifiers(replace(self._modifiers, shift=False))

    def _set_modifiers(self, modifiers: Modifiers, *, is_automatic: bool = False) -> None:
        self._modifiers, self._is_shift_automatic = modifiers, is_automatic
        self._has_selected = False
        self._show_faces()

    def _show_faces(self) -> None:
        modifiers = self._modifiers
        self._stack.setCurrentIndex(int(self._page == "details"))
        for place, button in self._characters.items():
            face = self._face(place)
            button.show_label(label := translated(face))
            button.setAccessibleName(label or tr("No key"))
            button.setEnabled(bool(face))
            button.meaning = "" if face == "." else face.lower()
        for button, word in zip(self._word_keys, self._words, strict=False):
            button.show_label(self._cased(word))
            button.setAccessibleName(tr("Word: {word}", word=button.label))
        labels = {"shift": tr("More"), "symbols": "abc"} if modifiers.symbols else {}
        for name, (label, _) in (_SWITCHES | _PAGES).items():
            if key := self._named.get(name):
                is_on = getattr(modifiers, name, name == self._page)
                key.show_label(translated(labels.get(name, label)), marked=is_on)
                key.setAccessibleDescription(tr("On") if is_on else tr("Off"))


KeyboardMaker = Callable[[Callable[[], QWidget]], Keyboard]
"""Gives a dialog a keyboard like the window's, for its own fields."""
