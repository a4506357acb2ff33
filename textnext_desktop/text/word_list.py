"""The lists of rightly spelled English words, US and UK."""

import gzip
from bisect import bisect_left
from functools import cached_property

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.spelling import plain


class WordList:
    """A sorted word file, searched by bisection: a set would take ten times the memory."""

    def __init__(self, name: str) -> None:
        self._path = RESOURCES / "spelling" / f"{name}.txt.gz"

    def __contains__(self, word: str) -> bool:
        """A word may have more capitals than it is listed with, but not fewer."""
        word = plain(word)
        casings = {word, word[:1].lower() + word[1:]}
        if is_shouted(word):
            casings |= {word.lower(), word.capitalize()}
        return any(self._has(casing.encode()) for casing in casings)

    @cached_property
    def _lines(self) -> bytes:
        return gzip.decompress(self._path.read_bytes())

    def _has(self, word: bytes) -> bool:
        place = bisect_left(range(len(self._lines) - 1), word, key=self._line_at)
        return self._line_at(place) == word

    def _line_at(self, place: int) -> bytes:
        lines = self._lines
        return lines[lines.rfind(b"\n", 0, place) + 1 : lines.find(b"\n", place)]


class Orthography:
    def __init__(self) -> None:
        self._shared = WordList("both")
        self._own = {"us": WordList("us"), "uk": WordList("uk")}
        self.region = ""
        """Either us or uk. With anything else, both are right."""

    def lists(self, word: str) -> bool:
        regions = [self.region] if self.region in self._own else self._own
        return word in self._shared or any(word in self._own[region] for region in regions)

    def is_foreign(self, word: str) -> bool:
        """Whether only the other region spells it so."""
        other = {"us": "uk", "uk": "us"}.get(self.region)
        return other is not None and any(
            part in self._own[other] and not self.lists(part) for part in word.split("-")
        )
