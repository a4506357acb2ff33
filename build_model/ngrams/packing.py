"""Converting between rows and the packed levels of the model file."""

from collections.abc import Iterable

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.ngrams.rows import Rows
from textnext_desktop.model.tables import Level, Packed, Tables, score_codes, word_shift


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


def unpack_levels(tables: Tables) -> list[Rows]:
    shift = word_shift(len(tables.lexicon))
    low_bits = (1 << shift) - 1
    return [
        Rows(
            context_parents=_groups(level.context_starts),
            context_words=(level.contexts >> shift).astype(np.int32),
            backoffs=score_codes(level.backoff_range, shift)[level.contexts & low_bits],
            contexts=_groups(level.follower_starts),
            words=(level.followers >> shift).astype(np.int32),
            scores=score_codes(level.score_range, shift)[level.followers & low_bits],
            recased=level.followers & low_bits > low_bits // 2,
        )
        for level in tables.levels
    ]


def _packed(words: Ints, values: Floats, shift: int) -> tuple[Packed, tuple[float, float]]:
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    codes = np.rint((values - low) * (((1 << (shift - 1)) - 1) / ((high - low) or 1)))
    return words.astype(np.uint32) << shift | codes.astype(np.uint32), (low, high)


def _starts(groups: Ints, group_count: int) -> Packed:
    return np.cumsum(np.bincount(groups + 1, minlength=group_count + 1), dtype=np.uint32)


def _groups(starts: Packed) -> Ints:
    return np.repeat(np.arange(len(starts) - 1, dtype=np.int32), np.diff(starts))
