"""Where punctuation wants a space, and where it does not."""

import regex

from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold

NO_BREAK_SPACE = "\u00a0"
_STRAIGHT_QUOTES = "\"'"
_DASHES = "–—"
TOKEN_JOINERS = "@_\\"
"""Inside an address, a name or a path."""
_EMPHASIS = "*_`~"
_OPEN_MARKUP = lazy_pattern(rf"(?:(?<!\S)[{_EMPHASIS}]+|</?|<\w[^<>]*>)\Z")
# The supplied space is at the \K.
_BROKEN_TOKEN = lazy_pattern(
    r"""(?: [:;] \ \K (?: ['-][)(DPpOo/|*] | [(DPpO3|*]\s )   # smileys
          | \u00a0 \K : \ [/\\]                             # after a French colon
          | : \ \K [/\\] | (?i:\bwww)\. \ \K \w               # addresses and paths
          | \w\. \ \K [\w.+-]+@ | \w \ \K (?:\+\w+|\d+)@
          | \] \ \K \( | \S \ \K </ | <\w+> \ \K \S                         # markup
          | \w \ \K [=&]\w
          | \w\. \ \K (?:[\w-]+\.)* (?P<ending>[a-z0-9]+) (?P<finished>[^\w'’-])?
        ) \Z""",
    regex.VERBOSE,
)
_LONGEST_TOKEN = 100


def space_before_word(before: str, language: Language) -> str:
    """What must come between the text and a word that is accepted with none of it typed."""
    last = before[-1:]
    if not last or last.isspace():
        return ""
    if last in language.opening_marks:
        return space_after_opening(before, language)
    if _OPEN_MARKUP.search(before[-_LONGEST_TOKEN:]):
        return ""
    chunk = before[-_LONGEST_TOKEN:].split()[-1]
    if fold(chunk.lstrip(language.opening_marks)) in language.elisions:
        return ""
    if last in _STRAIGHT_QUOTES:
        return "" if _opens(before, len(before) - 1) else " "
    joins = last in language.joining_punctuation + _DASHES and before[-2:-1].strip()
    return "" if joins else " "


def space_after_opening(before: str, language: Language) -> str:
    """What parts a word from the opening mark that this text may end in."""
    return NO_BREAK_SPACE * before.endswith(_spaced(language.opening_marks, language))


def space_before_mark(before: str, mark: str, language: Language) -> str:
    """What parts closing punctuation from this text. A quotation closes as it was opened."""
    if mark not in language.spaced_punctuation:
        return ""
    if mark in language.closing_marks:
        return "" if space_in_quotation(before, mark, language) == "" else NO_BREAK_SPACE
    return "" if before[-1:] in "?!" else NO_BREAK_SPACE


def space_in_quotation(before: str, mark: str, language: Language) -> str | None:
    """The space, if any, at the start of the quotation that a spaced mark closes. Else None."""
    if mark not in _spaced(language.closing_marks, language):
        return None
    start = max(map(before.rfind, _spaced(language.opening_marks, language)), default=-1)
    if start <= before.rfind(mark):
        return None
    first = before[start + 1 : start + 2]
    return first if first.isspace() else ""


def _spaced(marks: str, language: Language) -> tuple[str, ...]:
    return tuple(mark for mark in language.spaced_punctuation if mark in marks)


def clings_to_word(after: str, language: Language) -> bool:
    """Whether this text belongs directly after a word."""
    first = after[:1]
    if first and first in _STRAIGHT_QUOTES:
        return not after[1:2].isalnum()
    marks = language.closing_punctuation + language.closing_marks + language.joining_punctuation
    marks += f"{TOKEN_JOINERS}{_EMPHASIS}<>"
    return bool(first) and (first in marks or first.isspace()) and first != " "


def broken_token(text: str, language: Language) -> str:
    """The end of the text after a space, if that space breaks an address, a smiley or markup."""
    found = _BROKEN_TOKEN.search(text[-_LONGEST_TOKEN:])
    if not found:
        return ""
    if ending := found["ending"]:
        is_known = found["finished"] and ending in language.file_endings
        return found[0] if is_known or ending in language.sure_file_endings else ""
    return found[0]


def closes(before: str, mark: str) -> bool:
    """Whether a mark that has other uses too would close a quotation, emphasis or tag here."""
    if mark in _EMPHASIS:
        escaped = regex.escape(mark)
        opened = rf"(?<![\w{escaped}])({escaped}++)[^\s{escaped}][^{escaped}]*({escaped}*)\Z"
        found = regex.search(opened, before)
        return bool(found and len(found[2]) < len(found[1]))
    if mark == ">":
        return bool(regex.search(r"</?\w[^<>]*\Z", before))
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
