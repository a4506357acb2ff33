"""A word, or a few, that may have been meant."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Alternative:
    text: str
    """In its usual casing."""
    tokens: tuple[int, ...]
    cost: float
    is_own: bool = False
    is_rare: bool = False
    """Whether only the list or the rules know it. Its cost then includes its rarity."""
