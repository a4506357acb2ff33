"""The words beside "password" and its like, which may be one though they look ordinary."""

from collections.abc import Iterable, Iterator
from itertools import chain

import regex

from textnext_desktop.personal.secret_cues import find_cues
from textnext_desktop.personal.secret_grammar import CUE_REACH, spans_beside
from textnext_desktop.text.changes import shared_ends

GAP = "\ufffc"
"""Stands where text was left out, so that its neighbours do not seem to follow each other."""
_REST_OF_CHUNK = regex.compile(r"\S*")
# No cue is longer, with its ending.
_LONGEST_CUE = 100


class SecretRemover:
    """For a text that keeps changing: only the cues within reach of a change are read again."""

    def __init__(self) -> None:
        self._text = ""
        self._announced: list[tuple[int, int, int]] = []

    def without_secrets(self, text: str) -> str:
        start, ending = shared_ends(self._text, text)
        reach, growth = CUE_REACH + _LONGEST_CUE, len(text) - len(self._text)
        near = range(start - reach, len(text) - ending + reach)
        announced = _announced(text, near)
        for first, last, cue in self._announced:
            if cue < near.start:
                announced.append((first, last, cue))
            elif cue + growth >= near.stop:
                announced.append((first + growth, last + growth, cue + growth))
        self._text, self._announced = text, announced
        return with_gaps(text, _joined(text, announced)) if announced else text


def secret_spans(text: str) -> Iterator[tuple[int, int]]:
    """The spans that may be secrets, sorted and disjoint. Every language's cues count."""
    return _joined(text, _announced(text, range(len(text))))


def without_secrets(text: str) -> str:
    return with_gaps(text, secret_spans(text))


def with_gaps(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with a GAP in place of each span."""
    edges = [0, *chain(*spans), len(text)]
    return f" {GAP}".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))


def _announced(text: str, part: range) -> list[tuple[int, int, int]]:
    """The start and end of each span whose cue begins in this part, and the start of that cue."""
    offset = max(part.start - _LONGEST_CUE, 0)
    return [
        (*span, offset + start)
        for kind, start, end in find_cues(text[offset : part.stop + _LONGEST_CUE])
        if offset + start in part
        for span in spans_beside(text, kind, offset + start, offset + end)
    ]


def _joined(text: str, announced: list[tuple[int, int, int]]) -> Iterator[tuple[int, int]]:
    start = end = 0
    for first, last, _ in sorted(announced):
        if first > end:
            if end:
                yield start, end
            start = first
        if last > end and (rest := _REST_OF_CHUNK.match(text, last)):
            end = rest.end()
    if end:
        yield start, end
