"""What a model says of itself. It names no file and no date: the same text, the same card."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from build_model.ngrams.counting import Counts
from build_model.recipe import Recipe
from build_model.words.vocabulary import Vocabulary


def describe_model(recipe: Recipe, vocabulary: Vocabulary, counts: Counts) -> dict[str, Any]:
    settings = asdict(recipe)
    settings["words"]["lists"] = [Path(path).name for path in recipe.words.lists]
    return {
        **settings.pop("card"),
        "recipe": settings,
        "words_read": int(counts.word_counts[vocabulary.lexicon.offered].sum()),
        "sentences_read": int(counts.word_counts[vocabulary.end]),
        "ngrams_seen": counts.counts_of_counts[1:].sum(axis=1).tolist(),
    }
