"""A word that could be offered, and ways to order such words."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from textnext_desktop.model.tables import Scores
from textnext_desktop.personal.own_words import OwnWord

# Finding the next best word takes one scan; past this many, one sort is quicker.
_SCANS_BEFORE_SORTING = 24


@dataclass(frozen=True)
class Candidate:
    score: float
    """A base-10 log probability, not normalised."""
    forms: tuple[str, ...]
    """Its casings, the likeliest here first."""
    new: OwnWord | None = None
    """The writer's use of it, if the model lacks it."""
    elision: str = ""
    """What is joined to its front, as l' is to homme."""
    ending: str = ""
    """What is joined to its end: an apostrophe, or a possessive."""
    spans_head: bool = False
    """Whether it replaces the caret's head too."""

    def plus(self, score: float) -> "Candidate":
        return replace(self, score=self.score + score)


def by_score(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.score)


def merged(*lists: Iterable[Candidate]) -> Iterator[Candidate]:
    """Lists that are each best first, as one. They are read only as far as needed."""
    return heapq.merge(*lists, key=lambda candidate: -candidate.score)


def best_first(scores: Scores) -> Iterator[tuple[int, float]]:
    """The places of the finite scores, and the scores, highest first. It overwrites them."""
    for _ in range(min(_SCANS_BEFORE_SORTING, len(scores))):
        place = int(scores.argmax())
        if (score := float(scores[place])) == -np.inf:
            return
        scores[place] = -np.inf
        yield place, score
    left = np.flatnonzero(scores > -np.inf)
    left = left[np.argsort(-scores[left], kind="stable")]
    yield from zip(left.tolist(), scores[left].tolist(), strict=True)
