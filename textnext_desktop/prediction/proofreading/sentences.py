"""A text as the sentences that are checked one by one, and their tokens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge

from textnext_desktop.personal.learnable import LONGEST_WORD
from textnext_desktop.personal.secrets import secret_spans
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.language import Language
from textnext_desktop.text.limits import LINE_ENDING
from textnext_desktop.text.tokens import (
    ADDRESS,
    CODE,
    END,
    LONGEST_CHUNK,
    TAG,
    chunk_tokens,
    is_word,
)

_CHUNK = re.compile(r"\S+")
_NOT_PROSE = frozenset({ADDRESS, CODE, TAG})
# Some writers never end a sentence, and the time for one must stay short.
_MOST_CHUNKS, _MOST_CHARACTERS = 50, 400
_SHORTEST_WRAPPED_LINE = 45


@dataclass(frozen=True)
class Sentence:
    text: str
    is_opening: bool
    """False for the rest of one that was too long, or that had something left out."""
    lacks_capital: bool
    """It begins small, beside another sentence. Alone it may be a note, or a line of a list."""


@dataclass(frozen=True)
class Token:
    text: str
    start: int = -1
    """Only a word that is to be checked has a place."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def split_sentences(
    text: str, language: Language, unfinished: tuple[int, int] = (0, 0)
) -> Iterator[tuple[int, Sentence]]:
    """Each with its start. They leave out all that may be a secret, and the unfinished span."""
    gaps = merge(secret_spans(text), [unfinished])
    gap: tuple[int, int] | None = (0, 0)
    start = end = count = line_start = 0
    is_opening, follows_end, previous = True, False, ""

    def sentence(is_followed: bool) -> Sentence:
        is_due = follows_end or (is_opening and is_followed)
        return Sentence(text[start:end], is_opening, is_due and text[start].islower())

    for chunk in _CHUNK.finditer(text):
        while gap and gap[1] <= chunk.start():
            gap = next(gaps, None)
        is_left_out = (gap and gap[0] < chunk.end()) or len(chunk[0]) > LONGEST_CHUNK
        has_ended = _ends_sentence(previous, chunk[0], language)
        breaks = len(LINE_ENDING.findall(text, end, chunk.start()))
        is_wrapped = chunk[0][0].islower() and (
            (breaks == 1 and end - line_start >= _SHORTEST_WRAPPED_LINE)
            or (language.comma_runs_on and previous.endswith(","))
        )
        opens = has_ended or bool(breaks and not is_wrapped) or not previous
        is_full = count == _MOST_CHUNKS or (count and end - start > _MOST_CHARACTERS)
        if opens or is_left_out or is_full:
            if count:
                yield start, sentence(is_followed=has_ended and not breaks)
            count, is_opening = 0, opens and not is_left_out
            follows_end = is_opening and has_ended
        if not is_left_out:
            start, count = start if count else chunk.start(), count + 1
        previous, end = chunk[0], chunk.end()
        line_start = chunk.start() if breaks else line_start
    if count:
        yield start, sentence(is_followed=False)


def tokens_of(text: str, language: Language) -> list[Token]:
    tokens = []
    for chunk in _CHUNK.finditer(text):
        parts, place = chunk_tokens(chunk[0], language), chunk.start()
        is_prose = _NOT_PROSE.isdisjoint(parts)
        for part in parts:
            if is_prose and is_word(part) and len(part) <= LONGEST_WORD:
                tokens.append(Token(part, text.index(part, place)))
                place = tokens[-1].end
            else:
                tokens.append(Token(part))
                # Initials stand as they are written, and a later word may be one of their letters.
                if "." in part:
                    place = max(place, text.find(part, place, chunk.end()) + len(part))
    return tokens


def has_end_mark(chunk: str, language: Language) -> bool:
    return not chunk.isalpha() and END in chunk_tokens(chunk, language)[-2:]


def _ends_sentence(chunk: str, following: str, language: Language) -> bool:
    if not has_end_mark(chunk, language):
        return False
    if following[0].islower() and not set(language.small_after).isdisjoint(chunk):
        return False
    # A small letter shows that it goes on after "Come here!" or etc.
    caret = read_caret(f"{chunk} {following[0]}", language) if following[0].islower() else None
    return not (caret and caret.sentence)
