"""A model's tokens, ordered so that all the completions of a prefix are adjacent."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.text.case_rules import DEFAULT_CASE, CaseRules
from textnext_desktop.text.spelling import bare, fold

LAST_CHARACTER = "\U0010ffff"
_MOST_REMEMBERED = 8192


def sort_key(form: str) -> str:
    """The bare letters, and then the spelling if it differs from them."""
    folded = fold(form)
    letters = bare(folded)
    return letters if letters == folded else f"{letters}\0{folded}"


def key_range(keys: list[str], letters: str, limit: str = LAST_CHARACTER) -> range:
    """Where sorted keys begin with these letters, and go on with less than `limit`."""
    first = bisect_left(keys, letters)
    if first == len(keys) or not keys[first].startswith(letters):
        return range(first, first)
    return range(first, bisect_left(keys, letters + limit, first))


@dataclass(frozen=True)
class Lexicon:
    keys: list[str]
    """Each token's `sort_key`, in order. Its index is its id."""
    forms: list[str]
    """Each token in its usual casing."""
    other_forms: list[str]
    """The second casing of words that have one (US for us, New for new), or nothing."""
    capital_share: NDArray[np.float32]
    """How often a word begins with a capital inside a sentence."""
    offered: NDArray[np.bool_]
    case: CaseRules = DEFAULT_CASE
    """The pairs of letters that its keys were made with."""
    joins_words: bool = False
    """Whether it has words with a middle dot or a zero-width joiner inside."""
    _found: dict[str, int] = field(default_factory=dict, init=False, repr=False, compare=False)
    """Tokens found lately. Those that the model lacks may be private, and are not held."""

    def __len__(self) -> int:
        return len(self.forms)

    def find(self, token: str) -> int | None:
        if (index := self._found.get(token)) is None:
            is_own_key = token.isascii() and token.isalpha() and token.islower()
            key = token if is_own_key else sort_key(self.case.lower(token))
            index = bisect_left(self.keys, key)
            if index == len(self.keys) or self.keys[index] != key:
                return None
            if len(self._found) >= _MOST_REMEMBERED:
                self._found.clear()
            self._found[token] = index
        return index

    def letters(self, word: int) -> str:
        """The word in small letters, without accents, apostrophes and hyphens."""
        return self.keys[word].partition("\0")[0]

    def find_all(self, tokens: Iterable[str]) -> list[int]:
        """The ids of those that the lexicon has."""
        return [index for index in map(self.find, tokens) if index is not None]

    def completions(self, typed: str) -> range:
        """The tokens that begin with these letters, whatever their accents and apostrophes."""
        return key_range(self.keys, bare(self.case.fold(typed)))

    def spellings(self, word: str) -> range:
        """The tokens that differ from this one at most in accents and apostrophes."""
        return key_range(self.keys, bare(self.case.fold(word)), "\1")
