"""The interface of an estimation method."""

from typing import Protocol

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.ngrams.grams import Scored, Shard

NEVER = -99.0
"""The score of what cannot come next, such as a sentence's start."""


class Method(Protocol):
    word_scores: Floats
    gives_probabilities: bool

    def score(self, shard: Shard) -> list[Scored]:
        """The scores and backoff weights of each order. The shard may be pruned."""

    def importance(self, shard: Shard) -> list[Floats]:
        """For each n-gram, how much the model would lose if it were pruned."""


def frequency_scores(counts: Floats | Ints, total: float) -> Floats:
    with np.errstate(divide="ignore"):
        return np.maximum(np.log10(counts / total), NEVER)
