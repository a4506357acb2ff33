"""The words of a whole sentence, by which it is compared and found."""

from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import COMPOUND, WORD

_WORD_OR_NUMBER = lazy_pattern(rf"{WORD.pattern}|\d+")


def wording(sentence: str) -> str:
    """Its folded words and numbers, with one space between them."""
    return " ".join(_WORD_OR_NUMBER.findall(fold(sentence)))


def words_in(sentence: str) -> set[str]:
    """Every folded word that it shows: with hyphens and without, and less an 's or an elision."""
    words = {*COMPOUND.findall(fold(sentence)), *WORD.findall(fold(sentence))}
    return {form for w in words for form in (w, w.removesuffix("'s"), w.split("'", 1)[-1])}
