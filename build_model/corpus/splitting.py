"""The seeded parting of items into test, validation and training text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal

import numpy as np

from build_model.arrays import lots
from build_model.corpus.reading import Batch
from build_model.corpus.sources import Source
from build_model.recipe import Recipe

Part = Literal["test", "validation", "train"]


def take_part(
    batches: Iterator[Batch], part: Part, sources: Sequence[Source], recipe: Recipe
) -> Iterator[Batch]:
    """An item's lot depends only on the seed and its place in its source. So the test text is the
    same whatever is sampled, and a smaller sample lies within a larger one.
    """
    split = recipe.split
    held_out = split.test + split.validation
    for batch in batches:
        share = split.share * recipe.rule_for(sources[batch.source].name).share
        low, high = {
            "test": (0, split.test),
            "validation": (split.test, held_out),
            "train": (held_out, held_out + share * (1 - held_out)),
        }[part]
        numbers = np.arange(len(batch.items)) + batch.first_item
        drawn = lots(numbers, split.seed)
        taken = ((low <= drawn) & (drawn < high)).tolist()
        documents = numbers.tolist() if recipe.text.document == "item" else batch.documents
        yield replace(
            batch,
            items=list(compress(batch.items, taken)),
            documents=list(compress(documents, taken)),
        )
