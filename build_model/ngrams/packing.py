"""Scored shards to the packed levels of the model file."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from build_model.arrays import Flags, Floats, Ints
from build_model.ngrams.grams import Scored, Shard
from textnext_desktop.model.tables import Level, Packed, word_shift


@dataclass(frozen=True)
class Rows:
    """One order of a model, unpacked. Contexts and followers are each sorted by group and word."""

    context_parents: Ints
    context_words: Ints
    backoffs: Floats
    contexts: Ints
    words: Ints
    scores: Floats
    recased: Flags


def pack_shards(
    scored_shards: Iterable[tuple[Shard, list[Scored]]], order: int, lexicon_size: int
) -> tuple[Level, ...]:
    parts: list[list[Rows]] = [[] for _ in range(order - 1)]
    contexts_before = [0] * order
    for shard, scored in scored_shards:
        for depth, (grams, values) in enumerate(zip(shard, scored, strict=True)):
            parts[depth].append(
                Rows(
                    context_parents=grams.context_parents + contexts_before[depth],
                    context_words=grams.context_words,
                    backoffs=values.backoffs.astype(np.float32),
                    contexts=grams.contexts + contexts_before[depth + 1],
                    words=grams.words,
                    scores=values.scores.astype(np.float32),
                    recased=grams.recased,
                )
            )
        for depth, grams in enumerate(shard):
            contexts_before[depth + 1] += len(grams.context_words)
    return pack_levels(map(_joined, parts), lexicon_size)


def pack_levels(orders: Iterable[Rows], lexicon_size: int) -> tuple[Level, ...]:
    shift = word_shift(lexicon_size)
    levels = []
    parent_count = 1
    for rows in orders:
        contexts, backoff_range = _packed(rows.context_words, rows.backoffs, shift)
        followers, score_range = _packed(rows.words, rows.scores, shift)
        followers[rows.recased] |= 1 << (shift - 1)
        levels.append(
            Level(
                contexts=contexts,
                context_starts=_starts(rows.context_parents, parent_count),
                followers=followers,
                follower_starts=_starts(rows.contexts, len(contexts)),
                backoff_range=backoff_range,
                score_range=score_range,
            )
        )
        parent_count = len(contexts)
    return tuple(levels)


def _joined(parts: list[Rows]) -> Rows:
    columns = zip(*(vars(part).values() for part in parts), strict=True)
    return Rows(*map(np.concatenate, columns))


def _packed(words: Ints, values: Floats, shift: int) -> tuple[Packed, tuple[float, float]]:
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    codes = np.rint((values - low) * (((1 << (shift - 1)) - 1) / ((high - low) or 1)))
    return words.astype(np.uint32) << shift | codes.astype(np.uint32), (low, high)


def _starts(groups: Ints, group_count: int) -> Packed:
    return np.cumsum(np.bincount(groups + 1, minlength=group_count + 1), dtype=np.uint32)
