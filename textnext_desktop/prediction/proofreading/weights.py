"""How the evidence for a word is weighed. Tuned on errors that benchmarks/planting.py plants.

A noisy channel (Mays, Damerau and Mercer 1991), in base-10 logarithms:
    score(meant) = neural * log N(sentence) + backoff * log B(sentence) - cost(written | meant)
N is the rescorer and B the backoff model, each over the word and the few that follow it.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    neural: float
    backoff: float
    margin: float
    """By how much another word must beat a real one."""
    beside_misspelling: float
    """By so much less in a sentence with a misspelling, whose writer errs more often."""
    name: float
    name_letter: float
    """An unknown word with a capital is a name, at that cost and this much for each letter."""
    sign_of_name: float = 1.5
    """It costs so much less beside another capital, or as an acronym among small words."""


BACKOFF_ALONE = Weights(
    neural=0, backoff=0.8, margin=0.9, beside_misspelling=0.5, name=2.8, name_letter=0.55
)
WITH_RESCORER = Weights(
    neural=0.7, backoff=0.25, margin=0.45, beside_misspelling=0.45, name=0.9, name_letter=0.22
)
