"""The texts of a long list that are a few edits away from another."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

# All at once would take ten megabytes.
_AT_ONCE = 8192


class NearTexts:
    """Lengths and sets of letters rule out most texts, before any distance is worked out."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._lengths = np.fromiter(map(len, texts), np.int16, len(texts))
        parts = (texts[start : start + _AT_ONCE] for start in range(0, len(texts), _AT_ONCE))
        self._letters = np.concatenate([np.empty(0, np.uint32), *map(_letter_sets, parts)])

    def near(
        self, text: str, span: range, most_edits: int, among: NDArray[np.bool_] | bool = True
    ) -> NDArray[np.intp]:
        """The places of those in the span, and `among` its marked ones, that are near enough."""
        own = _letter_sets([text])[0]
        letters, lengths = (each[span.start : span.stop] for each in (self._letters, self._lengths))
        # An edit brings in one letter at most, and takes out one.
        differing = np.maximum(np.bitwise_count(letters & ~own), np.bitwise_count(own & ~letters))
        is_possible = (differing <= most_edits) & (abs(lengths - len(text)) <= most_edits) & among
        places = is_possible.nonzero()[0] + span.start
        choices = [*map(self._texts.__getitem__, places.tolist())]
        distances = process.cdist([text], choices, scorer=OSA.distance, score_cutoff=most_edits)[0]
        near: NDArray[np.intp] = places[distances <= most_edits]
        return near


def _letter_sets(texts: list[str]) -> NDArray[np.uint32]:
    """For each text, the bits of its characters. Characters 32 apart share one."""
    # The space gives an empty text a character.
    points = np.frombuffer(" ".join(["", *texts]).encode("utf-32-le", "surrogatepass"), "<u4")
    starts = [0, *accumulate(len(text) + 1 for text in texts[:-1])]
    sets: NDArray[np.uint32] = np.bitwise_or.reduceat(np.uint32(1) << (points & 31), starts)
    return sets
