"""Every choice that shapes a model. docs/recipes.md explains each key."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Annotated, Literal


@dataclass(frozen=True)
class Between:
    low: float
    high: float = float("inf")


Count = Annotated[int, Between(1)]
Share = Annotated[float, Between(0, 1)]
Ratio = Annotated[float, Between(1)]


@dataclass(frozen=True)
class Card:
    name: str = ""
    description: str = ""
    licence: str = ""
    credits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Text:
    language: str = "en"
    files: str = "*"
    drop_repeated_sentences: bool = False


@dataclass(frozen=True)
class SourceRule:
    files: str
    adds_words: bool = True


@dataclass(frozen=True)
class Evidence:
    least_documents: Count = 8
    least_sources: Count = 1


@dataclass(frozen=True)
class Unlisted:
    """What admits a word that no word list has."""

    names: Evidence = field(default_factory=Evidence)
    others: Evidence = field(default_factory=Evidence)
    slip_ratio: Ratio = 8


@dataclass(frozen=True)
class Words:
    least_count: Count = 1
    lists: tuple[str, ...] = ()
    also_real: tuple[str, ...] = ()
    never_real: tuple[str, ...] = ()
    unlisted: Unlisted = field(default_factory=Unlisted)
    name_excess: Ratio | None = None
    word_excess: Ratio | None = None


@dataclass(frozen=True)
class Ngrams:
    order: Annotated[int, Between(1, 6)] = 4
    method: Literal["kneser-ney"] = "kneser-ney"
    least_counts: tuple[Count, ...] = (1, 2)
    least_documents: tuple[Count, ...] = (1,)
    megabytes: Annotated[float, Between(0.001)] | None = None


def for_order(values: tuple[int, ...], order: int) -> int:
    """A list of least counts starts at order 2; no order asks for less than a shorter one."""
    return max(values[: order - 1], default=1)


@dataclass(frozen=True)
class Recipe:
    card: Card = field(default_factory=Card)
    text: Text = field(default_factory=Text)
    sources: tuple[SourceRule, ...] = ()
    words: Words = field(default_factory=Words)
    ngrams: Ngrams = field(default_factory=Ngrams)

    def rule_for(self, source_name: str) -> SourceRule:
        fitting = (rule for rule in self.sources if name_matches(source_name, rule.files))
        return next(fitting, SourceRule("*"))


def name_matches(name: str, pattern: str) -> bool:
    """A pattern fits the end of a path, from any folder down."""
    return fnmatchcase(name, pattern) or fnmatchcase(name, f"*/{pattern}")
