"""What typed initials can mean: `hayt`, `h a y t`, `hay today` or `hay tod?`."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from textnext_desktop.text.spelling import bare, fold, plain
from textnext_desktop.text.tokens import WORD

MOST_WORDS = 12
LONGEST_INPUT = 100
END_MARKS = ".?!"
OPENERS = {"?": "¿", "!": "¡"}
"""What begins a sentence with that end mark, in a language that has such marks."""
_SEPARATORS = regex.compile(r"[\s,.?!¿¡-]+")


class InitialsError(ValueError):
    """Its message is for the user, and never quotes what was typed."""


@dataclass(frozen=True)
class Piece:
    """The letters from `start` up to `end`, taken as the beginning of one word."""

    start: int
    end: int
    letters: str
    spelled: str = ""
    """As it was typed, if it is more than an initial."""


@dataclass(frozen=True)
class Initials:
    pieces: tuple[Piece, ...]
    """In the order of their starts. They overlap, since `hay` may be three words or one."""
    length: int
    end_mark: str

    def word_counts(self, words: Sequence[str]) -> list[int]:
        """How many of these first words they can stand for. The words are folded and bare."""
        reached, counts = {0}, list[int]()
        for count, word in enumerate(words, start=1):
            reached = {
                p.end for p in self.pieces if p.start in reached and word.startswith(p.letters)
            }
            if not reached:
                break
            counts += [count] * (self.length in reached)
        return counts


NO_INITIALS = Initials((), 0, "")


def read_initials(typed: str) -> Initials:
    """Letters with no space among them are all initials. Raises InitialsError."""
    if len(typed) > LONGEST_INPUT:
        raise InitialsError(f"initials have {LONGEST_INPUT} characters at most")
    chunks = [chunk for chunk in _SEPARATORS.split(plain(typed)) if chunk]
    if not all(map(WORD.fullmatch, chunks)):
        raise InitialsError(
            "initials are letters, with a space around any word that is spelled out"
        )
    if len(chunks[0] if len(chunks) == 1 else chunks) > MOST_WORDS:
        raise InitialsError(f"initials stand for {MOST_WORDS} words at most")
    pieces, start = list[Piece](), 0
    for chunk in chunks:
        letters, has_apostrophe = bare(fold(chunk)), "'" in chunk
        if has_apostrophe or (len(chunks) > 1 and len(letters) > 1):
            pieces.append(Piece(start, start + len(letters), letters, chunk))
        if not has_apostrophe and len(letters) <= MOST_WORDS:
            pieces += [Piece(at, at + 1, letter) for at, letter in enumerate(letters, start)]
        start += len(letters)
    last = typed.rstrip()[-1:]
    opened = next((mark for mark, opener in OPENERS.items() if opener in typed), "")
    return Initials(tuple(pieces), start, last if last and last in END_MARKS else opened)
