"""Which word goes on which button, what accepting it means, and what shows as ghost text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.session.events import Accepted, Expanded
from textnext_desktop.text.spelling import fold

BUTTONS = 3
"""Unless the settings say otherwise."""
ACCEPT_KEYS = ("F1", "F2", "F3", *(f"Ctrl+{number}" for number in range(4, 10)))
"""The default hotkey of each button. The later F-keys have other work."""
OTHER_WORDS = "…"
"""Accepting this label writes nothing, and turns to the next best words."""
_SNIPPET_LABEL_LENGTH = 18


@dataclass(frozen=True)
class Offer:
    ranked: tuple[str, ...] = ()
    """Best first."""
    labels: tuple[str, ...] = ("",) * BUTTONS
    """The same, by button."""
    phrase: tuple[str, ...] = ()
    """The best word and those that run on from it, or none."""
    has_others: bool = False

    @property
    def best(self) -> str:
        return self.ranked[0] if self.ranked else ""

    def label_at(self, place: int) -> str:
        return "".join(self.labels[place : place + 1])


class Labels:
    """Turns answers into labels, and labels back into events for the typing rules."""

    def __init__(self) -> None:
        self._snippets: dict[str, Snippet] = {}

    def ranked(
        self, words: Sequence[str], snippet: Snippet | None, *, caps_lock: bool
    ) -> list[str]:
        """Best first. Whoever types a trigger most likely wants its snippet."""
        labels = list(dict.fromkeys(map(str.upper, words) if caps_lock else words))
        if snippet:
            labels.insert(0, _snippet_label(snippet.text))
            self._snippets[labels[0]] = snippet
        return labels

    def is_snippet(self, label: str) -> bool:
        return label in self._snippets

    def event_for(self, label: str, *, spaced: bool) -> Accepted | Expanded:
        if snippet := self._snippets.get(label):
            return Expanded(snippet.trigger, snippet.text, spaced)
        return Accepted(label, spaced)


def arrange(
    ranked: Sequence[str], earlier: Offer, count: int = BUTTONS, *, is_in_word: bool
) -> Offer:
    """Within a word, a label keeps its button; between words, a phrase goes on past its first."""
    waiting = {fold(word): word for word in ranked[:count]}
    shown = map((earlier if is_in_word else Offer()).label_at, range(count))
    kept = [waiting.pop(fold(label), "") for label in shown]
    newcomers = iter(waiting.values())
    labels = tuple(label or next(newcomers, "") for label in kept)
    return with_phrase(Offer(tuple(ranked), labels), () if is_in_word else earlier.phrase[1:])


def with_phrase(offer: Offer, phrase: tuple[str, ...]) -> Offer:
    return replace(offer, phrase=phrase if phrase[:1] == (offer.best,) and phrase[1:] else ())


def remainder(word: str, typed: str) -> str | None:
    """What the word adds to the typed letters, or None if it changes more than their case."""
    return word[len(typed) :] if fold(word[: len(typed)]) == fold(typed) else None


def _snippet_label(text: str) -> str:
    """Its beginning. The arrow tells it from a word."""
    line = " ".join(text.split())
    return f"→ {line[:_SNIPPET_LABEL_LENGTH].rstrip()}{'…' * (len(line) > _SNIPPET_LABEL_LENGTH)}"
