"""Grouping choices so that the likelier one is, the fewer steps reach it."""

from collections.abc import Mapping
from itertools import product
from typing import TypeVar

T = TypeVar("T")
# More frames at once would be hard to take in, and would save next to nothing.
_LARGEST_GROUP = 7
# Above this share, a step of its own saves that choice more than it costs all the others.
_STANDS_ALONE = 0.45


def group_by_odds(odds: Mapping[T, float], pinned: Mapping[T, int]) -> list[list[T]]:
    """A choice costs its group's place plus its own. Pinned ones have theirs in the second group.

    The cheapest places go to the likeliest choices, as in Huffman coding with two presses at most.
    """
    ranked = sorted((choice for choice in odds if choice not in pinned), key=lambda c: -odds[c])
    is_alone = bool(ranked) and odds[ranked[0]] > _STANDS_ALONE * sum(odds.values())
    count = (len(ranked) + len(pinned)) // _LARGEST_GROUP + 2
    cells = {(1, place): choice for choice, place in pinned.items()}
    free = [
        (group, place)
        for group, place in product(range(count), range(_LARGEST_GROUP))
        if (group, place) not in cells and not (is_alone and group == 0 and place)
    ]
    # Of two that take as many steps, the first of a group comes before its long step is over.
    free.sort(key=lambda cell: (sum(cell), all(cell), cell[0]))
    cells |= zip(free, ranked, strict=False)
    groups: list[list[T]] = [[] for _ in range(count)]
    for group, place in sorted(cells):
        groups[group].append(cells[group, place])
    return [group for group in groups if group]
