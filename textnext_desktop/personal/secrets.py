"""The words beside "password" and its like, which may be one though they look ordinary."""

from collections.abc import Iterator

import regex

from textnext_desktop.personal.secret_cues import find_cues
from textnext_desktop.personal.secret_grammar import spans_beside

GAP = "\ufffc"
"""Stands where text was left out, so that its neighbours do not seem to follow each other."""
_REST_OF_CHUNK = regex.compile(r"\S*")


def secret_spans(text: str) -> Iterator[tuple[int, int]]:
    """In order and apart. The cues of every language count, whichever one is being written."""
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
    pieces, done = [], 0
    for start, end in secret_spans(text):
        pieces += [text[done:start], f" {GAP}"]
        done = end
    return "".join([*pieces, text[done:]])
