"""What is spoken as it is typed: each letter, word or sentence, and never a secret."""

import regex

from textnext_desktop.personal.learnable import is_plain
from textnext_desktop.personal.secrets import secret_spans
from textnext_desktop.speech.passages import Span, ends_sentence
from textnext_desktop.speech.wording import wording_of
from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.sentences import last_sentence

REACH = 1000
"""How much of the earlier text it needs, to find a sentence's start and a secret's cue."""
_CHUNK = lazy_pattern(r"\S+")
_LAST_CHUNK = lazy_pattern(r"(?r)\S+")
_CHARACTER = lazy_pattern(r"\X")
_AMOUNT = lazy_pattern(r"[^\w]*+(?:\d[\d.,:/-]*+\p{L}{0,2})?[^\w]*+")
_LONG_NUMBER = lazy_pattern(r"\d(?:[ -]?\d){6,}")


def echo_of(before: str, inserted: str, unit: str, language: Language) -> str:
    """What to say now that `inserted` was typed after `before`. It may be nothing."""
    text = before + inserted
    # The space that comes by itself with a mark is not named.
    typed = inserted.strip(" \u00a0\u202f") or inserted[:1]
    if unit == "letter" and _CHARACTER.fullmatch(typed) and not _completes_word(inserted):
        place = len(before) + inserted.index(typed)
        is_secret = _overlaps((place, place + 1), list(secret_spans(text)))
        return "" if is_secret else wording_of(language.code).name_of(typed)
    if unit == "sentence":
        chunks = _finished_sentence(text, len(before), language)
    else:
        chunks = [
            chunk
            for chunk in _CHUNK.finditer(text)
            if chunk.end() >= len(before) and _is_due(chunk, len(before), unit, language)
        ]
    if not chunks:
        return ""
    secrets = [*secret_spans(text), *(number.span() for number in _LONG_NUMBER.finditer(text))]
    return " ".join(
        chunk[0]
        for chunk in chunks
        if (is_plain(chunk[0]) or _is_ordinary(chunk[0])) and not _overlaps(chunk.span(), secrets)
    )


def _completes_word(inserted: str) -> bool:
    """A suggestion can add just one letter, and its space."""
    return inserted[:1].isalpha() and inserted.endswith(" ")


def _is_ordinary(chunk: str) -> bool:
    """An amount, a time or "e.g.". Other mixtures of letters and signs may be passwords."""
    parts = chunk.strip(".").split(".")
    return bool(_AMOUNT.fullmatch(chunk)) or all(len(part) < 3 and is_plain(part) for part in parts)


def _is_due(chunk: regex.Match[str], caret: int, unit: str, language: Language) -> bool:
    """Whether what was typed from the caret on has finished this word."""
    word = chunk[0].rstrip(language.closing_punctuation)
    if unit == "letter":
        return chunk.end() > caret
    end = chunk.start() + len(word)
    return any(map(str.isalnum, word)) and caret <= end < len(chunk.string)


def _finished_sentence(text: str, caret: int, language: Language) -> list[regex.Match[str]]:
    adds_words = any(map(str.isalnum, text[caret:]))
    if not _is_finished(text, language) or (
        _is_finished(text[:caret], language) and not adds_words
    ):
        return []
    start = len(text.rstrip()) - len(last_sentence(text, language))
    return list(_CHUNK.finditer(text, start))


def _is_finished(text: str, language: Language) -> bool:
    last = _LAST_CHUNK.search(text)
    return not last or ends_sentence(last, language)


def _overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)
