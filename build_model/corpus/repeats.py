"""Dropping copies of long sentences: signatures, disclaimers, forwarded and quoted text."""

import numpy as np

from build_model.arrays import places_in_groups, scrambled
from build_model.corpus.blocks import Corpus

# People really do write "Let me know if you have any questions" again and again.
_LONGEST_STOCK_SENTENCE = 9
_PASSES = 8


def drop_repeated_sentences(corpus: Corpus) -> None:
    prints = np.concatenate([_fingerprints(corpus, index) for index in range(len(corpus.blocks))])
    is_first = np.zeros(len(prints), np.bool_)
    # A part at a time, since sorting takes several times the room of what it sorts.
    parts = prints.astype(np.uint8) % _PASSES
    for part in range(_PASSES):
        places = np.flatnonzero(parts == part)
        is_first[places[np.unique(prints[places], return_index=True)[1]]] = True
    done = 0
    for index, block in enumerate(corpus.blocks):
        firsts = is_first[done : done + len(block.lengths)]
        corpus.blocks[index] = block.select(firsts | (block.lengths <= _LONGEST_STOCK_SENTENCE))
        done += len(block.lengths)


def _fingerprints(corpus: Corpus, index: int) -> np.typing.NDArray[np.uint64]:
    block = corpus.blocks[index]
    placed_words = places_in_groups(block.lengths) << 32 | corpus.word_of_form[block.forms]
    return np.add.reduceat(scrambled(placed_words), np.cumsum(block.lengths) - block.lengths)
