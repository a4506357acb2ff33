"""The texts of a long list that are a few edits away from another."""

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA


class NearTexts:
    """Lengths and sets of letters rule out most texts, before any distance is worked out."""

    def __init__(self, texts: list[str]) -> None:
        self._texts = texts
        self._lengths = np.fromiter(map(len, texts), np.int16, len(texts))
        sizes = self._lengths + 1
        bits = _letter_bits(" ".join([*texts, ""]))
        self._letters = np.bitwise_or.reduceat(bits, sizes.cumsum() - sizes)

    def near(
        self, text: str, span: range, most_edits: int, among: NDArray[np.bool_] | bool = True
    ) -> NDArray[np.intp]:
        """The places of those in the span, and `among` its marked ones, that are near enough."""
        own = np.bitwise_or.reduce(_letter_bits(f"{text} "))
        letters, lengths = (each[span.start : span.stop] for each in (self._letters, self._lengths))
        # An edit brings in one letter at most, and takes out one.
        differing = np.maximum(np.bitwise_count(letters & ~own), np.bitwise_count(own & ~letters))
        is_possible = (differing <= most_edits) & (abs(lengths - len(text)) <= most_edits) & among
        places = is_possible.nonzero()[0] + span.start
        choices = [*map(self._texts.__getitem__, places.tolist())]
        distances = process.cdist([text], choices, scorer=OSA.distance, score_cutoff=most_edits)[0]
        near: NDArray[np.intp] = places[distances <= most_edits]
        return near


def _letter_bits(text: str) -> NDArray[np.uint32]:
    """One of 32 bits for each character."""
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    bits: NDArray[np.uint32] = np.uint32(1) << (points & 31)
    return bits
