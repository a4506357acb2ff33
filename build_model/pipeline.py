"""The stages of a build, in order. Every recipe goes through these."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from build_model.arrays import Floats
from build_model.card import describe_model
from build_model.classes.estimation import word_classes
from build_model.corpus.blocks import Corpus, gather_corpus
from build_model.corpus.cleaning import Cleaner
from build_model.corpus.reading import Batch, Reader
from build_model.corpus.repeats import drop_repeated_sentences
from build_model.corpus.sources import Source
from build_model.corpus.splitting import Part, take_part
from build_model.errors import BuildError
from build_model.methods.good_turing import GoodTuring
from build_model.methods.kneser_ney import KneserNey
from build_model.methods.longest_match import LongestMatch
from build_model.methods.method import Method
from build_model.mistakes import likely_mistakes
from build_model.ngrams.counting import Counts, count_ngrams
from build_model.ngrams.grams import Shard
from build_model.ngrams.packing import pack_levels
from build_model.ngrams.pruning import fit_budget
from build_model.ngrams.rows import join_shards, rows_of
from build_model.ngrams.usage_pruning import keep_used
from build_model.ngrams.windows import Windows, write_windows
from build_model.recipe import Ngrams, Recipe
from build_model.words.casings import Casing
from build_model.words.compounds import find_compounds
from build_model.words.frequencies import Frequencies, load_frequencies, missing_words, word_shares
from build_model.words.statistics import count_words
from build_model.words.subsampling import subsample_overused
from build_model.words.vocabulary import Vocabulary, choose_words, make_vocabulary
from build_model.words.word_lists import read_word_lists
from build_model.workspace import Workspace
from textnext_desktop.model.classes import WordClasses
from textnext_desktop.model.file import encode_model
from textnext_desktop.model.tables import Tables
from textnext_desktop.text.language import load_language


@dataclass(frozen=True)
class Build:
    sources: Sequence[Source]
    encoding: str | None
    recipe: Recipe
    workspace: Workspace

    def run(self) -> bytes:
        """The bytes of the model file."""
        share = self.recipe.words.wordfreq
        frequencies = load_frequencies(load_language(self.recipe.text.language)) if share else {}
        vocabulary, compounds, windows = self._prepare(frequencies)
        offered = vocabulary.lexicon.offered
        wants_classes = self.recipe.ngrams.classes
        classes = word_classes(windows, vocabulary, self.workspace) if wants_classes else None
        counts = count_ngrams(windows, offered, self.recipe.ngrams, self.workspace)
        for casing, continuations in compounds.items():
            counts.word_adjusted[vocabulary.lexicon.find_all([casing.usual])] = continuations
        outside = share * word_shares(frequencies, vocabulary.lexicon) if share else None
        return self._estimate(vocabulary, counts, outside, classes)

    def batches(self, part: Part) -> Iterator[Batch]:
        text = self.recipe.text
        language = load_language(text.language)
        reader = Reader(language, text.hard_wrapped, self.encoding, self.workspace.reporter)
        return take_part(reader.batches(self.sources), part, self.sources, self.recipe)

    def _gather(self, part: Part) -> Corpus:
        corpus = gather_corpus(self.batches(part), self.recipe.text, self.workspace)
        if not corpus.blocks:
            purpose = "build from" if part == "train" else "validate with"
            raise BuildError(f"There is no text to {purpose}, or the recipe keeps none of it.")
        return corpus

    def _prepare(self, frequencies: Frequencies) -> tuple[Vocabulary, dict[Casing, int], Windows]:
        recipe, workspace = self.recipe, self.workspace
        # So that a bad list fails before the long read.
        read_word_lists(recipe.words.lists, [], workspace.reporter)
        corpus = self._gather("train")
        if recipe.text.drop_repeated_sentences:
            drop_repeated_sentences(corpus)
        adds_words = [recipe.rule_for(source.name).adds_words for source in self.sources]
        stats = count_words(corpus, adds_words, workspace)
        is_frequent = stats.counts[corpus.word_of_form] >= recipe.words.least_count
        forms = [*compress(corpus.forms, is_frequent), *frequencies]
        listed = read_word_lists(recipe.words.lists, forms, workspace.reporter, corpus.case)
        words = choose_words(corpus, stats, listed, recipe.words)
        commonest = [corpus.words[word] for word in words[:200]]
        for mistake in likely_mistakes(recipe, self.sources, commonest):
            workspace.reporter.note(mistake)
        cleaner = Cleaner(recipe.text)
        # The other methods have no way to score a word that no n-gram holds.
        evidence = recipe.words.hyphenated if recipe.ngrams.method == "kneser-ney" else None
        compounds = find_compounds(corpus, adds_words, evidence) if evidence else {}
        decided = {corpus.words[word] for word in words} | set(recipe.words.never_real)
        uncounted = [*compounds, *missing_words(frequencies, decided, listed, corpus.case)]
        vocabulary = make_vocabulary(words, uncounted, corpus, stats, listed, cleaner)
        if recipe.words.name_excess or recipe.words.word_excess:
            language = load_language(recipe.text.language)
            subsample_overused(corpus, vocabulary, recipe.words, language, workspace)
            # One source's White House must not decide the casing of white.
            remaining = count_words(corpus, adds_words, workspace)
            vocabulary = make_vocabulary(words, uncounted, corpus, remaining, listed, cleaner)
        windows = write_windows(corpus, stats, vocabulary, recipe.ngrams, workspace)
        corpus.blocks.close()
        return vocabulary, compounds, windows

    def _estimate(
        self,
        vocabulary: Vocabulary,
        counts: Counts,
        outside: Floats | None,
        classes: WordClasses | None,
    ) -> bytes:
        rules, lexicon = self.recipe.ngrams, vocabulary.lexicon
        method = _method(rules, counts, vocabulary, outside)
        card = describe_model(self.recipe, vocabulary, counts)
        card["probabilities"] = method.gives_probabilities
        validation = self._gather("validation") if rules.only_used else None

        def encode(shards: Iterable[Shard]) -> bytes:
            scored = (rows_of(shard, method.score(shard)) for shard in shards)
            tables = Tables(
                language=self.recipe.text.language,
                card=card,
                skipped_tokens=Cleaner(self.recipe.text).skipped_tokens,
                lexicon=lexicon,
                word_scores=method.word_scores.astype(np.float32),
                levels=pack_levels(join_shards(scored, rules.order), len(lexicon)),
                classes=classes,
            )
            return encode_model(keep_used(tables, validation) if validation else tables)

        if rules.megabytes is None:
            return encode(self.workspace.track("Estimating", counts.shards, len(counts.shards)))
        budget = int(rules.megabytes * 1_000_000)
        return fit_budget(counts.shards, method, lexicon.offered, budget, encode, self.workspace)


def _method(
    rules: Ngrams, counts: Counts, vocabulary: Vocabulary, outside: Floats | None
) -> Method:
    match rules.method:
        case "kneser-ney":
            return KneserNey(counts, vocabulary.start, outside)
        case "good-turing":
            return GoodTuring(counts, rules.backoff)
        case "longest-match" | "per-source":
            return LongestMatch(counts, vocabulary.lexicon.offered, rules)
