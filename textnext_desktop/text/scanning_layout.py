"""The layout for switches: the more a key is used, the fewer steps of rows and keys reach it."""

from dataclasses import replace
from itertools import product

from textnext_desktop.text.key_layout import CharacterKey, Place, key_shares, load_key_layout
from textnext_desktop.text.language import Language

SCANNING = "scanning"
Slot = Place | str
"""A character key, or the name of another."""

_PINNED = {(0, 1): "backspace", (0, 3): "undo", (0, 4): "speak"}
_NAMED = {" ": "space", ".": "full_stop", "!": "exclamation"}
_ROW_ENDS = (
    ("delete_word",),
    ("shift", "enter"),
    ("symbols", "accents", "details"),
    ("caps", "tab", "delete"),
    ("Left", "Up", "Down", "Right"),
)


def scanning_layout(language: Language) -> tuple[list[list[CharacterKey]], list[list[Slot]]]:
    """Its character keys in reading order, as three rows like any layout's, and its own rows."""
    table, shares = load_key_layout(language.keyboard), key_shares(language)
    keys = [key for row in table for key in row]
    # The key that ends a sentence takes the counts of the bare full stop.
    uses: dict[CharacterKey | str, float] = {name: shares.get(c, 0) for c, name in _NAMED.items()}
    uses |= {key: 0 if key.letter in _NAMED else shares.get(key.letter, 0) for key in keys}
    cells = [cell for cell in product(range(len(_ROW_ENDS)), range(20)) if cell not in _PINNED]
    grid = dict(zip(sorted(cells, key=sum), sorted(uses, key=lambda k: -uses[k]), strict=False))
    rows: list[list[Slot]] = [[] for _ in _ROW_ENDS]
    places = ((row, column) for row, each in enumerate(table) for column in range(len(each)))
    for (row, _), key in sorted((grid | _PINNED).items(), key=lambda item: item[0]):
        if isinstance(key, str):
            rows[row].append(key)
        else:
            # Digits and symbols stay in their order.
            line, column = place = next(places)
            table[line][column] = replace(
                table[line][column], letter=key.letter, shifted=key.shifted
            )
            rows[row].append(place)
    return table, [[*row, *end] for row, end in zip(rows, _ROW_ENDS, strict=True)]
