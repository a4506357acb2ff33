"""Cutting a file's text into batches, without parting a secret from the words that announce it."""

import re
from collections.abc import Iterable, Iterator

from textnext_desktop.personal.secret_grammar import CUE_REACH
from textnext_desktop.personal.secrets import GAP, secret_spans, with_gaps
from textnext_desktop.personal.writings.pieces import pieces_of

BATCH_CHARACTERS = 30_000
_CHUNK = re.compile(r"\S+")
_CONTEXT = 2 * CUE_REACH
_MISREAD = "\ufffd"


def batches(texts: Iterable[tuple[str, float]]) -> Iterator[tuple[str, float]]:
    """Each batch with the share of the file that is done. Empty ones only report progress."""
    before, held = "", ""
    for batch, share in _cut(texts):
        if batch.strip():
            yield _cleared(before, held, batch), share
            before, held = (before + held)[-_CONTEXT:], batch
        else:
            yield "", share
    yield _cleared(before, held, ""), 1


def _cut(texts: Iterable[tuple[str, float]]) -> Iterator[tuple[str, float]]:
    waiting, done = "", 0.0
    for text, share in texts:
        for piece, part in pieces_of(f"{text}\n" if text else "", BATCH_CHARACTERS, "\n \t"):
            waiting += piece
            is_full = len(waiting) >= BATCH_CHARACTERS // 2
            yield (waiting if is_full else ""), done + part * (share - done)
            waiting = "" if is_full else waiting
        done = share
    yield waiting, 1


def _cleared(before: str, text: str, after: str) -> str:
    """The text with gaps for misread words, and for secrets whose cue is in another batch."""
    spans = [
        (max(start - len(before), 0), min(end - len(before), len(text)))
        for start, end in secret_spans(before + text + after[:_CONTEXT])
        if end > len(before) and start < len(before) + len(text)
    ]
    is_misread = _MISREAD in text
    if spans and (is_misread or spans != list(secret_spans(text))):
        text = with_gaps(text, spans)
    if is_misread:
        return _CHUNK.sub(lambda chunk: GAP if _MISREAD in chunk[0] else chunk[0], text)
    return text
