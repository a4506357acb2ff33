"""Stupid Backoff (Brants et al., 2007) over Good-Turing counts (Good, 1953).

S(w | h) = c*(hw) / c(h) if hw was kept, and else backoff * S(w | h without its first word).
"""

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.methods.method import frequency_scores
from build_model.ngrams.counting import Counts
from build_model.ngrams.grams import Scored, Shard

# c* = (c + 1) N(c + 1) / N(c), where N(c) n-grams were seen c times. From this count on, and
# where a small text has no N(c + 1), c* = c.
_PLAIN_FROM = 10


class GoodTuring:
    gives_probabilities = False

    def __init__(self, counts: Counts, backoff: float) -> None:
        self._backoff = np.log10(backoff)
        self._counts_of_counts = counts.counts_of_counts
        words = counts.word_counts
        self.word_scores = frequency_scores(self._smoothed(words, 1), words.sum())

    def score(self, shard: Shard) -> list[Scored]:
        scored = []
        for order, grams in enumerate(shard, start=2):
            shares = self._smoothed(grams.counts, order) / grams.context_counts[grams.contexts]
            backoffs = np.full(len(grams.context_words), self._backoff)
            scored.append((np.log10(shares), backoffs))
        return scored

    def importance(self, shard: Shard) -> list[Floats]:
        return [grams.counts.astype(float) for grams in shard]

    def _smoothed(self, counts: Ints, order: int) -> Floats:
        tally = self._counts_of_counts[order]
        rare = np.minimum(counts, _PLAIN_FROM)
        smoothed = (rare + 1) * tally[rare + 1] / np.maximum(tally[rare], 1)
        return np.where((counts > 0) & (counts < _PLAIN_FROM) & (smoothed > 0), smoothed, counts)
