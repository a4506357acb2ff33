"""The words that announce a secret, and the grammar around them, read from resources/secrets."""

import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import ahocorasick
import numpy as np
import regex

from textnext_desktop.bundled import RESOURCES

_KINDS = ("passwords", "phrases", "accounts", "ambiguous")
_ACCENT = regex.compile(r"\p{M}")
# Latin, Greek and Cyrillic in lower case, with their accents. All else becomes a space.
_LETTERS = np.array(
    [
        ord(character.lower()[0] if unicodedata.category(character)[0] in "LM" else " ")
        for character in map(chr, range(0x531))
    ],
    "<u2",
)
_ASCII_LETTERS = _LETTERS[:256].astype(np.uint8).tobytes()
_LONGEST_ENDING = 20


def find_cues(text: str) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each cue. They may overlap."""
    letters = _letters_of(f" {text} ")
    for last, (kind, key) in _automaton().iter(letters):
        start = last + 1 - len(key.lstrip())
        end = max(letters.find(" ", last, last + _LONGEST_ENDING), last)
        yield kind, start - 1, end - 1


def _letters_of(text: str) -> str:
    """The text in lower case, with spaces for non-letters. str.translate is ten times slower."""
    if text.isascii():
        return text.encode().translate(_ASCII_LETTERS).decode()
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
    return _LETTERS.take(points, mode="clip").tobytes().decode("utf-16-le")


def any_word_of(*lists: str) -> str:
    """A pattern for one whole entry of these lists."""
    words = sorted({word for name in lists for word in _word_lists()[name]})
    entries = "|".join(regex.escape(word, literal_spaces=True) for word in words)
    entries = entries.replace(" ", r"\s+").replace("'", "['’]")
    return rf"(?:\b(?:{entries})\b)"


@cache
def _word_lists() -> dict[str, set[str]]:
    lists = defaultdict[str, set[str]](set)
    for path in (RESOURCES / "secrets").glob("*.toml"):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for entry in map(str.strip, entries.split(",")):
                decomposed = unicodedata.normalize("NFD", entry)
                lists[name] |= {entry, decomposed, _ACCENT.sub("", decomposed)}
    lists["passwords"].update(*map(_misspellings, lists["misspelt"]))
    return lists


def _misspellings(word: str) -> Iterator[str]:
    for place, letter in enumerate(word):
        start, rest = word[:place], word[place + 1 :]
        yield from (
            start + other + rest for other in ("", 2 * letter, *"aeiou" * (letter in "aeiou"))
        )
        yield start + rest[:1] + letter + rest[1:]


@cache
def _automaton() -> ahocorasick.Automaton:
    automaton = ahocorasick.Automaton()
    for kind in reversed(_KINDS):
        for cue in sorted(_word_lists()[kind]):
            opening, closing = " " * (cue[0] != "*"), " " * (cue[-1] != "*")
            for space in ("", " ", "  "):
                key = opening + space.join(_letters_of(cue).split()) + closing
                automaton.add_word(key, (kind, key))
    automaton.make_automaton()
    return automaton
