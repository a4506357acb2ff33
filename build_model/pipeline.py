"""The stages of a build, in order."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from build_model.card import describe_model
from build_model.corpus.blocks import gather_corpus
from build_model.corpus.reading import Reader
from build_model.corpus.repeats import drop_repeated_sentences
from build_model.corpus.sources import Source
from build_model.corpus.tokenising import tokenise_batch
from build_model.errors import BuildError
from build_model.methods.kneser_ney import KneserNey
from build_model.ngrams.counting import Counts, count_ngrams
from build_model.ngrams.grams import Shard
from build_model.ngrams.packing import pack_shards
from build_model.ngrams.pruning import fit_budget
from build_model.ngrams.windows import write_windows
from build_model.recipe import Recipe
from build_model.words.census import take_census
from build_model.words.thinning import thin_favourites
from build_model.words.vocabulary import Vocabulary, choose_words, make_vocabulary
from build_model.words.word_lists import read_word_lists
from build_model.workshop import Workshop
from textnext_desktop.model.file import encode_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.text.language import load_language


def build_model(
    sources: Sequence[Source], recipe: Recipe, encoding: str | None, workshop: Workshop
) -> bytes:
    """The bytes of the model file."""
    vocabulary, counts = _count(sources, recipe, encoding, workshop)
    return _estimate(vocabulary, counts, recipe, workshop)


def _count(
    sources: Sequence[Source], recipe: Recipe, encoding: str | None, workshop: Workshop
) -> tuple[Vocabulary, Counts]:
    listed = read_word_lists(recipe.words.lists)
    language = load_language(recipe.text.language)
    workshop.reporter.stage("Reading", sum(source.size for source in sources))
    batches = Reader(language, encoding, workshop.reporter).batches(sources)
    corpus = gather_corpus(batches, partial(tokenise_batch, language=language), workshop)
    if not corpus.blocks:
        raise BuildError("There is no text to build from.")
    if recipe.text.drop_repeated_sentences:
        drop_repeated_sentences(corpus)
    adds_words = [recipe.rule_for(source.name).adds_words for source in sources]
    census = take_census(corpus, adds_words, workshop)
    words = choose_words(corpus, census, listed, recipe.words)
    vocabulary = make_vocabulary(words, corpus, census, listed)
    if recipe.words.name_excess or recipe.words.word_excess:
        thin_favourites(corpus, vocabulary, recipe.words, language, workshop)
        # One source's White House must not decide the casing of white.
        vocabulary = make_vocabulary(
            words, corpus, take_census(corpus, adds_words, workshop), listed
        )
    order = recipe.ngrams.order
    windows, word_counts = write_windows(corpus, census, vocabulary, order, workshop)
    return vocabulary, count_ngrams(windows, word_counts, recipe.ngrams, workshop)


def _estimate(vocabulary: Vocabulary, counts: Counts, recipe: Recipe, workshop: Workshop) -> bytes:
    method = KneserNey(counts, vocabulary.start)
    lexicon = vocabulary.lexicon

    def encode(shards: Iterable[Shard]) -> bytes:
        scored = ((shard, method.score(shard)) for shard in shards)
        tables = Tables(
            language=recipe.text.language,
            card=describe_model(recipe, vocabulary, counts),
            skipped_tokens=frozenset(),
            lexicon=lexicon,
            word_scores=method.word_scores.astype(np.float32),
            levels=pack_shards(scored, recipe.ngrams.order, len(lexicon)),
        )
        return encode_model(tables)

    if recipe.ngrams.megabytes is None:
        return encode(workshop.track("Estimating", counts.shards, len(counts.shards)))
    budget = int(recipe.ngrams.megabytes * 1_000_000)
    return fit_budget(counts.shards, method, lexicon.offered, budget, encode, workshop)
