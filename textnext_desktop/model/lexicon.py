"""A model's tokens, ordered so that all the completions of a prefix are adjacent."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.text.spelling import bare, fold

_LAST_CHARACTER = "\U0010ffff"


def sort_key(form: str) -> str:
    folded = fold(form)
    return f"{bare(folded)}\0{folded}"


@dataclass(frozen=True)
class Lexicon:
    forms: list[str]
    """Each token in its usual casing, in `sort_key` order. Its index is its id."""
    other_forms: dict[int, str]
    """The second casing of words that have one: US for us, New for new."""
    capital_share: NDArray[np.float32]
    """How often a word begins with a capital inside a sentence."""
    offered: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.forms)

    def find(self, token: str) -> int | None:
        key = sort_key(token)
        index = bisect_left(self.forms, key, key=sort_key)
        return index if index < len(self) and sort_key(self.forms[index]) == key else None

    def completions(self, typed: str) -> range:
        """The tokens that begin with these letters, whatever their accents and apostrophes."""
        return self._keys_starting(bare(fold(typed)))

    def spellings(self, word: str) -> range:
        """The tokens that differ from this one at most in accents and apostrophes."""
        return self._keys_starting(bare(fold(word)) + "\0")

    def _keys_starting(self, prefix: str) -> range:
        if not prefix:
            return range(len(self))
        first = bisect_left(self.forms, prefix, key=sort_key)
        return range(first, bisect_left(self.forms, prefix + _LAST_CHARACTER, first, key=sort_key))
