"""Dropping copies of long sentences: signatures, disclaimers, forwarded and quoted text."""

import numpy as np

from build_model.arrays import Ints, places_in_groups, splitmix64
from build_model.corpus.blocks import Corpus
from build_model.corpus.tokenising import Block

# People really do write "Let me know if you have any questions" again and again.
_LONGEST_STOCK_SENTENCE = 9
_PASSES = 8


def drop_repeated_sentences(corpus: Corpus) -> None:
    prints = np.concatenate([_fingerprints(corpus, block) for block in corpus.blocks])
    is_first = np.zeros(len(prints), np.bool_)
    # A part at a time, since sorting takes several times the room of what it sorts.
    parts = prints.astype(np.uint8) % _PASSES
    for part in range(_PASSES):
        places = np.flatnonzero(parts == part)
        is_first[places[np.unique(prints[places], return_index=True)[1]]] = True
    done = 0
    for index, block in enumerate(corpus.blocks):
        firsts = is_first[done : done + len(block.lengths)]
        kept = firsts | (block.lengths <= _LONGEST_STOCK_SENTENCE)
        forms = block.forms[np.repeat(kept, block.lengths)]
        lengths, documents = block.lengths[kept], block.documents[kept]
        corpus.blocks[index] = Block(block.source, forms, lengths, documents)
        done += len(block.lengths)


def _fingerprints(corpus: Corpus, block: Block) -> Ints:
    placed_words = places_in_groups(block.lengths) << 32 | corpus.word_of_form[block.forms]
    return np.add.reduceat(splitmix64(placed_words), np.cumsum(block.lengths) - block.lengths)
