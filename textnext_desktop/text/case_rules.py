"""Capitals and small letters, where a language departs from Unicode's default."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold

# An accent that kept two vowels apart leaves a diaeresis on the second: Μάιος, ΜΑΪΟΣ.
_PARTED_VOWELS = lazy_pattern(r"(?<=[ΑΕΟ])\u0301([ΙΥ])(?!\u0308)")
# The word for "or" keeps its accent, which tells it from the article.
_GREEK_ACCENT = lazy_pattern(r"(?<=\p{Greek}\p{M}*)(?!(?<=\bΗ)\u0301\b)\u0301")


@dataclass(frozen=True)
class CaseRules:
    """The fields are explained in resources/languages/common.toml."""

    pairs: str = ""
    digraph: str = ""
    unaccented_capitals: bool = False

    def lower(self, word: str) -> str:
        """With the language's own pairs made small, so that `fold` does the rest rightly."""
        if not self.pairs:
            return word
        # Unicode's small İ is an i with a second dot, and learned words are stored so.
        word = unicodedata.normalize("NFC", word).replace("i\u0307", "i")
        return word.translate(self._to_small)

    def fold(self, word: str) -> str:
        return fold(self.lower(word))

    def upper(self, text: str) -> str:
        text = text.translate(self._to_capital).upper()
        if not self.unaccented_capitals:
            return text
        parted = _PARTED_VOWELS.sub("\\1\u0308", unicodedata.normalize("NFD", text))
        return unicodedata.normalize("NFC", _GREEK_ACCENT.sub("", parted))

    def with_capital(self, word: str) -> str:
        if self.digraph and word.startswith(self.digraph):
            return self.digraph.upper() + word.removeprefix(self.digraph)
        return word[:1].translate(self._to_capital).title() + word[1:]

    def with_one_capital(self, word: str) -> str:
        """Ijs for IJs, so that a capital digraph is not taken for shouting."""
        rest = word.removeprefix(self.digraph.upper())
        if rest != word and rest == rest.lower():
            return self.digraph.capitalize() + rest
        return word

    @cached_property
    def _to_small(self) -> dict[int, str]:
        return {ord(pair[0]): pair[1] for pair in self.pairs.split()}

    @cached_property
    def _to_capital(self) -> dict[int, str]:
        return {ord(pair[1]): pair[0] for pair in self.pairs.split()}


DEFAULT_CASE = CaseRules()
