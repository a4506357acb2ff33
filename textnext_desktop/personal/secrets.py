"""The words after "password" and its like, which may be one though they look ordinary."""

import re
from collections.abc import Iterator

from textnext_desktop.text.language import Language

GAP = "\ufffc"
"""Stands where text was left out, so that its neighbours do not seem to follow each other."""
_GUARDED_CHUNKS = 6


def secret_spans(text: str, language: Language) -> Iterator[tuple[int, int]]:
    """They run on over the ends of sentences and lines."""
    lowered = text.lower()
    if any(cue in lowered for cue in language.secret_cues):
        cues = "|".join(sorted(language.secret_cues))
        pattern = rf"\b(?:{cues})\b(?=(\S*(?:\s+\S+){{0,{_GUARDED_CHUNKS}}}))"
        yield from (match.span(1) for match in re.finditer(pattern, text, re.IGNORECASE))


def without_secrets(text: str, language: Language) -> str:
    pieces, done = [], 0
    for start, end in secret_spans(text, language):
        pieces += [text[done:start], f" {GAP}"]
        done = end
    return "".join([*pieces, text[done:]])
