"""Whether a text is plainly in another language than the model's."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.model.tables import Tables
from textnext_desktop.text.language import load_language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import bare, fold

COMMON_WORDS = RESOURCES / "common_words"
REACH = 160
"""How many characters around a sentence help to tell its language."""
# Naive Bayes. A word's evidence for a language is log P(word | that) - log P(word | the model's).
# The first is Zipf's law over a list. For a word that the model lacks, the second is the chance of
# a slip, which falls with its length. The constants are tuned here.
_COMMONEST, _UNLISTED = -1.1, -5.2
_SLIP, _SLIP_A_LETTER = -3.2, -0.45
_MERELY_KNOWN = -4.0
_MOST_FROM_A_WORD, _MOST_FROM_AROUND = 3.0, 2.5
_NOT_BUILT_IN = -1.0
_ENOUGH_TO_LEAVE_ALONE, _ENOUGH_TO_OFFER = 2.2, 6.0
# Single letters are words in too many languages. Addresses and codes are in none.
_WORD = lazy_pattern(r"(?<![\w@#/.])\p{L}[\p{L}\p{M}]+(?![\w@/]|\.\w)")

_LAST_SENTENCE = lazy_pattern(r"(?r)[.!?…] |\n")

_Evidence = NDArray[np.float64]


class LanguageGuesser:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._evidence = lru_cache(maxsize=2048)(self._weigh)

    def prepare(self) -> None:
        _ = self._priors

    def is_foreign(self, sentence: str, around: str) -> bool:
        """Whether corrections would be out of place in it."""
        nearby = self._total(around).clip(-_MOST_FROM_AROUND, _MOST_FROM_AROUND)
        odds = self._total(sentence) + nearby + self._priors
        return bool(odds.max() >= _ENOUGH_TO_LEAVE_ALONE)

    def ends_foreign(self, before: str) -> bool:
        """The same, for the sentence that this text ends in."""
        before = before[-REACH:]
        start = found.end() if (found := _LAST_SENTENCE.search(before)) else 0
        return self.is_foreign(before[start:], before[:start])

    def drop_typed_words(self) -> None:
        self._evidence.cache_clear()

    def plain_language(self, text: str) -> str:
        """The code of another language, if there is no doubt of it."""
        if not _WORD.search(text):
            return ""  # The first suggestion need not wait for the lists.
        odds = self._total(text) + self._priors
        return list(self._ranks)[odds.argmax()] if odds.max() >= _ENOUGH_TO_OFFER else ""

    @cached_property
    def _ranks(self) -> dict[str, dict[str, int]]:
        """For each language, each common word's."""
        lists = {
            path.stem: path.read_text(encoding="utf-8").splitlines()[-1].split()
            for path in sorted(COMMON_WORDS.glob("*.txt"))
        }
        ranks = list(range(1, max(map(len, lists.values())) + 1))
        return {code: dict(zip(words, ranks, strict=False)) for code, words in lists.items()}

    @cached_property
    def _priors(self) -> _Evidence:
        own = self._tables.language
        priors = (0 if load_language(code).model else _NOT_BUILT_IN for code in self._ranks)
        return np.where([code == own for code in self._ranks], -np.inf, list(priors))

    def _total(self, text: str) -> _Evidence:
        # A word that is said again, as in "la la la", is no new evidence.
        words = dict.fromkeys(_WORD.findall(text.lower()))
        return sum(map(self._evidence, words), np.zeros(len(self._ranks)))

    def _weigh(self, word: str) -> _Evidence:
        letters = bare(fold(word))
        listed = {
            code: _COMMONEST - math.log10(ranks[letters])
            for code, ranks in self._ranks.items()
            if letters in ranks
        }
        slip = _SLIP + _SLIP_A_LETTER * len(letters)
        own = max(slip, listed.get(self._tables.language, slip), *self._known_scores(word))
        scores = [listed.get(code, min(own, _UNLISTED)) for code in self._ranks]
        evidence: _Evidence = np.array(scores) - own
        return evidence.clip(-_MOST_FROM_A_WORD, _MOST_FROM_A_WORD)

    def _known_scores(self, word: str) -> Iterable[float]:
        tables = self._tables
        for known in tables.lexicon.spellings(word):
            yield tables.word_scores.item(known) if tables.has_probabilities else _MERELY_KNOWN
