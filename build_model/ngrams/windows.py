"""Each token with the words before it, sorted into shards on disk."""

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

from build_model.arrays import Flags, Ints
from build_model.corpus.blocks import Corpus
from build_model.corpus.tokenising import Block
from build_model.ngrams.grams import WORD_BITS, WORD_MASK
from build_model.recipe import Ngrams, for_order
from build_model.words.statistics import WordStats
from build_model.words.vocabulary import Vocabulary
from build_model.workspace import Spool, Workspace

Columns = dict[str, Ints]
NO_WORD = WORD_MASK
"""Stands for the places before a sentence's start."""
_SHARD_WINDOWS = 2_000_000


def place_of(distance: int) -> tuple[str, int]:
    """The key and the shift of the word that stands so far before the token.

    Two keys hold six words. `near` has the three before the token, the nearest in its highest
    bits; `far` has the two before those, then the token. Sorting by both sorts as a model does.
    """
    return ("near", "far")[(distance - 1) // 3], WORD_BITS * (2 - (distance - 1) % 3)


class Windows:
    def __init__(self, lexicon_size: int, workspace: Workspace) -> None:
        self.word_counts = np.zeros(lexicon_size, np.int64)
        self._parts = Spool[Columns](workspace)
        self._sizes = Counter[int]()
        self._parts_of = defaultdict[int, list[int]](list)

    @property
    def shards(self) -> list[int]:
        return sorted(self._sizes)

    def add(self, windows: Columns, shards: Ints) -> None:
        sizes = np.bincount(shards)
        rows_by_shard = np.split(np.argsort(shards, kind="stable"), np.cumsum(sizes)[:-1])
        for shard, rows in enumerate(rows_by_shard):
            if len(rows):
                self._sizes[shard] += len(rows)
                self._parts_of[shard].append(len(self._parts))
                self._parts.append({name: column[rows] for name, column in windows.items()})

    def read(self, shard: int) -> Columns:
        columns: Columns = {}
        done = 0
        for index in self._parts_of[shard]:
            for name, part in self._parts[index].items():
                if not done:
                    columns[name] = np.empty(self._sizes[shard], part.dtype)
                columns[name][done : done + len(part)] = part
            done += len(part)
        return columns

    def close(self) -> None:
        self._parts.close()


def write_windows(
    corpus: Corpus, stats: WordStats, vocabulary: Vocabulary, rules: Ngrams, workspace: Workspace
) -> Windows:
    shard_of = _plan_shards(stats, vocabulary)
    windows = Windows(len(vocabulary.lexicon), workspace)
    id_of_form = vocabulary.id_of_word[corpus.word_of_form]
    for block in workspace.track("Sorting", corpus.blocks, len(corpus.blocks)):
        recased = vocabulary.form_is_other[block.forms]
        columns = _columns(block, id_of_form[block.forms], recased, vocabulary, rules)
        np.add.at(windows.word_counts, columns["far"] & WORD_MASK, 1)
        if rules.order > 1:
            windows.add(columns, shard_of[columns["near"] >> place_of(1)[1]])
    return windows


def _plan_shards(stats: WordStats, vocabulary: Vocabulary) -> NDArray[np.uint16]:
    """Each word id's shard: ranges of about equal count. A very common word has its own."""
    uses = np.zeros(len(vocabulary.lexicon), np.int64)
    np.add.at(uses, vocabulary.id_of_word, stats.counts)
    uses[vocabulary.start] = uses.sum() // 12
    heavy = uses > _SHARD_WINDOWS // 2
    opens = np.diff(np.cumsum(uses) // _SHARD_WINDOWS, prepend=0) > 0
    return np.cumsum(opens | heavy | np.roll(heavy, 1), dtype=np.uint16)


def _columns(
    block: Block, ids: Ints, recased: Flags, vocabulary: Vocabulary, rules: Ngrams
) -> Columns:
    ends = np.cumsum(block.lengths)
    tokens = np.insert(ids, ends, vocabulary.end).astype(np.int64)
    firsts = ends - block.lengths + np.arange(len(ends))
    columns: Columns = {
        "near": np.zeros_like(tokens),
        "far": tokens.copy(),
        "recased": np.insert(recased, ends, False).view(np.uint8),
    }
    columns["recased"][firsts] = 0
    earlier = tokens
    for distance in range(1, rules.order):
        earlier = np.roll(earlier, 1)
        earlier[firsts] = vocabulary.start if distance == 1 else NO_WORD
        key, shift = place_of(distance)
        columns[key] |= earlier << shift
    if for_order(rules.least_documents, rules.order) > 1:
        columns["document"] = np.repeat(block.documents, block.lengths + 1).astype(np.uint32)
    if rules.method == "per-source":
        columns["source"] = np.full(len(tokens), block.source, np.uint32)
    return columns
