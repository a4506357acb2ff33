"""What the rescorer is asked, and what it answers. Both cross threads."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Odds = NDArray[np.float32]


@dataclass(frozen=True)
class Query:
    before: str
    """The text before the word being typed."""
    typed: str
    own_words: tuple[str, ...] = ()
    """Words of the writer's that fit the typed letters, and that the lexicon lacks."""


@dataclass(frozen=True)
class Opinion:
    """The chances of the next word, given that a word comes next."""

    odds: Odds
    """Of each word of the lexicon."""
    capital_odds: Odds
    """The part of that in which it begins with a capital."""
    new_words: dict[str, float]
    """Of words that the lexicon lacks, as they would be written."""
