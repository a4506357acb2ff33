"""The model's lexicon, and the way from the corpus's tokens to it."""

from dataclasses import dataclass

import numpy as np

from build_model.arrays import Flags, Ints
from build_model.corpus.blocks import Corpus
from build_model.errors import BuildError
from build_model.ngrams.grams import WORD_BITS
from build_model.recipe import Words
from build_model.words.casings import Casing, choose_casings
from build_model.words.census import Census
from build_model.words.real_words import real_words
from build_model.words.word_lists import WordLists
from textnext_desktop.model.lexicon import Lexicon, sort_key
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.tokens import END, START, UNKNOWN, is_word

_MARKERS = (START, END, UNKNOWN)
MOST_WORDS = (1 << WORD_BITS) - 1 - len(_MARKERS)


@dataclass(frozen=True)
class Vocabulary:
    lexicon: Lexicon
    id_of_word: Ints
    form_is_other: Flags
    """For each form of the corpus, whether it is its word's second casing."""
    start: int
    end: int
    unknown: int


def choose_words(corpus: Corpus, census: Census, listed: WordLists, rules: Words) -> list[int]:
    """Commonest first."""
    commonest = np.argsort(-census.counts, kind="stable")[:MOST_WORDS]
    words: list[int] = commonest[census.counts[commonest] >= rules.least_count].tolist()
    if listed:
        casings = choose_casings(words, corpus, census, listed)
        real = real_words(casings, corpus, census, listed, rules)
        words = [word for word in words if word in real]
    if not any(is_word(corpus.words[word]) for word in words):
        raise BuildError("No words are left to build from: the recipe keeps none of this text's.")
    return words


def make_vocabulary(
    words: list[int], corpus: Corpus, census: Census, listed: WordLists
) -> Vocabulary:
    casings = choose_casings(words, corpus, census, listed)
    entries = [*casings.values(), *(Casing(marker, "", 0) for marker in _MARKERS)]
    entries.sort(key=lambda casing: sort_key(casing.usual))
    lexicon = Lexicon(
        keys=[sort_key(casing.usual) for casing in entries],
        forms=[casing.usual for casing in entries],
        other_forms=[casing.other for casing in entries],
        capital_share=np.array([casing.capital_share for casing in entries], np.float32),
        offered=np.array([is_word(casing.usual) for casing in entries]),
    )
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
    return Vocabulary(lexicon, np.array(id_of_word, np.int32), form_is_other, start, end, unknown)
