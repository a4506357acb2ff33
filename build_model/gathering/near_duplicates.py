"""Finding the lines that a training text has too, or nearly."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count

import numpy as np

from build_model.arrays import Flags, Ints, places_in_groups

_WORD = re.compile(r"\w+")
_SHORTEST_WITH_A_CHANGE = 4
_SHINGLE = 8
# Odd, so that multiplying by it loses no bits.
_MULTIPLIER = 6364136223846793005


def near_duplicates(lines: Sequence[str], training: Sequence[str]) -> Flags:
    """Whether each is a training line but for one word, or half its runs of 8 words are there."""
    numbers = defaultdict[str, int](count(1).__next__)
    (owners, *ours), (_, *theirs) = _hashes(lines, numbers), _hashes(training, numbers)
    changed, shingles = (
        np.bincount(owners, _are_among(mine, others), len(lines))
        for mine, others in zip(ours, theirs, strict=True)
    )
    all_shingles = np.bincount(owners, ours[1] != 0, len(lines))
    found: Flags = (changed > 0) | (shingles > all_shingles / 2)
    return found


def _hashes(lines: Sequence[str], numbers: defaultdict[str, int]) -> tuple[Ints, Ints, Ints]:
    """For each word: its line, a hash of the line without it, and of the run that it begins."""
    numbered = [list(map(numbers.__getitem__, _WORD.findall(line.lower()))) for line in lines]
    lengths = np.fromiter(map(len, numbered), np.int64, len(numbered))
    words = _mixed(np.fromiter(chain.from_iterable(numbered), np.int64))
    owners, places = np.repeat(np.arange(len(lines)), lengths), places_in_groups(lengths)
    terms, totals = _mixed(words + places), np.zeros(len(lines), np.int64)
    np.add.at(totals, owners, terms)
    without = totals[owners] - terms * (lengths[owners] >= _SHORTEST_WITH_A_CHANGE)
    shingles = np.zeros_like(words)
    for shift in range(_SHINGLE):
        shingles = shingles * _MULTIPLIER + np.roll(words, -shift)
    return owners, without, shingles * (places + _SHINGLE <= lengths[owners])


def _mixed(values: Ints) -> Ints:
    values = values * _MULTIPLIER
    mixed: Ints = (values ^ values >> 32) * _MULTIPLIER
    return mixed


def _are_among(hashes: Ints, others: Ints) -> Flags:
    others = np.sort(others)
    matches = np.searchsorted(others, hashes, "right") - np.searchsorted(others, hashes)
    found: Flags = (matches > 0) & (hashes != 0)
    return found
