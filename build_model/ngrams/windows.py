"""Each token with the words before it, sorted into one file for each shard."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from build_model.arrays import Flags, Ints, places_in_groups
from build_model.corpus.blocks import Block, Corpus
from build_model.ngrams.grams import WORD_BITS, WORD_MASK
from build_model.words.census import Census
from build_model.words.vocabulary import Vocabulary
from build_model.workshop import Workshop

# Two keys hold six words. `near` has the three before the token, the nearest in its highest bits;
# `far` has the two before those, then the token. Sorting by both sorts as the model file does.
WINDOW = np.dtype([("near", "<i8"), ("far", "<i8"), ("document", "<u4"), ("recased", "?")])
NO_WORD = WORD_MASK
"""Stands for the places before a sentence's start."""
_SHARD_WINDOWS = 2_000_000


def place_of(distance: int) -> tuple[str, int]:
    """The key and the shift of the word that stands so far before the token."""
    return ("near", "far")[(distance - 1) // 3], WORD_BITS * (2 - (distance - 1) % 3)


def write_windows(
    corpus: Corpus,
    census: Census,
    vocabulary: Vocabulary,
    order: int,
    workshop: Workshop,
) -> tuple[list[Path], Ints]:
    """Returns the files, and how often each token was seen."""
    shard_of = _plan_shards(census, vocabulary)
    paths = [workshop.folder / f"windows-{shard}" for shard in range(int(shard_of[-1]) + 1)]
    counts = np.zeros(len(vocabulary.lexicon), np.int64)
    for block in workshop.track("Sorting", corpus.blocks, len(corpus.blocks)):
        ids = vocabulary.id_of_word[corpus.word_of_form[block.forms]]
        recased = vocabulary.form_is_other[block.forms]
        windows = _windows(block, ids, recased, vocabulary, max(order, 2))
        np.add.at(counts, windows["far"] & WORD_MASK, 1)
        if order > 1:
            _append(windows, shard_of[windows["near"] >> place_of(1)[1]], paths)
    return [path for path in paths if path.exists()], counts


def _plan_shards(census: Census, vocabulary: Vocabulary) -> NDArray[np.uint16]:
    """Runs of ids of about equal use. A very common word has a shard to itself."""
    uses = np.zeros(len(vocabulary.lexicon), np.int64)
    np.add.at(uses, vocabulary.id_of_word, census.counts)
    uses[vocabulary.start] = uses.sum() // 12
    heavy = uses > _SHARD_WINDOWS // 2
    opens = np.diff(np.cumsum(uses) // _SHARD_WINDOWS, prepend=0) > 0
    return np.cumsum(opens | heavy | np.roll(heavy, 1), dtype=np.uint16)


def _windows(
    block: Block, ids: Ints, recased: Flags, vocabulary: Vocabulary, order: int
) -> NDArray[np.void]:
    ends = np.cumsum(block.lengths)
    tokens = np.insert(ids, ends, vocabulary.end).astype(np.int64)
    places = places_in_groups(block.lengths + 1)
    keys = {"near": np.zeros_like(tokens), "far": tokens.copy()}
    earlier = tokens
    for distance in range(1, order):
        earlier = np.roll(earlier, 1)
        earlier[places == 0] = vocabulary.start if distance == 1 else NO_WORD
        key, shift = place_of(distance)
        keys[key] |= earlier << shift
    windows = np.empty(len(tokens), WINDOW)
    windows["near"], windows["far"] = keys["near"], keys["far"]
    windows["document"] = np.repeat(block.documents, block.lengths + 1)
    windows["recased"] = np.insert(recased, ends, False) & (places > 0)
    return windows


def _append(windows: NDArray[np.void], shards: Ints, paths: list[Path]) -> None:
    ends = np.cumsum(np.bincount(shards, minlength=len(paths)))
    in_order = windows.take(np.argsort(shards, kind="stable"))
    for path, part in zip(paths, np.split(in_order, ends[:-1]), strict=True):
        if len(part):
            with path.open("ab") as file:
                file.write(part.view(np.uint8).data)
