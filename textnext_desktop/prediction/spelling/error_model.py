"""The letters that a writer may have meant, if one key went wrong."""

from collections.abc import Iterator

from textnext_desktop.text.key_layout import digit_neighbours, neighbours
from textnext_desktop.text.spelling import bare

# The cost of each slip, -log P(typed | meant). Tuned here.
_NEIGHBOUR = 2.4
_SWAP = 2.4
_DOUBLING = 2.1
_DROPPED = 2.8
_STRAY_NEIGHBOUR = 3.1
_STRAY = 3.5
_OTHER_VOWEL = 2.7
_OTHER_LETTER = 4.0
_FOR_APOSTROPHE = 1.0
_AT_FIRST_LETTER = 0.6
_VOWELS = frozenset("aeiouyаеиоуыэюя")
_SHORTEST_FOR_ANY_SLIP = 4


class ErrorModel:
    def __init__(self, layout: str) -> None:
        self._neighbours: dict[str, set[str]] = {}
        for letter, near in neighbours(layout).items():
            self._neighbours.setdefault(bare(letter), set()).update(map(bare, near))
        self._below_digits = digit_neighbours(layout)
        self._alphabet = sorted(letter for letter in self._neighbours if len(letter) == 1)

    def meant(self, letters: str) -> dict[str, float]:
        """Each other beginning of a word, with the cost of the slip."""
        costs: dict[str, float] = {}
        for place in range(len(letters)):
            extra = _AT_FIRST_LETTER if place == 0 else 0
            for variant, cost in self._at(letters, place):
                if variant not in costs or cost + extra < costs[variant]:
                    costs[variant] = cost + extra
        costs.pop(letters, None)
        return costs

    def meant_by_stray_key(self, key: str, *, is_inside: bool) -> dict[str, float]:
        """What may have been meant in place of a digit or a mark, with the cost of the slip."""
        if key.isdigit():
            costs = dict.fromkeys(self._alphabet if is_inside else (), _STRAY)
            costs |= dict.fromkeys(self._below_digits[key], _NEIGHBOUR)
        else:
            # Layouts differ in which letters lie beside the marks.
            costs = dict.fromkeys(self._alphabet, _STRAY) | {"'": _FOR_APOSTROPHE}
        return costs | {"": _STRAY} if is_inside else costs

    def _at(self, letters: str, place: int) -> Iterator[tuple[str, float]]:
        start, letter, rest = letters[:place], letters[place], letters[place + 1 :]
        near = self._neighbours.get(letter, set())
        yield from ((start + other + rest, _NEIGHBOUR) for other in near)
        if rest:
            yield start + rest[0] + letter + rest[1:], _SWAP
        if len(letters) < 3:
            return
        beside = {start[-1:], rest[:1]}
        stray = _DOUBLING if letter in beside else _STRAY_NEIGHBOUR if beside & near else _STRAY
        yield start + rest, stray
        for other in self._alphabet:
            yield start + other + letter + rest, _DOUBLING if other == letter else _DROPPED
            if letter in _VOWELS and other in _VOWELS:
                yield start + other + rest, _OTHER_VOWEL
            elif len(letters) >= _SHORTEST_FOR_ANY_SLIP:
                yield start + other + rest, _OTHER_LETTER
