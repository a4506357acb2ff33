"""On-screen keyboard layouts, and what Shift, Caps and 123 do to them."""

import tomllib
from dataclasses import dataclass

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.text.language import Language

_ROW_STARTS = (0, 0.25, 0.75)
Place = tuple[int, int]
"""A character key's row and column."""


@dataclass(frozen=True)
class Modifiers:
    shift: bool = False
    caps: bool = False
    symbols: bool = False


@dataclass(frozen=True)
class CharacterKey:
    letter: str
    shifted: str
    symbol: str
    shifted_symbol: str

    @property
    def has_capital(self) -> bool:
        return self.letter.islower() and self.shifted.isupper()

    def face(self, modifiers: Modifiers) -> str:
        if modifiers.symbols:
            symbol = self.shifted_symbol if modifiers.shift else self.symbol
            return symbol.upper() if modifiers.caps and len(symbol.upper()) == 1 else symbol
        locked = modifiers.caps and self.has_capital
        return self.shifted if modifiers.shift != locked else self.letter


def load_key_layout(name: str) -> list[list[CharacterKey]]:
    table = tomllib.loads((RESOURCES / "keyboards" / f"{name}.toml").read_text(encoding="utf-8"))
    faces = (
        table[face].splitlines() for face in ("letters", "shifted", "symbols", "shifted_symbols")
    )
    return [
        [CharacterKey(*key) for key in zip(*(row.split() for row in rows), strict=True)]
        for rows in zip(*faces, strict=True)
    ]


def neighbours(name: str) -> dict[str, set[str]]:
    """The letters around each letter. Each row starts a little further right than the one above."""
    places = {
        key.letter: (row, column + _ROW_STARTS[row])
        for row, keys in enumerate(load_key_layout(name))
        for column, key in enumerate(keys)
        if key.letter.isalpha()
    }
    return {
        letter: {
            other
            for other, (other_row, other_x) in places.items()
            if other != letter and abs(other_row - row) <= 1 and abs(other_x - x) <= 1
        }
        for letter, (row, x) in places.items()
    }


def digit_neighbours(name: str) -> dict[str, list[str]]:
    """The letters below each key of the number row."""
    row = [key.letter for key in load_key_layout(name)[0]]
    return {
        digit: list(filter(str.isalpha, row[max(place - 1, 0) : place + 1]))
        for place, digit in enumerate("1234567890")
    }


def key_shares(language: Language) -> dict[str, float]:
    """Each character's share of the keys that are pressed."""
    counts = {item[0].replace("␣", " "): int(item[1:]) for item in language.letter_counts.split()}
    total = sum(counts.values())
    return {key: count / total for key, count in counts.items()}


def layout_names() -> list[str]:
    return sorted(path.stem for path in (RESOURCES / "keyboards").glob("*.toml"))


def chosen_layout(name: str, language: Language) -> str:
    return name if name in layout_names() else language.keyboard
