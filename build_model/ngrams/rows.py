"""A scored model as plain columns: the form in which it is filtered, packed and exchanged."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from build_model.arrays import Flags, Floats, Ints
from build_model.ngrams.grams import Scored, Shard


@dataclass(frozen=True)
class Rows:
    """One order. Contexts and followers are each sorted by their group, and then by word."""

    context_parents: Ints
    context_words: Ints
    backoffs: Floats
    contexts: Ints
    words: Ints
    scores: Floats
    recased: Flags


def rows_of(shard: Shard, scored: list[Scored]) -> list[Rows]:
    orders = [
        Rows(
            context_parents=grams.context_parents,
            context_words=grams.context_words,
            backoffs=backoffs.astype(np.float32),
            contexts=grams.contexts,
            words=grams.words,
            scores=scores.astype(np.float32),
            recased=grams.recased,
        )
        for grams, (scores, backoffs) in zip(shard, scored, strict=True)
    ]
    return keep_followers(orders, [~np.isnan(rows.scores) for rows in orders])


def keep_followers(orders: list[Rows], wanted: list[Flags]) -> list[Rows]:
    """The wanted n-grams, with their contexts and those contexts' suffixes."""
    kept: list[Rows] = []
    for rows, keep in zip(orders[::-1], wanted[::-1], strict=True):
        used = np.zeros(len(rows.context_words), np.bool_)
        used[rows.contexts[keep]] = True
        if kept:
            used[kept[0].context_parents] = True
        renumbered = np.cumsum(used, dtype=np.int32) - 1
        if kept:
            kept[0] = replace(kept[0], context_parents=renumbered[kept[0].context_parents])
        contexts = (rows.context_parents[used], rows.context_words[used], rows.backoffs[used])
        followers = (rows.words[keep], rows.scores[keep], rows.recased[keep])
        kept.insert(0, Rows(*contexts, renumbered[rows.contexts[keep]], *followers))
    return kept


def join_shards(shards: Iterable[list[Rows]], order: int) -> Iterator[Rows]:
    parts: list[list[Rows]] = [[] for _ in range(order - 1)]
    contexts_before = [0] * order
    for orders in shards:
        for depth, rows in enumerate(orders):
            parents = rows.context_parents + contexts_before[depth]
            contexts = rows.contexts + contexts_before[depth + 1]
            parts[depth].append(replace(rows, context_parents=parents, contexts=contexts))
        for depth, rows in enumerate(orders):
            contexts_before[depth + 1] += len(rows.context_words)
    while parts:
        columns = zip(*(vars(part).values() for part in parts.pop(0)), strict=True)
        yield Rows(*map(np.concatenate, columns))


def spell_contexts(orders: list[Rows]) -> Iterator[Ints]:
    """For each order, a matrix of its contexts' word ids, in reading order."""
    spelled: Ints = np.zeros((1, 0), np.int32)
    for rows in orders:
        spelled = np.column_stack([rows.context_words, spelled[rows.context_parents]])
        yield spelled
