"""Finding a sentence that was said before, or a quick phrase, from its first letters."""

from collections.abc import Iterable

from textnext_desktop.prediction.initials.reading import Initials
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.wording import wording


class KnownSentences:
    """What it finds keeps the order in which the sentences were given."""

    def __init__(self) -> None:
        self._wordings: dict[str, str] = {}

    def update(self, sentences: Iterable[str]) -> None:
        old = self._wordings
        self._wordings = {text: old.get(text) or bare(wording(text)) for text in sentences}

    def fitting(self, initials: Initials) -> list[str]:
        """Those that the initials stand for, from the first word to the last."""
        return [
            text
            for text, words in self._opening_like(initials)
            if len(words) in initials.word_counts(words)
            and (not initials.end_mark or ("?" in text) == (initials.end_mark == "?"))
        ]

    def beginning_with(self, typed: str) -> list[str]:
        """Whatever the capitals, accents and punctuation."""
        start = bare(wording(typed))
        if not start and typed.strip():
            return []
        start += " " if start and typed[-1].isspace() else ""
        return [text for text, words in self._wordings.items() if f"{words} ".startswith(start)]

    def beginning_with_initials(self, initials: Initials) -> list[str]:
        return [text for text, words in self._opening_like(initials) if initials.word_counts(words)]

    def _opening_like(self, initials: Initials) -> list[tuple[str, list[str]]]:
        first = tuple(piece.letters[0] for piece in initials.pieces[:1])
        return [
            (text, [word for word in words.split() if not word.isdigit()])
            for text, words in self._wordings.items()
            if words.lstrip("0123456789 ").startswith(first)
        ]
