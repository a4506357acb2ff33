"""A batch of items to sentences of token numbers. This part runs in worker processes."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from build_model.arrays import Ints, places_in_groups
from build_model.corpus.cleaning import Cleaner
from build_model.corpus.reading import Batch
from build_model.corpus.redaction import redacted
from build_model.recipe import Text
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import END

# Reading removes NUL from the text, so it can stand between items.
_ITEM_END = "\0"


@dataclass(frozen=True)
class Block:
    source: int
    forms: Ints
    """The tokens' form numbers, one sentence after another."""
    lengths: Ints
    documents: Ints
    """For each sentence, its document's number."""


Tokenised = tuple[list[str], Block]
"""A batch's forms, and its block. Forms are numbered in the batch, documents in the source."""


def tokenise_batch(batch: Batch, rules: Text) -> Tokenised:
    cleaner = Cleaner(rules)
    items = cleaner.without_profanity(list(map(redacted, batch.items)))
    chunk_numbers = defaultdict[str, int](count().__next__)
    chunks = _numbered(f" {_ITEM_END} ".join([*items, ""]).split(), chunk_numbers)
    readings = [[chunk] if chunk == _ITEM_END else cleaner.tokens(chunk) for chunk in chunk_numbers]
    form_numbers = defaultdict[str, int](count(2).__next__, {_ITEM_END: 0, END: 1})
    spelled_out = _numbered(list(chain.from_iterable(readings)), form_numbers)
    sizes = np.fromiter(map(len, readings), np.int64, len(readings))
    firsts = np.cumsum(sizes) - sizes
    tokens = spelled_out[np.repeat(firsts[chunks], sizes[chunks]) + places_in_groups(sizes[chunks])]

    ends = np.flatnonzero(tokens < 2)
    lengths = np.diff(ends, prepend=-1) - 1
    closes_item = tokens[ends] == 0
    item_numbers = np.cumsum(closes_item) - closes_item
    documents = np.array(batch.documents, np.int64)[item_numbers[lengths > 0]]
    block = Block(batch.source, tokens[tokens >= 2] - 2, lengths[lengths > 0], documents)
    return [plain(form) for form in form_numbers][2:], block


def _numbered(strings: list[str], numbers: defaultdict[str, int]) -> Ints:
    return np.fromiter(map(numbers.__getitem__, strings), np.int32, len(strings))
