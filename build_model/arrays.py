"""Array types and the few array operations that NumPy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


def places_in_groups(sizes: Ints) -> Ints:
    """0, 1, 2, 0, 1 for groups of 3 and 2."""
    starts = np.cumsum(sizes) - sizes
    return np.arange(sizes.sum()) - np.repeat(starts, sizes)


def run_starts(*columns: Ints) -> Flags:
    """True for each row that differs from the row before."""
    starts = np.zeros(len(columns[0]), np.bool_)
    starts[:1] = True
    for column in columns:
        starts[1:] |= column[1:] != column[:-1]
    return starts


def splitmix64(values: Ints, seed: int = 0) -> NDArray[np.uint64]:
    """The SplitMix64 hash of each value. Unlike a generator, it does not depend on batching."""
    mixed = values.astype(np.uint64) + np.uint64((seed + 1) * 0x9E3779B97F4A7C15 % 2**64)
    mixed = (mixed ^ (mixed >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> 27)) * np.uint64(0x94D049BB133111EB)
    mixed ^= mixed >> 31
    return mixed


def uniform_draws(values: Ints, seed: int) -> Floats:
    """A repeatable draw from [0, 1) for each value."""
    return (splitmix64(values, seed) >> 11) / 2.0**53


def find_pairs(
    groups: Ints, members: Ints, wanted_groups: Ints, wanted: Ints
) -> tuple[Ints, Flags]:
    """Where each wanted pair stands among sorted pairs, and whether it is there at all."""
    keys = groups.astype(np.int64) << 32 | members
    sought = wanted_groups.astype(np.int64) << 32 | wanted
    places = np.minimum(np.searchsorted(keys, sought), len(keys) - 1)
    return places, keys[places] == sought
