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
    beside_name: float
    """It costs so much less beside another capital."""


BACKOFF_ALONE = Weights(0, 0.8, 0.8, 0.4, 1.5, 0.6, 1.5)
WITH_RESCORER = Weights(0.65, 0.25, 0.3, 0.4, 0.0, 0.35, 1.0)
