"""Sorting words into classes by their neighbours: exchange clustering (Kneser and Ney 1993)."""

from dataclasses import dataclass

import numpy as np

from build_model.arrays import Floats, Ints, uniform_draws

# Rarer words have too few neighbours to tell, and go with all others that end alike.
_LEAST_USES, _MOST_OWN = 10, 60_000
_ENDING = 3
_ROUNDS = 24
_UNSEEN = 0.3


@dataclass(frozen=True)
class Pairs:
    """Each distinct pair of neighbours."""

    firsts: Ints
    seconds: Ints
    weights: Floats


def units_of(forms: list[str], uses: Ints) -> Ints:
    """For each word, the unit that is moved as one: itself, rare names, or an ending."""
    least = max(_LEAST_USES, np.sort(uses)[-_MOST_OWN:][0] + (len(uses) > _MOST_OWN))
    keys = (
        word if count >= least else "" if form[0].isupper() else form[-_ENDING:]
        for word, (form, count) in enumerate(zip(forms, uses.tolist(), strict=True))
    )
    units: dict[int | str, int] = {}
    return np.array([units.setdefault(key, len(units)) for key in keys])


def cluster(pairs: Pairs, units: Ints, count: int) -> Ints:
    """Each word's class. Every unit seeks the class that best predicts its neighbours' classes."""
    size, firsts, seconds = int(units.max()) + 1, units[pairs.firsts], units[pairs.seconds]
    uses = np.bincount(firsts, pairs.weights, size) + np.bincount(seconds, pairs.weights, size)
    classes = np.argsort(np.argsort(-uses, kind="stable")) % count
    for turn in range(_ROUNDS):
        joint = joint_counts((classes[firsts], classes[seconds]), (count, count), pairs.weights)
        joint += _UNSEEN
        affinity = np.log(joint * joint.sum() / np.outer(joint.sum(axis=1), joint.sum(axis=0)))
        fit = joint_counts((firsts, classes[seconds]), (size, count), pairs.weights) @ affinity.T
        fit += joint_counts((seconds, classes[firsts]), (size, count), pairs.weights) @ affinity
        # If all moved at once, many would swap places for ever.
        moves = (uniform_draws(np.arange(size), turn) < 0.5) | (turn == _ROUNDS - 1)
        classes = np.where(moves, fit.argmax(axis=1), classes)
    return classes[units]


def joint_counts(
    columns: tuple[Ints, ...], shape: tuple[int, ...], weights: Floats | None = None
) -> Floats:
    cells = np.ravel_multi_index(columns, shape)
    return np.bincount(cells, weights, int(np.prod(shape))).reshape(shape).astype(np.float64)
