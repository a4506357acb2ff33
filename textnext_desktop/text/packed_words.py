"""A language's right spellings, packed to about a byte a word.

Format 1 is xz of UTF-8 lines. After the header, each line has some words in the order of their bare
letters, parted by spaces. The first is whole. Each other is a character that tells how many letters
to drop from the end of the one before (0 is none), and then what to add. So inflections repeat
exactly, and compress to almost nothing. A word that needs a capital is small, with a mark after it.
"""

import lzma
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from rapidfuzz.distance import Prefix

from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.spelling import bare, fold

_HEADER = b"TextNext word list, format 1"
_CAPITAL = "^"
_WORDS_A_LINE = 128
_NONE_DROPPED = ord("0")


class PackedWords:
    """It is read on first use, and only the lines that are asked for are unpacked."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unpacked = lru_cache(maxsize=256)(self._unpack)

    def __contains__(self, word: str) -> bool:
        """A word may have a capital that it is not listed with, or be all in capitals."""
        folded, is_small = fold(word), word[:1].islower()
        if is_shouted(word):
            return any(form.upper() == folded.upper() for form in self.spellings(folded))
        entries = self._unpacked(self._line_of(bare(folded)))
        is_listed = folded in entries or (not is_small and folded + _CAPITAL in entries)
        return is_listed and word[1:] == word[1:].lower()

    def spellings(self, word: str) -> list[str]:
        """The words that differ from this one at most in case, accents, apostrophes and hyphens."""
        letters = bare(fold(word))
        entries = self._unpacked(self._line_of(letters))
        first = bisect_left(entries, letters, key=_letters)
        return list(
            map(_form, entries[first : bisect_right(entries, letters, first, key=_letters)])
        )

    def around(self, word: str) -> list[str]:
        """The few hundred words that begin most like this one."""
        line = self._line_of(bare(fold(word)))
        lines = range(len(self._lines))[max(line - 1, 0) : line + 2]
        return [_form(entry) for line in lines for entry in self._unpacked(line)]

    @cached_property
    def _lines(self) -> list[bytes]:
        header, *lines = lzma.decompress(self._path.read_bytes()).split(b"\n")
        if header != _HEADER:
            raise ValueError(f"{self._path.name} is not a word list of format 1")
        return lines

    @cached_property
    def _first_letters(self) -> list[str]:
        return [_letters(line.partition(b" ")[0].decode()) for line in self._lines]

    def _line_of(self, letters: str) -> int:
        return max(bisect_right(self._first_letters, letters) - 1, 0)

    def _unpack(self, line: int) -> list[str]:
        entry, *changes = self._lines[line].decode().split(" ")
        entries = [entry]
        for change in changes:
            entry = entry[: len(entry) + _NONE_DROPPED - ord(change[0])] + change[1:]
            entries.append(entry)
        return entries


def pack_words(words: Iterable[str]) -> bytes:
    """Each word is small, or has one capital, at its start."""
    entries = {fold(word) + _CAPITAL * word[0].isupper() for word in words}
    lines, last = [list[str]()], ""
    for _, alike in groupby(sorted(sorted(entries), key=_letters), _letters):
        if len(lines[-1]) >= _WORDS_A_LINE:
            lines.append([])
        for entry in alike:
            kept = Prefix.similarity(last, entry)
            change = chr(_NONE_DROPPED + len(last) - kept) + entry[kept:]
            lines[-1].append(change if lines[-1] else entry)
            last = entry
    content = b"\n".join([_HEADER, *(" ".join(line).encode() for line in lines)])
    # Text has no alignment for xz to look for.
    options = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0, "lc": 4}
    return lzma.compress(content, filters=[options])


def _letters(entry: str) -> str:
    return bare(entry.removesuffix(_CAPITAL))


def _form(entry: str) -> str:
    return entry[0].title() + entry[1:-1] if entry.endswith(_CAPITAL) else entry
