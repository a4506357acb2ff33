"""A second language model that reads the beginnings of sentences for the beam search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from textnext_desktop.model.tables import Scores
from textnext_desktop.prediction.initials.choices import Choice

Beginning = tuple[str, ...]
"""Words as they are written, commas and hyphens."""


@dataclass(frozen=True)
class Reading:
    """Base-10 log probabilities."""

    score: float
    """Of the beginning."""
    words: list[Scores]
    """For each choice, that each of its words comes next. These are estimates."""
    marks: dict[str, float]
    """That a comma, each end mark or a line's end comes next."""


class Reader(Protocol):
    def read(
        self, beginnings: Sequence[Beginning], choices: Sequence[Choice], effort: int
    ) -> list[Reading]:
        """Of as many of the first beginnings as take about `effort` new tokens."""

    def keep(self, beginnings: Iterable[Beginning]) -> None:
        """Only these will be read on from."""


def written(beginning: Beginning) -> str:
    return " ".join(beginning).replace(" ,", ",").replace(" - ", "-")
