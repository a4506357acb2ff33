"""The longest known context answers first; shorter ones only fill up the list."""

import numpy as np

from build_model.arrays import Flags, Floats, places_in_groups
from build_model.methods.method import frequency_scores
from build_model.ngrams.counting import Counts
from build_model.ngrams.grams import Grams, Scored, Shard
from build_model.recipe import Ngrams

# score(w | h) = -log10(rank of w after h). This backoff weight is below the score of any rank.
_BELOW_ANY_RANK = -7.0


class LongestMatch:
    gives_probabilities = False

    def __init__(self, counts: Counts, offered: Flags, rules: Ngrams) -> None:
        self._word_counts, self._offered, self._rules = counts.word_counts, offered, rules
        self.word_scores = frequency_scores(counts.word_counts, counts.word_counts.sum())

    def score(self, shard: Shard) -> list[Scored]:
        return [
            (self._rank_scores(grams), np.full(len(grams.context_words), _BELOW_ANY_RANK))
            for grams in shard
        ]

    def importance(self, shard: Shard) -> list[Floats]:
        return [np.where(np.isnan(self._rank_scores(grams)), 0, grams.counts) for grams in shard]

    def _rank_scores(self, grams: Grams) -> Floats:
        """Minus log10 of each follower's rank by count. The word's own count breaks ties."""
        usable = self._offered[grams.words]
        usable &= grams.context_counts[grams.contexts] >= self._rules.threshold
        if self._rules.method == "per-source":
            usable &= grams.source_best
        rows = np.flatnonzero(usable)
        contexts = grams.contexts[rows]
        word_counts = self._word_counts[grams.words[rows]]
        rows = rows[np.lexsort((-word_counts, -grams.counts[rows], contexts))]
        ranks = places_in_groups(np.bincount(contexts)) + 1
        listed = ranks <= (self._rules.predictions or np.inf)
        scores = np.full(len(usable), np.nan)
        scores[rows[listed]] = -np.log10(ranks[listed])
        return scores
