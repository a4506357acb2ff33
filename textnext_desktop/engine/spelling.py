"""Spelling help: each word's odds here, less the cost of having typed it as it was typed."""

from functools import cached_property

import numpy as np

from textnext_desktop.engine.likeness import Likeness
from textnext_desktop.engine.slips import Slips
from textnext_desktop.model.lexicon import key_range
from textnext_desktop.model.tables import Scores, Tables
from textnext_desktop.text.language import Language

SHORTEST_CORRECTED = 2
_SHORTEST_BY_LIKENESS = 3
P = dict(marks=1.5, unfinished=0.8, floor=0.7, slip=0, flat=0.1)


class Speller:
    def __init__(self, tables: Tables, language: Language) -> None:
        self._tables, self._language = tables, language
        self.use_layout(language.keyboard)

    def use_layout(self, layout: str) -> None:
        self._slips = Slips(layout)

    @cached_property
    def likeness(self) -> Likeness:
        """It takes a tenth of a second to make, which the first suggestion need not wait."""
        return Likeness(self._tables, self._language)

    def prepare(self) -> None:
        _ = self.likeness

    def costs(self, letters: str, scores: Scores) -> Scores:
        """For every word; infinite for most."""
        keys = self._tables.lexicon.keys
        costs = np.full(len(keys), np.inf, np.float32)
        # The letters may be right, and only an accent or an apostrophe wrong.
        meant = self._slips.meant(letters) | {letters: P["marks"]}
        for beginning, cost in meant.items():
            if begun := key_range(keys, beginning):
                whole = self._tables.lexicon.spellings(beginning)
                for span, price in (
                    (begun, cost + P["slip"] + P["unfinished"]),
                    (whole, cost + P["slip"]),
                ):
                    part = costs[span.start : span.stop]
                    np.minimum(part, price, out=part)
        if len(letters) >= _SHORTEST_BY_LIKENESS:
            words, prices = self.likeness.alike(letters, scores)
            costs[words] = np.minimum(costs[words], prices)
        return costs

    def corrections(self, letters: str, scores: Scores) -> Scores:
        # A word that the context speaks against may still be the one that was meant.
        scores = np.maximum(scores, self._tables.word_scores - P["floor"])
        scores -= self.costs(letters, scores) + P["flat"] * (scores + 4)
        return scores
