"""Which of a source's documents are used, and which are set aside. Each one's text decides."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from build_model.gathering.sources import PublicSource

Document = list[str]
_SET_ASIDE_ONE_IN = 10


@dataclass
class Selection:
    training: list[Document] = field(default_factory=list)
    set_aside: list[Document] = field(default_factory=list)


def select(texts: Iterable[str], source: PublicSource) -> Selection:
    if source.document == "line":
        texts = (line for text in texts for line in text.splitlines())
    by_digest = {hashlib.sha256(text.strip().encode()).digest(): text for text in texts}
    patterns = [(re.compile(old, re.MULTILINE), new) for old, new in source.replace]
    selection, words = Selection(), 0
    for digest in sorted(by_digest):
        text = by_digest[digest]
        text = unicodedata.normalize("NFC", text)
        for pattern, new in patterns:
            text = pattern.sub(new, text)
        if document := _first_lines(text, source.most_words_per_document):
            is_aside = source.left_out or int.from_bytes(digest) % _SET_ASIDE_ONE_IN == 0
            (selection.set_aside if is_aside else selection.training).append(document)
            words += count_words([document])
        if source.most_words and words >= source.most_words:
            break
    return selection


def count_words(documents: Iterable[Document]) -> int:
    return sum(len(line.split()) for document in documents for line in document)


def _first_lines(text: str, most_words: int | None) -> Document:
    lines, words = [], 0
    for line in filter(None, map(str.strip, text.splitlines())):
        lines.append(line)
        words += line.count(" ") + 1
        if most_words and words >= most_words:
            break
    return lines
