"""The model card. It holds no path or date, so the same text gives the same card."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from build_model.arrays import Flags, Ints
from build_model.ngrams.counting import Counts
from build_model.ngrams.grams import Shard
from build_model.recipe import Recipe
from build_model.words.vocabulary import Vocabulary

COMMONEST = 20


def describe_model(recipe: Recipe, vocabulary: Vocabulary, counts: Counts) -> dict[str, Any]:
    settings = asdict(recipe)
    settings["words"]["lists"] = [Path(path).name for path in recipe.words.lists]
    del settings["text"]["files"]
    forms = vocabulary.lexicon.forms
    return {
        **settings.pop("card"),
        "recipe": settings,
        "tokens_read": int(counts.word_counts.sum() - counts.word_counts[vocabulary.end]),
        "sentences_read": int(counts.word_counts[vocabulary.end]),
        "ngrams_seen": counts.counts_of_counts[1:].sum(axis=1).tolist(),
        "commonest": [
            [[" ".join(forms[word] for word in gram), count] for count, gram in order]
            for order in _commonest(counts, vocabulary.lexicon.offered, recipe.ngrams.order)
        ],
    }


_Ranking = list[tuple[int, list[int]]]


def _commonest(counts: Counts, offered: Flags, order: int) -> list[_Ranking]:
    """For each order, the commonest kept n-grams that consist only of words."""
    words = _top(counts.word_counts * offered)
    rankings: list[_Ranking] = [[(int(counts.word_counts[word]), [word]) for word in words]]
    rankings += [[] for _ in range(order - 1)]
    for shard in counts.shards:
        all_words = np.ones(1, np.bool_)
        for depth, grams in enumerate(shard):
            all_words = all_words[grams.context_parents] & offered[grams.context_words]
            rows = _top(grams.counts * (all_words[grams.contexts] & offered[grams.words]))
            rankings[depth + 1] += [
                (int(grams.counts[row]), _spell(shard, depth, row)) for row in rows
            ]
    return [sorted(ranking, key=lambda entry: -entry[0])[:COMMONEST] for ranking in rankings]


def _top(counts: Ints) -> list[int]:
    least = np.partition(counts, -COMMONEST)[-COMMONEST] if len(counts) > COMMONEST else 1
    rows = np.flatnonzero(counts >= max(least, 1))
    return list(map(int, rows[np.argsort(-counts[rows], kind="stable")][:COMMONEST]))


def _spell(shard: Shard, depth: int, row: int) -> list[int]:
    words, context = [], shard[depth].contexts[row]
    for grams in reversed(shard[: depth + 1]):
        words.append(int(grams.context_words[context]))
        context = grams.context_parents[context]
    return [*words, int(shard[depth].words[row])]
