"""Corrections: the words that may have been meant by a misspelling."""

import math
from bisect import bisect_left
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from textnext_desktop.model.lexicon import LAST_CHARACTER
from textnext_desktop.model.tables import Scores, Tables, WordIds
from textnext_desktop.prediction.spelling.error_model import ErrorModel
from textnext_desktop.prediction.spelling.similarity import LEAST_COST, Similarity
from textnext_desktop.text.language import Language

SHORTEST_CORRECTED = 2
_SHORTEST_BY_SIMILARITY = 3
# A noisy channel (Kernighan, Church and Gale 1990), with the costs tuned here:
#     score(w) = (1 - _LEAN) * prior + _LEAN * _MIDDLING_SCORE - cost, cost = -log P(typed | w)
#     prior    = max(log P(w | h), log P(w) - _OUT_OF_CONTEXT)
# The prior is flattened, since rare words are misspelled more than common ones.
_LEAN, _MIDDLING_SCORE = 0.2, -4
_OUT_OF_CONTEXT = 0.2
_WRONG_MARK = 1.7
_UNFINISHED = 1.5
_ABANDONED = 1.5
_ADDED_MARK = 0.5
_ROUNDING = 1e-3


class _Slips(NamedTuple):
    """What may have been meant, if one key went wrong."""

    words: WordIds
    costs: Scores
    beginnings: list[tuple[int, int, float, float]]
    """The first and the end of the words that begin so, the cost, and their best out of context."""


class Speller:
    def __init__(self, tables: Tables, language: Language) -> None:
        self._tables, self._language = tables, language
        self.out_of_context = tables.word_scores - np.float32(_OUT_OF_CONTEXT)
        self.use_layout(language.keyboard)

    def use_layout(self, layout: str) -> None:
        self.layout, self.error_model = layout, ErrorModel(layout)
        # The same first letters are typed again and again.
        self._one_slip_away = lru_cache(maxsize=1024)(self._find_one_slip_away)

    @cached_property
    def similarity(self) -> Similarity:
        """It takes a tenth of a second to make, which the first suggestion need not wait."""
        return Similarity(self._tables, self._language)

    @cached_property
    def _mark_costs(self) -> Scores:
        """A possessive or a hyphenated word is a further step from what was typed."""
        possessive = self._language.possessive or "-"
        lexicon = self._tables.lexicon
        is_marked = np.array(["-" in form or form.endswith(possessive) for form in lexicon.forms])
        is_rare = self._tables.word_scores < _MIDDLING_SCORE
        return np.where(is_marked & is_rare, _ADDED_MARK, 0).astype(np.float32)

    def drop_typed_letters(self) -> None:
        self._one_slip_away.cache_clear()

    def prepare(self) -> None:
        _ = self.similarity, self._mark_costs

    def _find_one_slip_away(self, letters: str) -> _Slips:
        keys, words, beginnings = self._tables.lexicon.keys, dict[int, float](), []
        last = len(keys) - 1
        # The letters may be right, and only an accent or an apostrophe wrong.
        meant = self.error_model.meant(letters) | {letters: _WRONG_MARK}
        for beginning, cost in meant.items():
            # Hardly any begins a word, so this is asked before a whole key_range.
            first = bisect_left(keys, beginning, 0, last)
            if keys[first].startswith(beginning):
                end = bisect_left(keys, beginning + LAST_CHARACTER, first)
                best = _highest(self.out_of_context[first:end])
                beginnings.append((first, end, cost + _UNFINISHED, best))
                for word in range(first, bisect_left(keys, f"{beginning}\1", first, end)):
                    words[word] = cost
        return _Slips(
            np.fromiter(words, np.intp), np.fromiter(words.values(), np.float32), beginnings
        )

    def corrections(
        self, letters: str, scores: Scores, least: float = -math.inf, *, is_finished: bool
    ) -> tuple[WordIds, Scores]:
        """The words that may have been meant, and their scores. A word may come several times.

        Those that cannot reach `least` may be left out.
        """
        if_unfinished, kept = _ABANDONED * is_finished, 1 - _LEAN
        needed = least - _LEAN * _MIDDLING_SCORE - _ROUNDING

        def priors(words: slice | WordIds) -> Scores:
            found: Scores = np.maximum(scores[words], self.out_of_context[words])
            return found

        words, costs, beginnings = self._one_slip_away(letters)
        more = [
            (np.arange(first, end), np.full(end - first, cost + if_unfinished, np.float32))
            for first, end, cost, best in beginnings
            if kept * max(best, _highest(scores[first:end])) - cost - if_unfinished >= needed
        ]
        if len(letters) >= _SHORTEST_BY_SIMILARITY:
            least_prior = (needed + LEAST_COST) / kept
            more.append(self.similarity.similar(letters, priors, least_prior, if_unfinished))
        if more:
            words, costs = map(np.concatenate, zip((words, costs), *more, strict=True))
        return words, priors(words) * kept + _LEAN * _MIDDLING_SCORE - (
            costs + self._mark_costs[words]
        )

    def likeliest_meant(self, letters: str) -> tuple[int, float]:
        """The best correction of a finished word, whatever its context, and its score."""
        words, scores = self.corrections(letters, self._tables.word_scores, is_finished=True)
        scores[~self._tables.lexicon.offered[words]] = -np.inf
        return (int(words[scores.argmax()]), float(scores.max())) if len(words) else (0, -math.inf)


def _highest(scores: Scores) -> float:
    """For a short array, `max` takes several times as long."""
    return scores.item(scores.argmax())
