"""Which of the sentences that were said may be kept: plain words, and never a secret."""

from collections import Counter
from collections.abc import Iterator

import regex

from textnext_desktop.personal.learnable import is_plain
from textnext_desktop.personal.secret_grammar import CUE_REACH
from textnext_desktop.personal.secrets import secret_spans, with_gaps, without_secrets
from textnext_desktop.storage.spoken import LONGEST_SENTENCE
from textnext_desktop.text.language import Language
from textnext_desktop.text.patterns import lazy_pattern
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import END, WORD, chunk_tokens

_CHUNK = lazy_pattern(r"(\S+)([^\S\n]*\n|\s*\Z)?")
# "2 pillows" or "at 5:30" is worth keeping. A longer number, or a second, may be a PIN.
_SMALL_NUMBER = lazy_pattern(r"[$£€]?\d\d?(?:[:.][0-5]\d)?(?:\p{Ll}\p{Ll}|%)?[.,;:!?]*")
_MARKS_OR_INITIALS = lazy_pattern(r"[\p{P}\p{S}\p{M}\p{Cf}]+|(?:\p{L}\.){2,3}[,!?]?")


def keepable_sentences(said: str, before: str, language: Language) -> list[str]:
    """`before` is the lines that were said just before, which may announce a secret."""
    before = _within_reach(before)
    return [
        sentence
        for start, sentence, is_secret in _sentences(before + said, language)
        if start >= len(before) and not is_secret and _is_plain(sentence)
    ]


def revealed_secrets(said: str, before: str, language: Language) -> list[str]:
    """The earlier sentences that only now turn out to be secret, by "That is my password"."""
    before = _within_reach(before)
    then, now = _sentences(before, language), _sentences(before + said, language)
    return [old[1] for old, new in zip(then, now, strict=False) if new[2] and not old[2]]


def revealed_words(said: str, before: str) -> Counter[str]:
    """The same for single words, folded."""
    before = _within_reach(before)
    spans = (span for span in secret_spans(before + said) if span[0] < len(before))
    then, now = (
        Counter(map(fold, WORD.findall(text)))
        for text in (without_secrets(before), with_gaps(before, spans))
    )
    return then - now


def is_keepable(sentence: str) -> bool:
    """On its own, as an imported one stands."""
    is_one_line = sentence == " ".join(sentence.split())
    return is_one_line and _is_plain(sentence) and not any(secret_spans(sentence))


def _within_reach(before: str) -> str:
    return before[-2 * CUE_REACH :].rstrip() + "\n"


def _sentences(text: str, language: Language) -> Iterator[tuple[int, str, bool]]:
    """Each one's start, its text with single spaces, and whether it holds a secret."""
    in_secret = bytearray(len(text))
    for first, end in secret_spans(text):
        in_secret[first:end] = b"\1" * (end - first)
    chunks: list[regex.Match[str]] = []
    for chunk in _CHUNK.finditer(text):
        chunks.append(chunk)
        if chunk[2] is not None or chunk_tokens(chunk[1], language)[-1:] == [END]:
            start = chunks[0].start()
            yield start, " ".join(each[1] for each in chunks), 1 in in_secret[start : chunk.end(1)]
            chunks = []


def _is_plain(sentence: str) -> bool:
    odd = [c for c in sentence.split() if not is_plain(c) and not _MARKS_OR_INITIALS.fullmatch(c)]
    return (
        len(sentence) <= LONGEST_SENTENCE
        and WORD.search(sentence) is not None
        and len(odd) <= 1
        and all(map(_SMALL_NUMBER.fullmatch, odd))
    )
