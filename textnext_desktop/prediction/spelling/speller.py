"""Corrections: the words that may have been meant by a misspelling."""

from functools import cached_property, lru_cache

import numpy as np

from textnext_desktop.model.lexicon import key_range
from textnext_desktop.model.tables import Scores, Tables
from textnext_desktop.prediction.spelling.error_model import ErrorModel
from textnext_desktop.prediction.spelling.similarity import Similarity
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


class Speller:
    def __init__(self, tables: Tables, language: Language) -> None:
        self._tables, self._language = tables, language
        self.out_of_context = tables.word_scores - np.float32(_OUT_OF_CONTEXT)
        self.use_layout(language.keyboard)

    def use_layout(self, layout: str) -> None:
        self.layout, self.error_model = layout, ErrorModel(layout)
        # The same first letters are typed again and again.
        self._one_slip_away = lru_cache(maxsize=512)(self._find_one_slip_away)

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

    def prepare(self) -> None:
        _ = self.similarity, self._mark_costs

    def _find_one_slip_away(self, letters: str) -> list[tuple[range, range, float]]:
        """For each slip: the words that begin as meant, those that end there too, and its cost."""
        keys = self._tables.lexicon.keys
        # The letters may be right, and only an accent or an apostrophe wrong.
        meant = self.error_model.meant(letters) | {letters: _WRONG_MARK}
        return [
            (begun, key_range(keys, beginning, "\1"), cost)
            for beginning, cost in meant.items()
            if (begun := key_range(keys, beginning))
        ]

    def _costs(self, letters: str, scores: Scores, if_unfinished: float) -> Scores:
        """The cost of every word; infinite for most."""
        costs = np.full(len(scores), np.inf, np.float32)
        for begun, whole, cost in self._one_slip_away(letters):
            for span, price in ((begun, cost + _UNFINISHED + if_unfinished), (whole, cost)):
                if len(part := costs[span.start : span.stop]):
                    np.minimum(part, price, out=part)
        if len(letters) >= _SHORTEST_BY_SIMILARITY:
            words, prices = self.similarity.similar(letters, scores, if_unfinished)
            costs[words] = np.minimum(costs[words], prices)
        costs += self._mark_costs
        return costs

    def corrections(self, letters: str, scores: Scores, *, is_finished: bool) -> Scores:
        """Every word's score as a correction of these letters. It overwrites `scores`."""
        np.maximum(scores, self.out_of_context, out=scores)
        costs = self._costs(letters, scores, _ABANDONED * is_finished)
        scores *= 1 - _LEAN
        scores += _LEAN * _MIDDLING_SCORE
        scores -= costs
        return scores

    def likeliest_meant(self, letters: str) -> tuple[int, float]:
        """The best correction of a finished word, whatever its context, and its score."""
        scores = self.corrections(letters, self._tables.word_scores.copy(), is_finished=True)
        scores[~self._tables.lexicon.offered] = -np.inf
        return int(scores.argmax()), float(scores.max())
