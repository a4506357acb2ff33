"""Pruning to a size budget, by dropping the least important n-grams."""

from collections.abc import Callable, Iterator

import numpy as np

from build_model.arrays import Flags, Floats, Ints
from build_model.errors import BuildError
from build_model.methods.method import Method
from build_model.ngrams.grams import Shard, select
from build_model.workspace import Spool, Workspace

_GRADES = 1 << 16
_LOG_IMPORTANCE_RANGE = (-8.0, 8.0)
# Predicting a comma saves no key; it only keeps the words' probabilities right.
_UNOFFERED_IMPORTANCE = 0.1
_FOLLOWER_BYTES = 4
_CONTEXT_BYTES = 4.9  # four, and its share of the compressed group sizes
_MOST_TRIES = 3
_CLOSE_ENOUGH = 0.985


def fit_budget(
    shards: Spool[Shard],
    method: Method,
    offered: Flags,
    budget: int,
    encode: Callable[[Iterator[Shard]], bytes],
    workspace: Workspace,
) -> bytes:
    grades = Spool[list[Ints]](workspace)
    cost = np.zeros(_GRADES + 1)
    for shard in workspace.track("Weighing", shards, len(shards)):
        shard_grades = _grades(shard, method.importance(shard), offered)
        grades.append(shard_grades)
        cost += _cost_by_grade(shard, shard_grades)
    cost_from = np.cumsum(cost[::-1])[::-1]

    def encoded_from(least: int) -> bytes:
        graded = workspace.track("Estimating", zip(shards, grades, strict=True), len(shards))
        return encode(select(shard, [level >= least for level in own]) for shard, own in graded)

    # Compression makes the size known only afterwards, so aim, measure and correct.
    allowance, tries = budget - 7.5 * len(offered), 0
    while True:
        least = int(np.searchsorted(-cost_from, -max(allowance, 0)))
        model = encoded_from(least)
        tries += 1
        if len(model) <= budget:
            is_whole = not cost[:least].any()
            if is_whole or len(model) > budget * _CLOSE_ENOUGH or tries >= _MOST_TRIES:
                return model
        elif not cost_from[least]:
            raise BuildError(
                f"The words alone take {len(model) / 1e6:.3f} MB, more than the size budget. "
                "Raise ngrams.megabytes or words.least_count."
            )
        allowance = cost_from[least] + budget * (1 + _CLOSE_ENOUGH) / 2 - len(model)


def _grades(shard: Shard, importances: list[Floats], offered: Flags) -> list[Ints]:
    """Quantised log importance. An n-gram ranks at least as high as any that backs off to it."""
    grades: list[Ints] = []
    for grams, importance in zip(shard, importances, strict=True):
        useful = importance * np.where(offered[grams.words], 1, _UNOFFERED_IMPORTANCE)
        scale = np.interp(
            np.log10(np.maximum(useful, 1e-30)), _LOG_IMPORTANCE_RANGE, (0, _GRADES - 1)
        )
        grades.append(scale.astype(np.uint16))
    for depth in reversed(range(1, len(shard))):
        np.maximum.at(grades[depth - 1], shard[depth].shorter, grades[depth])
    return grades


def _cost_by_grade(shard: Shard, grades: list[Ints]) -> Floats:
    cost = np.zeros(_GRADES + 1)
    for grams, follower_grades in zip(shard, grades, strict=True):
        context_grades = np.zeros(len(grams.context_words), np.uint16)
        np.maximum.at(context_grades, grams.contexts, follower_grades)
        cost += _FOLLOWER_BYTES * np.bincount(follower_grades, minlength=len(cost))
        cost += _CONTEXT_BYTES * np.bincount(context_grades, minlength=len(cost))
    return cost
