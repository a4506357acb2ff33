"""A word that could be offered, and ways to order such words."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from textnext_desktop.model.tables import Scores
from textnext_desktop.personal.own_words import OwnWord

_LONGEST_SCAN = 28_000


class Candidate(NamedTuple):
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
        return self._replace(score=self.score + score)


def by_score(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.score)


def merged(*lists: Iterable[Candidate]) -> Iterator[Candidate]:
    """Lists that are each best first, as one. They are read only as far as needed."""
    filled = [*filter(None, lists)]
    if len(filled) > 1:
        return heapq.merge(*filled, key=lambda candidate: -candidate.score)
    return iter(filled[0] if filled else ())


def with_rivals(
    usual: Iterator[Candidate],
    rivals: Callable[[float], Iterable[Candidate]],
    typed: str,
    wanted: int,
) -> Iterator[Candidate]:
    """Merges in a list that is costly to make whole. `rivals` gives it down to some least score.

    Until more than the `wanted` first are read, only rivals that beat one of those are sought.
    """
    leading = [*islice(usual, wanted)]
    # The typed word itself may give up its place.
    if typed and typed in [candidate.forms[0] for candidate in leading]:
        leading += islice(usual, 1)
    least = leading[-1].score if len(leading) >= wanted else -math.inf
    found = iter(rivals(least))
    best = next(found, None)
    yield from merged(leading, chain([best], found)) if best else leading
    if least > -math.inf:
        yield from merged(usual, dropwhile(lambda rival: rival.score >= least, rivals(-math.inf)))


def best_first(scores: Scores) -> Iterator[tuple[int, float]]:
    """The places of the finite scores, and the scores, highest first.

    Each span's best waits in a heap. When it is taken, only the rest of that span is scanned again.
    """
    heap: list[tuple[float, int, int, int]] = []
    spans = [(start, start + _LONGEST_SCAN) for start in range(0, len(scores), _LONGEST_SCAN)]
    while True:
        for start, end in spans:
            if len(span := scores[start:end]):
                place = int(span.argmax())
                heapq.heappush(heap, (-span.item(place), start + place, start, end))
        if not heap or heap[0][0] == math.inf:
            return
        cost, place, start, end = heapq.heappop(heap)
        yield place, -cost
        spans = [(start, place), (place + 1, end)]
