"""A model as an ARPA file."""

from collections.abc import Iterator

import numpy as np

from build_model.arrays import Flags, Floats, Ints, find_pairs, run_starts
from build_model.ngrams.packing import unpack_levels
from build_model.ngrams.rows import Rows, spell_contexts
from textnext_desktop.model.tables import Tables

_LINES_AT_ONCE = 100_000


def arpa_text(tables: Tables) -> Iterator[str]:
    """The file, a piece at a time."""
    orders = [rows for rows in unpack_levels(tables) if len(rows.context_words)]
    listed = _listed_ngrams(orders, len(tables.lexicon))
    forms = np.array(tables.lexicon.forms, object)
    yield "\\data\\\n"
    yield from (f"ngram {grams.shape[1]}={len(grams)}\n" for grams in listed)
    for order, grams in enumerate(listed, start=1):
        yield f"\n\\{order}-grams:\n"
        # Good-Turing counts of a small text can exceed their context's, which ARPA cannot say.
        scores = np.minimum(_scores(grams, orders, tables.word_scores), 0)
        backoffs = _backoffs(grams, orders) if order < len(listed) else np.zeros(len(grams))
        for first in range(0, len(grams), _LINES_AT_ONCE):
            part = slice(first, first + _LINES_AT_ONCE)
            columns = (scores[part], forms[grams[part]], backoffs[part])
            lines = zip(*(column.tolist() for column in columns), strict=True)
            yield "".join(
                f"{score:.5f}\t{' '.join(words)}" + (f"\t{backoff:.5f}\n" if backoff else "\n")
                for score, words, backoff in lines
            )
    yield "\n\\end\\\n"


def _listed_ngrams(orders: list[Rows], lexicon_size: int) -> list[Ints]:
    """Each order's n-grams. ARPA needs every n-gram's prefix and suffix to be listed too."""
    listed: list[Ints] = []
    spelled = list(spell_contexts(orders))
    for depth in reversed(range(len(orders))):
        rows = orders[depth]
        parts = [np.column_stack([spelled[depth][rows.contexts], rows.words])]
        if listed:
            parts += [spelled[depth + 1], listed[0][:, 1:], listed[0][:, :-1]]
        grams = np.concatenate(parts)
        grams = grams[np.lexsort(grams.T[::-1])]
        listed.insert(0, grams[run_starts(*grams.T)])
    return [np.arange(lexicon_size)[:, None], *listed]


def _matches(contexts: Ints, orders: list[Rows]) -> Iterator[tuple[Rows, Ints, Flags]]:
    """For each suffix length of the contexts: its rows, the indexes, and which were found."""
    index: Ints = np.zeros(len(contexts), np.int64)
    known = np.ones(len(contexts), np.bool_)
    for rows, words in zip(orders, contexts.T[::-1], strict=False):
        index, found = find_pairs(rows.context_parents, rows.context_words, index, words)
        known = known & found
        yield rows, index, known


def _scores(grams: Ints, orders: list[Rows], word_scores: Floats) -> Floats:
    words = grams[:, -1]
    scores = word_scores[words]
    for rows, index, known in _matches(grams[:, :-1], orders):
        scores = scores + np.where(known, rows.backoffs[index], 0)
        if len(rows.words):
            follower, found = find_pairs(rows.contexts, rows.words, index, words)
            scores = np.where(known & found, rows.scores[follower], scores)
    return scores


def _backoffs(contexts: Ints, orders: list[Rows]) -> Floats:
    *_, (rows, index, known) = _matches(contexts, orders)
    return np.where(known, rows.backoffs[index], 0)
