"""The arrays of a backoff model, as the file holds them and the lookup reads them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.classes import WordClasses
from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.text.language import Language, load_language

Scores = NDArray[np.float32]
"""Base-10 log probabilities, or mere ranks."""
Probabilities = NDArray[np.float32]
Packed = NDArray[np.uint32]
WordIds = NDArray[np.intp]


def probabilities_of(scores: Scores) -> Probabilities:
    # NumPy's exp is several times quicker than its power.
    probabilities: Probabilities = np.exp(scores * np.float32(np.log(10)))
    return probabilities


def word_shift(lexicon_size: int) -> int:
    """A packed value is a word id, then a flag bit, then a score in all the bits that are left."""
    return 32 - max(lexicon_size.bit_length(), 15)


@dataclass(frozen=True)
class Level:
    """The n-grams of one order, from 2 up.

    Contexts form a tree that is read backwards from the caret: each adds one earlier word to its
    parent in the level below. Siblings are adjacent and sorted by word, as are the followers of
    one context.
    """

    contexts: Packed
    """The added word and the backoff weight."""
    context_starts: Packed
    """Where each parent's children begin in `contexts`, and where the last one's end."""
    followers: Packed
    """The word, whether it takes its other casing here, and its score."""
    follower_starts: Packed
    backoff_range: tuple[float, float]
    score_range: tuple[float, float]


@dataclass(frozen=True)
class Tables:
    """Scores and backoff weights are base-10 logarithms."""

    language: str
    card: dict[str, Any]
    """What the model says of itself: its name, licence, credits, recipe and counts."""
    skipped_tokens: frozenset[str]
    """Punctuation and markers that were dropped from its text, and so must be from a context."""
    lexicon: Lexicon
    word_scores: Scores
    levels: tuple[Level, ...]
    classes: WordClasses | None = None

    @property
    def order(self) -> int:
        return len(self.levels) + 1

    @cached_property
    def has_probabilities(self) -> bool:
        """False for a model whose scores only rank words."""
        return bool(self.card.get("probabilities"))

    def writing_rules(self) -> Language:
        """Its language's, with words parted as they were when it was built."""
        return replace(load_language(self.language), joins_words=self.lexicon.joins_words)

    def likeliest_words(self) -> NDArray[np.intp]:
        """The ids of those that may be offered, likeliest first."""
        ids = np.argsort(-self.word_scores, kind="stable")
        return ids[self.lexicon.offered[ids]]

    @property
    def ngram_counts(self) -> list[int]:
        return [len(self.lexicon), *(len(level.followers) for level in self.levels)]


def score_step(value_range: tuple[float, float], shift: int) -> tuple[float, float]:
    """The value of code 0, and what each further code adds."""
    lowest, highest = value_range
    return lowest, (highest - lowest) / ((1 << (shift - 1)) - 1)


def score_codes(value_range: tuple[float, float], shift: int) -> Scores:
    """The value that each code stands for, indexed by all the bits below the word."""
    lowest, step = score_step(value_range, shift)
    return np.tile((lowest + step * np.arange(1 << (shift - 1))).astype(np.float32), 2)
