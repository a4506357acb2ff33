"""The seeded parting of items into test, validation and training text."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal

import numpy as np

from build_model.arrays import Floats, lots
from build_model.corpus.reading import Batch
from build_model.corpus.sources import Source
from build_model.recipe import Recipe
from textnext_desktop.text.spelling import plain

Part = Literal["test", "validation", "train"]


def item_lots(items: list[str], first_item: int, seed: int) -> Floats:
    """By place alone, all files would draw alike; by text alone, all copies of a line."""
    checksums = np.array([zlib.crc32(plain(item.strip()).encode()) for item in items], np.int64)
    return lots((np.arange(len(items)) + first_item) << 32 | checksums, seed)


def take_part(
    batches: Iterator[Batch], part: Part, sources: Sequence[Source], recipe: Recipe
) -> Iterator[Batch]:
    """The test text is the same whatever is sampled, and a smaller sample lies within a larger."""
    split = recipe.split
    held_out = split.test + split.validation
    for batch in batches:
        share = split.share * recipe.rule_for(sources[batch.source].name).share
        low, high = {
            "test": (0, split.test),
            "validation": (split.test, held_out),
            "train": (held_out, held_out + share * (1 - held_out)),
        }[part]
        numbers = range(batch.first_item, batch.first_item + len(batch.items))
        documents = numbers if recipe.text.document == "item" else batch.documents
        taken = [True] * len(numbers)
        if (low, high) != (0, 1):
            drawn = item_lots(batch.items, batch.first_item, split.seed)
            taken = ((low <= drawn) & (drawn < high)).tolist()
        yield replace(
            batch,
            items=list(compress(batch.items, taken)),
            documents=list(compress(documents, taken)),
        )
