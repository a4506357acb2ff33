"""An edit distance in which any group of letters may stand for another (Brill and Moore 2000)."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from textnext_desktop.model.tables import Scores
from textnext_desktop.prediction.spelling.rules import SpellingRules
from textnext_desktop.text.key_layout import neighbours
from textnext_desktop.text.spelling import bare

# The costs of the slips that every language has. resources/spelling has each one's own.
_OTHER_LETTER = 3.8
_NEIGHBOUR = 3.1
_OTHER_VOWEL = 2.3
_SWAP = 2.3
_NO_ACCENT, _WRONG_ACCENT = 0.5, 1.2
_AT_FIRST_LETTER = 0.9
_UNDOUBLED, _DOUBLED = 1.3, 1.8
_DROPPED = {"vowel": 2.0, "consonant": 2.4, "'": 0.8}
_STRAY = {"vowel": 2.7, "consonant": 3.2, "'": 1.8}
_RARE, _NEVER = 2.5, 50.0


class EditCosts:
    def __init__(self, rules: SpellingRules, layout: str) -> None:
        letters, edits = rules.letters, list(_edits(rules, layout))
        spellings = {spelling for edit in edits for spelling in edit[:2]}
        # Letters get the lowest ids. 0 stands for all that no rule names.
        parts = {spelling[:end] for spelling in spellings for end in range(1, len(spelling) + 1)}
        self._ids = {part: n for n, part in enumerate(sorted(sorted(parts), key=len), start=1)}
        self._longest = max(map(len, parts))
        size = len(parts) + 1
        self._extended = np.zeros((size, sum(len(part) == 1 for part in parts) + 1), np.intp)
        for part in parts:
            if part[1:]:
                self._extended[self._ids[part[:-1]], self._ids[part[-1]]] = self._ids[part]
        self._costs = np.full((size, size), _NEVER, np.float32)
        for typed, meant, cost in sorted(edits, key=lambda edit: -edit[2]):
            self._costs[self._ids[typed], self._ids[meant]] = cost
        self._usual: dict[str, list[str]] = {}
        for typed, meant, cost in edits:
            if 0 < cost < _RARE:
                self._usual.setdefault(typed, []).append(meant)
        self._dropped, self._stray = np.full((2, size), _NEVER, np.float32)
        for letter in letters:
            kind = "vowel" if letter in rules.vowels else "consonant"
            self._dropped[self._ids[letter]] = _DROPPED.get(letter, _DROPPED[kind])
            self._stray[self._ids[letter]] = _STRAY.get(letter, _STRAY[kind])

    def one_change_from(self, typed: str) -> Iterator[str]:
        """What may have been meant, if one of the usual changes was made."""
        typed = f"^{typed}$"
        for start in range(len(typed)):
            for end in range(start + 1, len(typed) + 1):
                if (part := typed[start:end]) not in self._ids:
                    break
                for meant in self._usual.get(part, ()):
                    yield (typed[:start] + meant + typed[end:])[1:-1]

    def costs(self, typed: str, meant: Sequence[str]) -> Scores:
        """-log10 P(typed | word) for each word. They all share one table of partial costs."""
        typed, width = f"^{typed}$", max(map(len, meant)) + 2
        padded = "".join(f"^{word}$".ljust(width) for word in meant)
        letters = np.array([self._ids.get(c, 0) for c in padded]).reshape(-1, width).T.copy()
        # parts[n][j] is the id of each word's n + 1 letters from place j on.
        parts = [letters]
        for length in range(1, min(self._longest, width)):
            parts.append(self._extended[parts[-1][:-1], letters[length:]])
        dropped = np.zeros((width + 1, len(meant)), np.float32)
        np.cumsum(self._dropped[letters], axis=0, out=dropped[1:])
        dropped[2:] += _AT_FIRST_LETTER
        rows, ids = [dropped], [self._ids.get(letter, 0) for letter in typed]
        for end, letter in enumerate(ids, start=1):
            row = rows[-1] + (self._stray[letter] + _AT_FIRST_LETTER * (end == 2))
            for start in range(max(end - self._longest, 0), end):
                if part := self._ids.get(typed[start:end]):
                    for length, others in enumerate(parts, start=1):
                        changed = rows[start][:-length] + self._costs[part].take(others)
                        np.minimum(row[length:], changed, out=row[length:])
            if end > 1:
                is_swap = (letters[:-1] == letter) & (letters[1:] == ids[end - 2])
                np.minimum(row[2:], rows[-2][:-2] + _SWAP, out=row[2:], where=is_swap)
            rows.append(np.minimum.accumulate(row - dropped) + dropped)
        costs: Scores = rows[-1][[len(word) + 2 for word in meant], np.arange(len(meant))]
        # Or rounding would make a word's cost depend on the other words.
        return costs.round(2)


def _edits(rules: SpellingRules, layout: str) -> Iterator[tuple[str, str, float]]:
    """What is typed, what was meant, and the cost."""
    letters, near = rules.letters, neighbours(layout)
    yield from ((letter, letter, 0) for letter in f"^{letters}$")
    for one, other in permutations(letters, 2):
        yield one, other, _NEIGHBOUR if other in near.get(one, ()) else _OTHER_LETTER
    yield from ((*pair, _OTHER_VOWEL) for pair in permutations(rules.vowels, 2))
    for accented in (letter for letter in letters if letter != bare(letter) != ""):
        for other in dict.fromkeys([bare(accented), *letters.replace(accented, "")]):
            if other == bare(accented):
                yield from ((other, accented, _NO_ACCENT), (accented, other, _WRONG_ACCENT))
            elif bare(other) == bare(accented):
                yield other, accented, _WRONG_ACCENT
    for letter in letters:
        yield letter, 2 * letter, _UNDOUBLED
        yield 2 * letter, letter, _DOUBLED
    for rule in rules.alike:
        for group in rule["groups"]:
            yield from ((*pair, rule["cost"]) for pair in permutations(group.split(), 2))
    for rule in rules.one_way:
        yield from ((*pair.split(), rule["cost"]) for pair in rule["pairs"])
