"""The words beside "password" and its like, which may be one though they look ordinary."""

from collections.abc import Iterable, Iterator
from itertools import chain

import regex

from textnext_desktop.personal.secret_cues import find_cues
from textnext_desktop.personal.secret_grammar import spans_beside

GAP = "\ufffc"
"""Stands where text was left out, so that its neighbours do not seem to follow each other."""
_REST_OF_CHUNK = regex.compile(r"\S*")


def secret_spans(text: str) -> Iterator[tuple[int, int]]:
    """The spans that may be secrets, sorted and disjoint. Every language's cues count."""
    start = end = 0
    for first, last in sorted(span for cue in find_cues(text) for span in spans_beside(text, *cue)):
        if first > end:
            if end:
                yield start, end
            start = first
        if last > end and (rest := _REST_OF_CHUNK.match(text, last)):
            end = rest.end()
    if end:
        yield start, end


def without_secrets(text: str) -> str:
    return with_gaps(text, secret_spans(text))


def with_gaps(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with a GAP in place of each span."""
    edges = [0, *chain(*spans), len(text)]
    return f" {GAP}".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
