"""The model's lexicon, and the map from the corpus's words to its ids."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from build_model.arrays import Flags, Ints
from build_model.corpus.blocks import UNKNOWN_FORM, Corpus
from build_model.corpus.cleaning import Cleaner
from build_model.errors import BuildError
from build_model.recipe import Words
from build_model.words.casings import Casing, choose_casings
from build_model.words.real_words import real_words
from build_model.words.statistics import WordStats
from build_model.words.word_lists import ListedWords
from textnext_desktop.model.lexicon import Lexicon, sort_key
from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.tokens import END, JOINER, START, UNKNOWN, is_word

_MARKERS = (START, END, UNKNOWN)


@dataclass(frozen=True)
class Vocabulary:
    lexicon: Lexicon
    id_of_word: Ints
    form_is_other: Flags
    """For each form of the corpus, whether it is its word's second casing."""
    start: int
    end: int


def choose_words(corpus: Corpus, stats: WordStats, listed: ListedWords, rules: Words) -> list[int]:
    """The numbers of the corpus's words that the model keeps, commonest first."""
    is_frequent = (stats.counts >= rules.least_count) & (stats.documents >= rules.least_documents)
    is_frequent[corpus.word_of_form[UNKNOWN_FORM]] = False
    commonest = np.argsort(-stats.counts, kind="stable")
    words: list[int] = commonest[is_frequent[commonest]].tolist()
    if corpus.case.unaccented_capitals:
        words = _without_bare_capitals(words, corpus)
    if listed:
        casings = choose_casings(words, corpus, stats, listed)
        real = real_words(casings, corpus, stats, listed, rules)
        words = [word for word in words if word in real]
    if not any(is_word(corpus.words[word]) for word in words):
        raise BuildError("No words are left to build from: the recipe keeps none of this text's.")
    return words[: rules.most]


def _without_bare_capitals(words: list[int], corpus: Corpus) -> list[int]:
    """ΟΔΟΣ is no word of its own beside οδός, and so will count as that."""
    forms = zip(corpus.forms, corpus.word_of_form.tolist(), strict=True)
    quiet = {word for form, word in forms if not is_shouted(form)}.intersection(words)
    shouted = {corpus.case.upper(corpus.words[word]) for word in quiet}
    return [word for word in words if word in quiet or corpus.words[word].upper() not in shouted]


def make_vocabulary(
    words: list[int],
    uncounted: Iterable[Casing],
    corpus: Corpus,
    stats: WordStats,
    listed: ListedWords,
    cleaner: Cleaner,
) -> Vocabulary:
    """`uncounted` are the words that no n-gram holds, such as hyphenated ones."""
    casings = choose_casings(words, corpus, stats, listed)
    markers = (Casing(marker, "", 0) for marker in _MARKERS)
    lexicon = make_lexicon([*casings.values(), *uncounted, *markers], cleaner)
    id_of_form = {form: index for index, form in enumerate(lexicon.forms)}
    # As in the lookup, "dont" stands for "don't". The commonest spelling is entered last, and wins.
    id_of_bare = {
        bare(corpus.words[word]): id_of_form[casings[word].usual] for word in reversed(casings)
    }
    start, end, unknown = (id_of_form[marker] for marker in _MARKERS)
    id_of_word = [
        id_of_form[casings[word].usual] if word in casings else id_of_bare.get(bare(text), unknown)
        for word, text in enumerate(corpus.words)
    ]
    others = set(lexicon.other_forms)
    form_is_other = np.array([form in others for form in corpus.forms])
    return Vocabulary(lexicon, np.array(id_of_word, np.int32), form_is_other, start, end)


def make_lexicon(casings: list[Casing], cleaner: Cleaner) -> Lexicon:
    by_key = {sort_key(cleaner.case.lower(casing.usual)): casing for casing in casings}
    entries = {key: by_key[key] for key in sorted(by_key)}
    return Lexicon(
        keys=list(entries),
        forms=[casing.usual for casing in entries.values()],
        other_forms=[casing.other for casing in entries.values()],
        capital_share=np.array([casing.capital_share for casing in entries.values()], np.float32),
        offered=np.array([cleaner.may_offer(casing.usual) for casing in entries.values()]),
        case=cleaner.case,
        joins_words=any(not key.isascii() and JOINER.search(key) for key in entries),
    )
