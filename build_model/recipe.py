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


Droppable = Literal["punctuation", "numbers", "tags", "addresses", "non-ascii", "stretched"]


@dataclass(frozen=True)
class Text:
    language: str = "en"
    files: str = "*"
    hard_wrapped: bool = False
    document: Literal["between-blank-lines", "item", "sentence"] = "between-blank-lines"
    lower_case: bool = False
    drop: tuple[Droppable, ...] = ()
    profanity: Literal["keep", "drop-line", "drop-prediction", "mask"] = "keep"
    drop_repeated_sentences: bool = False


@dataclass(frozen=True)
class Split:
    seed: Annotated[int, Between(0)] = 0
    test: Share = 0
    validation: Share = 0
    share: Share = 1

    def __post_init__(self) -> None:
        if self.test + self.validation >= 1:
            raise ValueError("split.test and split.validation leave nothing to train on")


@dataclass(frozen=True)
class SourceRule:
    files: str
    share: Share = 1
    adds_words: bool = True


@dataclass(frozen=True)
class Evidence:
    least_documents: Count = 8
    least_sources: Count = 1


@dataclass(frozen=True)
class Unlisted:
    """The evidence needed to admit a word that is in no word list."""

    names: Evidence = field(default_factory=Evidence)
    others: Evidence = field(default_factory=Evidence)
    slip_ratio: Ratio = 8


@dataclass(frozen=True)
class Words:
    least_count: Count = 1
    least_documents: Count = 1
    most: Annotated[int, Between(1, 2_000_000)] = 250_000
    lists: tuple[str, ...] = ()
    also_real: tuple[str, ...] = ()
    never_real: tuple[str, ...] = ()
    unlisted: Unlisted = field(default_factory=Unlisted)
    hyphenated: Evidence | None = None
    name_excess: Ratio | None = None
    word_excess: Ratio | None = None
    wordfreq: Annotated[float, Between(0, 0.9)] = 0


@dataclass(frozen=True)
class Ngrams:
    order: Annotated[int, Between(1, 6)] = 4
    method: Literal["kneser-ney", "good-turing", "longest-match", "per-source"] = "kneser-ney"
    least_counts: tuple[Count, ...] = (1, 2)
    least_documents: tuple[Count, ...] = (1,)
    megabytes: Annotated[float, Between(0.001, 1e6)] | None = None
    backoff: Annotated[float, Between(0.001, 1)] = 0.4
    predictions: Count | None = None
    threshold: Count = 1
    only_used: bool = False
    classes: bool = False

    def __post_init__(self) -> None:
        is_ranked = self.method in ("longest-match", "per-source")
        if not is_ranked and (self.predictions or self.threshold > 1 or self.only_used):
            raise ValueError(
                "ngrams.predictions, threshold and only_used need the method longest-match or "
                "per-source"
            )
        if self.classes and (self.method != "kneser-ney" or self.order < 3):
            raise ValueError(
                "ngrams.classes needs the method kneser-ney, and an order of 3 or more"
            )


def for_order(values: tuple[int, ...], order: int) -> int:
    """The least count for an order. The list starts at order 2, and the largest so far applies."""
    return max(values[: order - 1], default=1)


@dataclass(frozen=True)
class Recipe:
    card: Card = field(default_factory=Card)
    text: Text = field(default_factory=Text)
    split: Split = field(default_factory=Split)
    sources: tuple[SourceRule, ...] = ()
    words: Words = field(default_factory=Words)
    ngrams: Ngrams = field(default_factory=Ngrams)

    def __post_init__(self) -> None:
        if self.ngrams.only_used and not self.split.validation:
            raise ValueError("ngrams.only_used needs a split.validation above 0")
        if self.words.wordfreq and self.ngrams.method != "kneser-ney":
            raise ValueError("words.wordfreq needs the method kneser-ney")

    def rule_for(self, source_name: str) -> SourceRule:
        fitting = (rule for rule in self.sources if name_matches(source_name, rule.files))
        return next(fitting, SourceRule("*"))


def name_matches(name: str, pattern: str) -> bool:
    """Whether the glob pattern matches the whole path, or its end from some folder down."""
    return fnmatchcase(name, pattern) or fnmatchcase(name, f"*/{pattern}")
