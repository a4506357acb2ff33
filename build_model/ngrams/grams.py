"""N-grams in memory, between counting and packing.

A shard holds all the n-grams whose context ends in one range of words. Shortening a context from
the left never leaves the shard, so each shard is estimated and pruned on its own.
"""

from dataclasses import dataclass

import numpy as np

from build_model.arrays import Flags, Floats, Ints

WORD_BITS = 21
WORD_MASK = (1 << WORD_BITS) - 1


@dataclass(frozen=True)
class Grams:
    """The n-grams of one order, sorted by context and then by word."""

    context_parents: Ints
    """The context without its earliest word: an index into the order below."""
    context_words: Ints
    """The earliest word."""
    context_counts: Ints
    """Like `context_adjusted`, a sum over all followers, those that were dropped too."""
    context_adjusted: Ints
    contexts: Ints
    words: Ints
    shorter: Ints
    """The n-gram without its earliest word: an index into the order below."""
    counts: Ints
    adjusted: Ints
    """Kneser-Ney's count: how many different words were seen before the n-gram."""
    recased: Flags
    source_best: Flags
    """Whether it is some source's best word for its context. Counted for `per-source` alone."""

    def sum_by_context(self, values: Floats) -> Floats:
        return np.bincount(self.contexts, values, len(self.context_words)).astype(np.float64)


Shard = list[Grams]
"""From order 2 up."""


Scored = tuple[Floats, Floats]
"""One order's scores and backoff weights, as base-10 logarithms. NaN leaves an n-gram out."""


def select(shard: Shard, wanted: list[Flags]) -> Shard:
    """Keep some n-grams. With each one, its shorter n-gram must be wanted too."""
    selected = []
    new_parent: Ints | None = None
    new_shorter: Ints | None = None
    for grams, keep in zip(shard, wanted, strict=True):
        used = np.zeros(len(grams.context_words), np.bool_)
        used[grams.contexts[keep]] = True
        new_context = np.cumsum(used, dtype=np.int32) - 1
        parents, shorter = grams.context_parents[used], grams.shorter[keep]
        selected.append(
            Grams(
                context_parents=parents if new_parent is None else new_parent[parents],
                context_words=grams.context_words[used],
                context_counts=grams.context_counts[used],
                context_adjusted=grams.context_adjusted[used],
                contexts=new_context[grams.contexts[keep]],
                words=grams.words[keep],
                shorter=shorter if new_shorter is None else new_shorter[shorter],
                counts=grams.counts[keep],
                adjusted=grams.adjusted[keep],
                recased=grams.recased[keep],
                source_best=grams.source_best[keep],
            )
        )
        new_parent, new_shorter = new_context, np.cumsum(keep, dtype=np.int32) - 1
    return selected
