"""Several recipes and sample sizes, trained and tested on one split."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from build_model.corpus.sources import Source
from build_model.measuring.evaluation import Evaluation, summarise, total_of, type_sources
from build_model.pipeline import Build
from build_model.recipe import Recipe, Split
from build_model.workspace import Workspace
from textnext_desktop.model.file import decode_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.text.spelling import fold

_COVERAGE_POINTS = 40


@dataclass(frozen=True)
class Trial:
    recipe: str
    sample: float
    tokens_read: int
    ngrams_seen: list[int]
    ngrams_kept: list[int]
    coverage: list[tuple[int, float]]
    """The share of the test's words that the model's so many likeliest words make up."""
    evaluation: Evaluation


@dataclass(frozen=True)
class Comparison:
    recipes: dict[str, Recipe]
    samples: Sequence[float]
    seed: int
    test: float
    most_words: int

    @property
    def split(self) -> Split:
        """If one recipe needs validation text, no other trains on it either."""
        validation = max(recipe.split.validation for recipe in self.recipes.values())
        return Split(self.seed, self.test, validation)

    def run(
        self, sources: Sequence[Source], encoding: str | None, workspace: Workspace
    ) -> Iterator[Trial]:
        names = [source.name for source in sources]
        # Items are what is split, so all must read them alike.
        hard_wrapped = next(iter(self.recipes.values())).text.hard_wrapped
        for name, recipe in self.recipes.items():
            for sample in self.samples:
                workspace.reporter.note(f"Trying {name} on {sample:.0%} of the training text.")
                split = replace(self.split, share=recipe.split.share * sample)
                text = replace(recipe.text, hard_wrapped=hard_wrapped)
                with workspace.nested() as inner:
                    build = Build(sources, encoding, replace(recipe, split=split, text=text), inner)
                    model = build.run()
                    predictor = Predictor(decode_model(model))
                    tallies = type_sources(predictor, build.batches("test"), names, self.most_words)
                tables = predictor.model.tables
                yield Trial(
                    recipe=name,
                    sample=sample,
                    tokens_read=tables.card["tokens_read"],
                    ngrams_seen=tables.card["ngrams_seen"],
                    ngrams_kept=tables.ngram_counts,
                    coverage=_coverage(tables, total_of(tallies.values()).word_uses),
                    evaluation=summarise(tallies, predictor, len(model)),
                )


def _coverage(tables: Tables, uses: Counter[str]) -> list[tuple[int, float]]:
    words = tables.likeliest_words()
    covered = np.cumsum([uses[fold(tables.lexicon.forms[word])] for word in words])
    sizes = np.unique(np.geomspace(1, len(words), _COVERAGE_POINTS).round().astype(int))
    return [
        (int(size), round(100 * int(covered[size - 1]) / max(uses.total(), 1), 1)) for size in sizes
    ]
