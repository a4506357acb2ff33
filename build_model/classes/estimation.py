"""How much likelier each class of words is after the classes before it.

    pairs(b, c)      = log P(c | b) / P(c), over distinct pairs of words, as Kneser-Ney counts
    triples(a, b, c) = _TRIPLE_WEIGHT * log P(c | a b) / P(c | b), over all uses

Each P leans on the shorter one, as Witten and Bell's does. The constants were tuned on Spanish.
"""

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.classes.clustering import Pairs, cluster, joint_counts, units_of
from build_model.ngrams.grams import WORD_BITS, WORD_MASK
from build_model.ngrams.windows import NO_WORD, Columns, Windows, place_of
from build_model.words.vocabulary import Vocabulary
from build_model.workspace import Workspace
from textnext_desktop.model.classes import LIFT_STEP, ClassTable, WordClasses

_PAIR_CLASSES, _TRIPLE_CLASSES = 256, 96
_TRIPLE_WEIGHT = 0.6
_PAIR_LEAN, _TRIPLE_LEAN = 0.2, 5
_UNSEEN = 0.1


def word_classes(windows: Windows, vocabulary: Vocabulary, workspace: Workspace) -> WordClasses:
    pairs, units = (
        _pairs(windows, workspace),
        units_of(vocabulary.lexicon.forms, windows.word_counts),
    )
    fine, coarse = (cluster(pairs, units, count) for count in (_PAIR_CLASSES, _TRIPLE_CLASSES))
    pair_counts = joint_counts((fine[pairs.firsts], fine[pairs.seconds]), (_PAIR_CLASSES,) * 2)
    triple_counts = np.zeros((_TRIPLE_CLASSES,) * 3)
    for shard in windows.shards:
        columns = windows.read(shard)
        words = [_word_before(columns, distance) for distance in (2, 1, 0)]
        words[0] = np.where(words[0] == NO_WORD, vocabulary.start, words[0])
        triple_counts += joint_counts(tuple(coarse[each] for each in words), triple_counts.shape)
    return WordClasses(
        _table(fine, _lifts(pair_counts, _PAIR_LEAN), vocabulary),
        _table(coarse, _TRIPLE_WEIGHT * _lifts(triple_counts, _TRIPLE_LEAN), vocabulary),
    )


def _pairs(windows: Windows, workspace: Workspace) -> Pairs:
    """A pair lies in one shard only. The root keeps common pairs from deciding every class."""
    parts = []
    for shard in workspace.track("Finding classes", windows.shards, len(windows.shards)):
        columns = windows.read(shard)
        keys = _word_before(columns, 1) << WORD_BITS | _word_before(columns, 0)
        parts.append(np.unique(keys, return_counts=True))
    keys, counts = map(np.concatenate, zip(*parts, strict=True))
    return Pairs(keys >> WORD_BITS, keys & WORD_MASK, np.sqrt(counts))


def _word_before(columns: Columns, distance: int) -> Ints:
    key, shift = place_of(distance) if distance else ("far", 0)
    return columns[key] >> shift & WORD_MASK


def _lifts(counts: Floats, lean: float) -> Floats:
    shorter = counts.sum(axis=0) + _UNSEEN
    shorter /= shorter.sum(axis=-1, keepdims=True)
    prior = lean * (counts > 0).sum(axis=-1, keepdims=True) + 1
    probabilities = (counts + prior * shorter) / (counts.sum(axis=-1, keepdims=True) + prior)
    lifts: Floats = np.log10(probabilities / shorter)
    return lifts


def _table(classes: Ints, lifts: Floats, vocabulary: Vocabulary) -> ClassTable:
    steps = np.rint(lifts / LIFT_STEP).clip(-127, 127).astype(np.int8)
    return ClassTable(np.append(classes, classes[vocabulary.start]).astype(np.uint8), steps)
