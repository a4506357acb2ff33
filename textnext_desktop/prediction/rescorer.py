"""A second language model that scores the next word. Its queries and scores cross threads."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from textnext_desktop.model.tables import Probabilities

if TYPE_CHECKING:
    from textnext_desktop.prediction.initials.lattice import Lattice


@dataclass(frozen=True)
class Query:
    before: str
    """The text before the word being typed."""
    typed: str
    own_words: tuple[str, ...] = ()
    """Words of the writer's that fit the typed letters, and that the lexicon lacks."""
    lifts: Probabilities | None = field(default=None, compare=False)
    """How many times likelier than usual each word of the lexicon is here, as far as is known."""


@dataclass(frozen=True)
class RescorerScores:
    """The probabilities of the next word, given that a word comes next."""

    words: Probabilities
    """Of each word of the lexicon."""
    capitalised: Probabilities
    """The part of that in which it begins with a capital."""
    new_words: dict[str, float]
    """Of the query's own words."""


class Rescorer(Protocol):
    def score(self, query: Query, deadline: float) -> RescorerScores:
        """The best estimate that can be made by this `time.monotonic()`."""

    def score_exactly(self, query: Query) -> RescorerScores:
        """Scores that depend neither on time nor on earlier queries."""

    def work_ahead(self, query: Query, offered: Sequence[str]) -> None:
        """Prepares for the key that follows this query and its answer. It ends soon."""

    def sentences(self, lattice: "Lattice", before: str) -> list[str]:
        """For some initials after these lines, best first. They depend on nothing else."""

    def interrupt(self) -> None:
        """From any thread, once the work in hand is outdated: it stops even in mid-step."""

    def words_after(self, query: Query, word: str, least: float) -> Iterator[str]:
        """The likeliest words after this one, while their joint probability is at least `least`."""

    def score_texts(self, texts: tuple[str, ...]) -> tuple[float, ...]:
        """The base-10 log probability that a line begins with each. It depends on nothing else.

        If it is interrupted, the same call goes on from there.
        """


Rescore = Callable[[Query], RescorerScores | None]
"""Asks a rescorer and waits. None means that it did not answer in time."""
