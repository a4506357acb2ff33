"""The forms under which words are compared."""

import unicodedata

import regex

_MARKS = regex.compile(r"[\u0300-\u036f'·\u200c\u200d-]")
# ß and œ count as ss and oe with an accent (a tie). Lower-casing makes the last sigma of a
# half-typed Greek word a final one.
_SPELLED_OUT = str.maketrans({"ß": "ss\u035c", "œ": "oe\u035c", "ς": "σ"})


def plain(word: str) -> str:
    """The word in its own case, with composed accents, straight apostrophes, no soft hyphens."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", word).replace("’", "'").replace("\xad", "")


def fold(word: str) -> str:
    """The form under which the model knows a word."""
    return word.lower() if word.isascii() else plain(word.lower())


def bare(folded: str) -> str:
    """A folded word without the accents, apostrophes, hyphens and joiners that people leave out."""
    if folded.isascii():
        # Alone, a hyphen is a token of its own.
        return folded if folded == "-" else folded.replace("'", "").replace("-", "")
    return _MARKS.sub("", _decomposed(folded))


def completes(word: str, typed: str) -> bool:
    """Whether the word begins as typed. It may add such marks, but drops none."""
    if word.lower().startswith(typed.lower()):
        return True
    letters = iter(_decomposed(_with_one_i(fold(word))))
    for wanted in _decomposed(_with_one_i(fold(typed))):
        kept = (c for c in letters if c == wanted or not _MARKS.match(c))
        if next(kept, None) != wanted:
            return False
    return True


def _with_one_i(folded: str) -> str:
    # Which of Turkish's two belongs to a capital is for the lexicon to say.
    return folded.replace("i\u0307", "i").replace("ı", "i")


def _decomposed(folded: str) -> str:
    # Russian й is a letter of its own, not и with an accent.
    return unicodedata.normalize("NFD", folded).replace("и\u0306", "й").translate(_SPELLED_OUT)
