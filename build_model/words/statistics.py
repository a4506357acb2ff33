"""How often, how widely and in which casing each word is used."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from build_model.arrays import Ints, places_in_groups, run_starts
from build_model.corpus.blocks import Corpus
from build_model.corpus.tokenising import Block
from build_model.workspace import Workspace
from textnext_desktop.text.tokens import NUMBER, YEAR, is_word


@dataclass(frozen=True)
class WordStats:
    """Counts for each word and form, over the sources that may add words."""

    counts: Ints
    documents: Ints
    sources: Ints
    form_counts: Ints
    inner_form_counts: Ints
    """Uses inside a sentence, where a capital says something about the word."""


def count_words(corpus: Corpus, adds_words: Sequence[bool], workspace: Workspace) -> WordStats:
    counts, documents, sources = np.zeros((3, len(corpus.words)), np.int64)
    form_counts, inner_form_counts = np.zeros((2, len(corpus.forms)), np.int64)
    runs_on = np.array(
        [is_word(form.removesuffix("'")) or form in (",", NUMBER, YEAR) for form in corpus.forms]
    )
    last_document, last_source = np.full((2, len(corpus.words)), -1)
    for block in workspace.track("Choosing words", corpus.blocks, len(corpus.blocks)):
        if adds_words[block.source] and len(block.forms):
            words = corpus.word_of_form[block.forms]
            inner = runs_on[np.roll(block.forms, 1)] & (places_in_groups(block.lengths) > 0)
            np.add.at(counts, words, 1)
            np.add.at(form_counts, block.forms, 1)
            np.add.at(inner_form_counts, block.forms[inner], 1)
            words = _once_per_document(words, block, last_document)
            np.add.at(documents, words, 1)
            # Unlike add.at, this counts a repeated index once.
            sources[words[last_source[words] != block.source]] += 1
            last_source[words] = block.source
    return WordStats(counts, documents, sources, form_counts, inner_form_counts)


def _once_per_document(words: Ints, block: Block, last_document: Ints) -> Ints:
    """Each word once for each document. `last_document` carries over between blocks."""
    pairs = np.sort(np.repeat(block.documents, block.lengths) << 32 | words)
    documents, words = np.divmod(pairs[run_starts(pairs)], 1 << 32)
    fresh: Ints = words[last_document[words] != documents]
    last_document[words[documents == documents[-1]]] = documents[-1]
    return fresh
