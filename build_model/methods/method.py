"""What pruning and packing ask of a way of estimating."""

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
        """Works on a pruned shard as on a whole one."""

    def worth(self, shard: Shard) -> list[Floats]:
        """How much the model would lose with each n-gram."""


def frequency_scores(counts: Floats | Ints, total: float) -> Floats:
    with np.errstate(divide="ignore"):
        return np.maximum(np.log10(counts / total), NEVER)
