"""The prompt: which part of the text the network reads, and in what form."""

import re
import zlib

from textnext_desktop.personal.secrets import GAP, without_secrets
from textnext_desktop.text.language import Language
from textnext_desktop.text.spacing import space_before_word
from textnext_desktop.text.spelling import plain

LONGEST = 1500
# With nothing before the text, the network expects a web page, and not everyday writing.
PRIMER = """\
Thanks, I got it.
Can you call me when you have a minute?
So happy it's Friday!
We went out for dinner last night and it was great.
The city will vote on the plan next week, officials said.
I will let you know tomorrow.
"""
_WORD_START = re.compile(r"(?<=\s)\S")
_BLANKS = re.compile(r"[^\S\n]+")
_MARK_LENGTH = 12


def window_of(text: str, longest: int) -> str:
    """The end of the text: at most `longest` characters, and at least about a third of that.

    The cache holds only while the start stays put. So the start is the place whose own letters
    have the lowest checksum: it moves seldom, and depends on nothing but the text.
    """
    if len(text) <= longest:
        return text
    first, last = len(text) - longest, len(text) - longest // 3

    def rank(start: int) -> tuple[bool, int]:
        opens_sentence = text[start - 1] == "\n" or text[start - 2] in ".!?"
        mark = text[start : start + _MARK_LENGTH].encode(errors="replace")
        return not opens_sentence, zlib.crc32(mark)

    starts = (match.start() for match in _WORD_START.finditer(text, first, last))
    return text[min(starts, key=rank, default=last) :]


def readable(before: str, typed: str, language: Language) -> tuple[str, str]:
    """The text as the network should see it, and the space that the next word's token carries."""
    text = without_secrets(before[-2 * LONGEST :]).replace(GAP, "… ")
    text = _BLANKS.sub(" ", plain(text.encode(errors="replace").decode()).replace("\r\n", "\n"))
    if not typed:
        text += space_before_word(text, language)
    context = text.removesuffix(" ")
    return context, " " if context != text and context[-1:] not in "\n" else ""
