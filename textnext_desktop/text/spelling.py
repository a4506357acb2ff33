"""The forms under which words are compared."""

import unicodedata

import regex

_ACCENTS_AND_APOSTROPHES = regex.compile(r"[\u0300-\u036f']")


def plain(word: str) -> str:
    """The word in its own case, with composed accents, straight apostrophes, no soft hyphens."""
    return unicodedata.normalize("NFC", word).replace("’", "'").replace("\xad", "")


def fold(word: str) -> str:
    """The form under which the model knows a word."""
    return plain(word.lower())


def bare(folded: str) -> str:
    """A folded word without the accents and apostrophes that people leave out."""
    if folded.isascii():
        return folded.replace("'", "")
    return _ACCENTS_AND_APOSTROPHES.sub("", _decomposed(folded))


def completes(word: str, typed: str) -> bool:
    """Whether the word begins as typed. It may add accents and apostrophes, but drops none."""
    letters = iter(_decomposed(fold(word)))
    for wanted in _decomposed(fold(typed)):
        kept = (c for c in letters if c == wanted or not _ACCENTS_AND_APOSTROPHES.match(c))
        if next(kept, None) != wanted:
            return False
    return True


def _decomposed(folded: str) -> str:
    # Lower-casing makes the last sigma of a half-typed Greek word a final one.
    return unicodedata.normalize("NFD", folded).replace("ς", "σ")
