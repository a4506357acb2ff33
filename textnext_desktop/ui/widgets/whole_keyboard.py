"""The on-screen keyboard with all that other applications need: modifiers, Esc and the F-keys."""

from functools import partial

from textnext_desktop.desktop.strokes import NAMED_KEYS, Chord, Modifier, Stroke
from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.key_layout import Place, load_key_layout
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.key import Key
from textnext_desktop.ui.widgets.keyboard import KEY_WIDTH, Keyboard, Row

_STICKY = {Modifier.CTRL: Message("Ctrl", "On a key"), Modifier.SUPER: "Super", Modifier.ALT: "Alt"}
_FURTHER_KEYS: dict[str, str] = {
    Message("Home", "On a key"): "Home",
    Message("End", "On a key"): "End",
    Message("PgUp", "On a key"): "Page_Up",
    Message("PgDn", "On a key"): "Page_Down",
    Message("Ins", "On a key"): "Insert",
    Message("Options", "On a key"): "Menu",
    Message("Print", "On a key"): "Print",
    Message("Start", "On a key"): "Super_L",
}
_KEY_OF_FACE = {name: name for name in NAMED_KEYS} | _FURTHER_KEYS
_FUNCTION_PAGE: tuple[list[str], ...] = (
    [f"F{number}" for number in range(1, 11)],
    ["F11", "F12", *_FURTHER_KEYS],
    [*"🙂😀😂😉😢😮👍👎🙏🎉"],
)


class WholeKeyboard(Keyboard):
    """One press of Ctrl, Super or Alt lasts for a key, and a second one locks it."""

    def __init__(self, layout_name: str, settings: Settings) -> None:
        self._held = self._locked = Modifier.NONE
        self._sticky: dict[Modifier, Key] = {}
        self._latin = load_key_layout("qwerty")
        super().__init__(layout_name, settings)

    @property
    def shows_letters(self) -> bool:
        return super().shows_letters and not self._held

    @property
    def _shows_functions(self) -> bool:
        return self._page == "functions"

    def suggest_shift(self, is_wanted: bool) -> None:
        super().suggest_shift(is_wanted and not (self._held or self._shows_functions))

    def _rows(self) -> list[Row]:
        digits, top, middle, bottom, last = super()._rows()
        symbols, accents, space, stop, *arrows = (key for key, _ in last)
        escape, *sticky, functions = self._own_keys()
        left, right = [*sticky, symbols], [functions, *arrows]
        return [
            [(escape, KEY_WIDTH), *digits[:-1], (digits[-1][0], 6)],
            [(top[0][0], 6), *top[1:-1], (top[-1][0], 8)],
            middle,
            [(bottom[0][0], 6), *bottom[1:-1], (accents, KEY_WIDTH), (bottom[-1][0], KEY_WIDTH)],
            [*_narrow(left), (space, 12), (stop, 6), *_narrow(right)],
        ]

    def _scanning_rows(self) -> list[Row]:
        rows = zip(super()._scanning_rows(), self._own_keys(), strict=True)
        return [[*row, (key, KEY_WIDTH)] for row, key in rows]

    def _own_keys(self) -> list[Key]:
        for modifier, name in _STICKY.items():
            self._sticky[modifier] = self._key(name, name, partial(self._stick, modifier))
        self._functions = self._key("Fn", tr("More keys"), self._toggle_functions)
        toggles = [*self._sticky.values(), self._functions]
        for toggle in toggles:
            toggle.setAutoRepeat(False)
        return [self._named_key(tr("Esc", "On a key"), tr("Escape"), "Escape"), *toggles]

    def _stick(self, modifier: Modifier) -> None:
        if modifier in self._locked:
            self._held, self._locked = self._held & ~modifier, self._locked & ~modifier
        elif modifier in self._held:
            self._locked |= modifier
        else:
            self._held |= modifier
        self.suggest_shift(False)
        self._show_faces()

    def _toggle_functions(self) -> None:
        self._turn_to("functions")
        self.suggest_shift(False)

    def _face(self, place: Place) -> str:
        row, column = place
        if self._shows_functions:
            return next(iter(_FUNCTION_PAGE[row][column:]), "")
        if self._held and super().shows_letters and not self._keys[0][0].letter.isascii():
            # Programs name their shortcuts by Latin letters.
            return "".join(
                key.face(self._modifiers) for key in self._latin[row][column : column + 1]
            )
        return super()._face(place)

    def _type(self, text: str) -> None:
        if text in _KEY_OF_FACE:
            self._press(_KEY_OF_FACE[text])
        elif self._held and (text.isalpha() or text == " ") and not self._modifiers.symbols:
            self._press(text.lower())
        elif text:
            super()._type(text)

    def _type_word(self, number: int) -> None:
        """A word is no shortcut."""
        if not self._held:
            super()._type_word(number)

    def _strike(self, stroke: Stroke) -> None:
        if held := self._held:
            chord = Chord(stroke) if isinstance(stroke, str) else stroke
            stroke, self._held = Chord(chord.key, chord.modifiers | held), self._locked
            self._show_faces()
        super()._strike(stroke)

    def _show_faces(self) -> None:
        super()._show_faces()
        self._functions.show_label(
            "abc" if self._shows_functions else "Fn", marked=self._shows_functions
        )
        for modifier, button in self._sticky.items():
            is_locked, is_held = modifier in self._locked, modifier in self._held
            name = translated(_STICKY[modifier])
            button.show_label(f"[{name.upper()}]" if is_locked else name, marked=is_held)
            button.setAccessibleDescription(
                tr("Locked") if is_locked else tr("On") if is_held else tr("Off")
            )


def _narrow(keys: list[Key]) -> Row:
    return [(key, KEY_WIDTH) for key in keys]
