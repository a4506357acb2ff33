"""Interpolated modified Kneser-Ney (Chen and Goodman, 1998), stored in backoff form.

    P(w | h) = (a(hw) - D(a(hw))) / a(h) + backoff(h) * P(w | h without its first word)

a(hw) is the adjusted count, and a(h) its sum over w. backoff(h) is 1 less the first terms of the
n-grams that are kept, so a pruned model still sums to one. Below order 1, P is uniform.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.methods.method import NEVER
from build_model.ngrams.counting import Counts
from build_model.ngrams.grams import Scored, Shard

# D(c) = c - (c + 1) Y N(c + 1) / N(c) for c = 1, 2 and 3 or more, with Y = N(1) / (N(1) + 2 N(2)).
# N(c) is how many n-grams have the count c. These stand in where an N is 0 or a D is not positive.
_SMALL_TEXT_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


@dataclass(frozen=True)
class _Estimate:
    own: Floats
    """The first term of P."""
    lower: Floats
    probabilities: Floats
    backoffs: Floats


class KneserNey:
    gives_probabilities = True

    def __init__(self, counts: Counts, start: int, outside: Floats | None = None) -> None:
        """`outside` is the part of the words' probabilities that does not come from the text."""
        self._discounts = [_discounts(tally) for tally in counts.counts_of_adjusted]
        own = self._discounted(counts.word_adjusted, 1) / counts.word_adjusted.sum()
        self._word_probabilities = own + (1 - own.sum()) / (len(own) - 1)
        if outside is not None:
            self._word_probabilities = self._word_probabilities * (1 - outside.sum()) + outside
        self.word_scores: Floats = np.log10(self._word_probabilities)
        self.word_scores[start] = NEVER

    def score(self, shard: Shard) -> list[Scored]:
        return [(np.log10(e.probabilities), np.log10(e.backoffs)) for e in self._estimates(shard)]

    def importance(self, shard: Shard) -> list[Floats]:
        """Entropy pruning (Stolcke, 1998): a(h) * KL(P(. | h), the same with hw dropped)."""
        losses = []
        for grams, estimate in zip(shard, self._estimates(shard), strict=True):
            backoff = estimate.backoffs[grams.contexts]
            wider_backoff = backoff + estimate.own
            kept = estimate.probabilities
            loss = kept * np.log(kept / (wider_backoff * estimate.lower))
            loss += backoff * (1 - estimate.lower) * np.log(backoff / wider_backoff)
            losses.append(loss * grams.context_adjusted[grams.contexts])
        return losses

    def _estimates(self, shard: Shard) -> Iterator[_Estimate]:
        probabilities = self._word_probabilities
        for order, grams in enumerate(shard, start=2):
            own = self._discounted(grams.adjusted, order) / grams.context_adjusted[grams.contexts]
            backoffs = 1 - grams.sum_by_context(own)
            lower = probabilities[grams.shorter]
            probabilities = own + backoffs[grams.contexts] * lower
            yield _Estimate(own, lower, probabilities, backoffs)

    def _discounted(self, adjusted: Ints, order: int) -> Floats:
        return adjusted - self._discounts[order][np.minimum(adjusted, 3)]


def _discounts(counts_of_counts: Ints) -> Floats:
    """D for counts of 0, 1, 2, and 3 or more."""
    seen = counts_of_counts[1:5].astype(float)
    if seen.all():
        counts = np.arange(1, 4)
        discounts = counts - (counts + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:-1]
        if (discounts > 0).all():
            return np.array([0, *discounts])
    return np.array(_SMALL_TEXT_DISCOUNTS)
