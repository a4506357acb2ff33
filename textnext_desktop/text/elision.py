"""When a word loses its vowel before the next, for typing and proofreading alike."""

import regex

from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import bare, fold, plain
from textnext_desktop.text.tokens import WORD

FREE_WORD = lazy_pattern(r"""(?r)(?<=(?:^|\s)[(\["“‘«—–]*)(\p{L}+) \Z""")
"""A text's last word and its space, unless it is joined on, as in prends-le, or ends an address."""


def may_follow_elision(word: str, language: Language) -> bool:
    return bare(fold(word))[:1] in set(language.elides_before)


def elision_of(first: str, second: str, language: Language) -> str:
    """What the first word may become before the second, as l' for le; or nothing."""
    if not may_follow_elision(second, language):
        return ""
    pair = plain(f"{first} {second}")

    def fits(pattern: str) -> bool:
        return bool(regex.fullmatch(pattern, pair, regex.IGNORECASE))

    elision = next((each for each, pattern in language.elided.items() if fits(pattern)), "")
    return "" if not elision or any(map(fits, language.never_elided)) else elision


def is_sure_before(word: str, language: Language) -> bool:
    """Whether an elision that may be made before this word must be."""
    beginnings = "|".join(language.sure_elision.split())
    return bool(beginnings and regex.match(beginnings, bare(fold(word))))


def sure_elision_of(first: str, second: str, language: Language) -> str:
    return elision_of(first, second, language) if is_sure_before(second, language) else ""


def elision_at_end(earlier: str, following: str, language: Language) -> tuple[str, int]:
    """What the earlier text's last word must become, and how many characters give way to its mark.

    For "que " and "il", that is qu' and 2. It is nothing and 0 if the word stays whole.
    """
    if not (language.elided and (last := FREE_WORD.search(earlier))):
        return "", 0
    word = WORD.match(following)
    elision = sure_elision_of(last[1], word[0], language) if word else ""
    return elision, len(last[0]) - len(elision[:-1]) if elision else 0
