"""The seeded split of items into test, validation and training text."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal

import numpy as np

from build_model.arrays import Floats, uniform_draws
from build_model.corpus.reading import Batch
from build_model.corpus.sources import Source
from build_model.recipe import Recipe
from textnext_desktop.text.spelling import plain

Part = Literal["test", "validation", "train"]


def item_draws(items: list[str], first_item: int, seed: int) -> Floats:
    """A draw from [0, 1) for each item, by place and text, so that files and copies differ."""
    checksums = np.array([zlib.crc32(plain(item.strip()).encode()) for item in items], np.int64)
    return uniform_draws((np.arange(len(items)) + first_item) << 32 | checksums, seed)


def take_part(
    batches: Iterator[Batch], part: Part, sources: Sequence[Source], recipe: Recipe
) -> Iterator[Batch]:
    """The items of one part. The test part is fixed, and a smaller sample is within a larger."""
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
            drawn = item_draws(batch.items, batch.first_item, split.seed)
            taken = ((low <= drawn) & (drawn < high)).tolist()
        items = list(compress(batch.items, taken))
        yield replace(batch, items=items, documents=list(compress(documents, taken)))
