"""Cutting text into the pieces that a voice takes, and the words that a view marks."""

from collections.abc import Iterator

import regex

from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.tokens import END, chunk_tokens

Span = tuple[int, int]
CHUNK = lazy_pattern(r"\S{1,40}")
_UNSPEAKABLE = lazy_pattern(r"(?!\n)[\p{Cc}\p{Cs}\ufffc-\uffff]")
_WITHOUT_PUNCTUATION = lazy_pattern(r"\P{P}(?:.*\P{P})?")
_LINE_END = lazy_pattern(r"[^\S\n\u2028\u2029]*+[\n\u2028\u2029]")
_SHORTEST_CLAUSE = 25


def speakable(text: str) -> str:
    """Control characters would command a voice. Spaces replace them, so that places hold."""
    return _UNSPEAKABLE.sub(" ", text)


def ends_sentence(chunk: regex.Match[str], language: Language) -> bool:
    """A line's end counts too."""
    return END in chunk_tokens(chunk[0], language) or bool(
        _LINE_END.match(chunk.string, chunk.end())
    )


def passages(text: str, language: Language, least: int, most: int) -> Iterator[Span]:
    """Each ends at the first pause after `least` characters, or with the word at `most`."""
    start = None
    for chunk in CHUNK.finditer(text):
        start = chunk.start() if start is None else start
        length = chunk.end() - start
        if (
            length >= most
            or (length >= least + _SHORTEST_CLAUSE and chunk[0][-1] in ",;:")
            or (length >= least and ends_sentence(chunk, language))
        ):
            yield start, chunk.end()
            start = None
    if start is not None:
        yield start, len(text.rstrip())


def word_at(text: str, place: int) -> Span | None:
    """The word that is at that place or comes next, without the punctuation around it."""
    for chunk in CHUNK.finditer(text):
        if chunk.end() > place:
            return (_WITHOUT_PUNCTUATION.search(text, *chunk.span()) or chunk).span()
    return None
