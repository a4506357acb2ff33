"""Pruning by use: only the n-grams that answer during a validation run are kept."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from build_model.corpus.blocks import Corpus
from build_model.ngrams.packing import pack_levels, unpack_levels
from build_model.ngrams.rows import keep_followers
from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Tables


def keep_used(tables: Tables, validation: Corpus) -> Tables:
    model = BackoffModel(tables)
    every_word = range(len(tables.lexicon))
    used = [np.zeros(len(level.followers), np.bool_) for level in tables.levels]
    for context in _contexts_of_words(model, validation):
        for depth, index in reversed(list(enumerate(model.matches(context)))):
            if followers := model.followers(depth, index, every_word):
                used[depth][followers.start : followers.stop] = True
                break
    orders = keep_followers(unpack_levels(tables), used)
    return replace(tables, levels=pack_levels(orders, len(tables.lexicon)))


def _contexts_of_words(model: BackoffModel, corpus: Corpus) -> Iterator[list[int]]:
    id_of_form = np.array([model.token_id(form) for form in corpus.forms])
    start = model.context_ids([])
    for block in corpus.blocks:
        for ids in np.split(id_of_form[block.forms], np.cumsum(block.lengths)[:-1]):
            sentence = start + ids.tolist()
            for end in range(1, len(sentence)):
                yield sentence[max(0, end - model.tables.order + 1) : end]
