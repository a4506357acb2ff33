"""Which word goes on which button, and what shows as ghost text."""

from collections.abc import Sequence
from dataclasses import dataclass

from textnext_desktop.text.spelling import fold

BUTTONS = 3
_SNIPPET_LABEL_LENGTH = 18


@dataclass(frozen=True)
class Offer:
    labels: tuple[str, ...] = ("",) * BUTTONS
    best: str = ""


def arrange(ranked: Sequence[str], earlier: Offer) -> Offer:
    """A word that was already on offer keeps its button; the others fill the gaps, best first."""
    waiting = {fold(word): word for word in ranked[:BUTTONS]}
    kept = [waiting.pop(fold(label), "") for label in earlier.labels]
    newcomers = iter(waiting.values())
    labels = tuple(label or next(newcomers, "") for label in kept)
    return Offer(labels, ranked[0] if ranked else "")


def snippet_label(text: str) -> str:
    """Its beginning. The arrow tells it from a word."""
    line = " ".join(text.split())
    return f"→ {line[:_SNIPPET_LABEL_LENGTH].rstrip()}{'…' * (len(line) > _SNIPPET_LABEL_LENGTH)}"


def remainder(word: str, typed: str) -> str | None:
    """What the word adds to the typed letters, or None if it changes more than their case."""
    return word[len(typed) :] if fold(word[: len(typed)]) == fold(typed) else None
