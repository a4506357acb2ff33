"""Word classes, which tell what fits where no n-gram does: "la" wants a feminine noun."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

LIFT_STEP = 1 / 32


@dataclass(frozen=True)
class ClassTable:
    classes: NDArray[np.uint8]
    """Each token's, and then one for tokens that the model lacks."""
    lifts: NDArray[np.int8]
    """By the classes of a context and of the next word, its score's change in `LIFT_STEP`s."""

    def after(self, context: Sequence[int], words: range) -> NDArray[np.float32]:
        row = self._row(context) * np.float32(LIFT_STEP)
        lifts: NDArray[np.float32] = row.take(self._indexes[words.start : words.stop], mode="clip")
        return lifts

    def of_word(self, context: Sequence[int], word: int) -> float:
        return LIFT_STEP * self._row(context).item(self.classes.item(word))

    def _row(self, context: Sequence[int]) -> NDArray[np.int8]:
        """A sentence's start stands for the places before it too."""
        length = self.lifts.ndim - 1
        tokens = ([context[0]] * length + [*context])[-length:]
        row: NDArray[np.int8] = self.lifts[tuple(map(self.classes.item, tokens))]
        return row

    @cached_property
    def _indexes(self) -> NDArray[np.intp]:
        """`take` would make this at every call."""
        return self.classes.astype(np.intp)


@dataclass(frozen=True)
class WordClasses:
    pairs: ClassTable
    """For a word that no n-gram lists after its context."""
    triples: ClassTable
    """For every word: what the last word but one adds to the last."""
