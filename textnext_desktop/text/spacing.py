"""Where punctuation wants a space, and where it does not."""

from textnext_desktop.text.language import Language

NO_BREAK_SPACE = "\u00a0"
_STRAIGHT_QUOTES = "\"'"
_DASHES = "–—"


def space_before_word(before: str, language: Language) -> str:
    """What must come between the text and a word that is accepted with none of it typed."""
    last = before[-1:]
    if not last or last.isspace():
        return ""
    if last in language.opening_marks:
        return NO_BREAK_SPACE if last in language.spaced_punctuation else ""
    if last in _STRAIGHT_QUOTES:
        return "" if _opens(before, len(before) - 1) else " "
    joins = last in language.joining_punctuation + _DASHES and before[-2:-1].strip()
    return "" if joins else " "


def clings_to_word(after: str, language: Language) -> bool:
    """Whether this text belongs directly after a word."""
    first = after[:1]
    if first and first in _STRAIGHT_QUOTES:
        return not after[1:2].isalnum()
    marks = language.closing_punctuation + language.closing_marks + language.joining_punctuation
    return bool(first) and (first in marks or first.isspace()) and first != " "


def closes_quote(before: str, mark: str) -> bool:
    """Whether a mark that has other uses too would close a quotation here."""
    if mark == '"':
        return mark in before and _opens(before, before.rindex(mark))
    if mark == "’":
        return "‘" in before and "’ " not in before[before.rindex("‘") :]
    # After a letter, a straight one is more often an apostrophe.
    return mark == "'" and not before[-1:].isalpha() and _single_quote_is_open(before)


def _single_quote_is_open(before: str) -> bool:
    opening = before.rfind(" '") + 1
    return before[opening : opening + 1] == "'" and "' " not in before[opening:]


def _opens(text: str, place: int) -> bool:
    previous = text[place - 1 : place] if place else " "
    return previous.isspace() or previous in "([{" + _DASHES
