"""Which words are real: those in the word lists, and others on good evidence."""

import re
import unicodedata
from collections import Counter

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from build_model.corpus.blocks import Corpus
from build_model.corpus.cleaning import is_stretched
from build_model.recipe import Words
from build_model.words.casings import Casing
from build_model.words.statistics import WordStats
from build_model.words.word_lists import ListedWords
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.tokens import is_word

_REPEATED_LETTERS = re.compile(r"(.)\1+")
_NAME_SHARE = 0.9
_SHORTEST_WITH_TWO_SLIPS = 7
_WORDS_AT_ONCE = 2000


def real_words(
    casings: dict[int, Casing], corpus: Corpus, stats: WordStats, listed: ListedWords, rules: Words
) -> set[int]:
    """The numbers of the accepted words, and of widespread punctuation and markers."""
    never = set(map(corpus.case.fold, rules.never_real))
    vouched = {*listed, *map(corpus.case.fold, rules.also_real)}
    numbers = {corpus.words[word]: word for word in casings if corpus.words[word] not in never}
    counts = {word: int(stats.counts[number]) for word, number in numbers.items()}
    names = {word for word in numbers if casings[numbers[word]].capital_share >= _NAME_SHARE}

    def is_widespread(word: str) -> bool:
        least = rules.unlisted.names if word in names else rules.unlisted.others
        documents, sources = stats.documents[numbers[word]], stats.sources[numbers[word]]
        return bool(documents >= least.least_documents and sources >= least.least_sources)

    known = {word: count for word, count in counts.items() if word in vouched}
    widespread = [word for word in numbers if word not in known and is_widespread(word)]
    unlisted = [word for word in widespread if is_word(word) and "'" not in word]
    ratio = rules.unlisted.slip_ratio
    admitted = set(unlisted) - _careless_spellings(unlisted, known, names)
    admitted -= _near_misses(unlisted, counts, known, names, ratio)
    admitted -= _run_together(unlisted, corpus, numbers, counts)
    admitted |= {word for word in widespread if _is_joined_rightly(word, admitted, known, names)}
    marks = {word for word in widespread if not is_word(word)}
    return {numbers[word] for word in (*known, *admitted, *marks)}


def _careless_spellings(words: list[str], known: dict[str, int], names: set[str]) -> set[str]:
    """Apostrophes left out (dont), letters stretched (sooo), and printers' ligatures."""
    unmarked = {bare(word) for word in known if "'" in word and word[:-2] not in names}
    return {
        word
        for word in words
        if word in unmarked or is_stretched(word) or not unicodedata.is_normalized("NFKC", word)
    }


def _run_together(
    words: list[str], corpus: Corpus, numbers: dict[str, int], counts: dict[str, int]
) -> set[str]:
    """Words that are more often written as two: atleast and highschool, but not codebase."""
    joined = {
        numbers[word[:cut]] << 32 | numbers[word[cut:]]: word
        for word in words
        for cut in range(1, len(word))
        if word[:cut] in numbers and word[cut:] in numbers
    }
    keys = np.array(sorted(joined), np.int64)
    apart = Counter[str]()
    for block in corpus.blocks if joined else ():
        tokens = corpus.word_of_form[block.forms].astype(np.int64)
        pairs = np.sort(tokens[:-1] << 32 | tokens[1:])
        found = np.searchsorted(pairs, keys, "right") - np.searchsorted(pairs, keys)
        for place in np.flatnonzero(found):
            apart[joined[int(keys[place])]] += int(found[place])
    return {word for word, count in apart.items() if count > 2 * counts[word]}


def _near_misses(
    words: list[str], counts: dict[str, int], known: dict[str, int], names: set[str], ratio: float
) -> set[str]:
    """Words a slip or two away from a commoner real word. A name can only misspell a name."""
    targets = [word for word, count in known.items() if count >= ratio]
    target_counts = np.array([known[word] for word in targets])
    target_is_name = np.array([word in names for word in targets], np.bool_)
    # Doubling is the commonest slip and often comes with another, so it is not counted.
    target_shapes = [_REPEATED_LETTERS.sub(r"\1", word) for word in targets]
    misses = set()
    for first in range(0, len(words), _WORDS_AT_ONCE):
        part = words[first : first + _WORDS_AT_ONCE]
        shapes = [_REPEATED_LETTERS.sub(r"\1", word) for word in part]
        rows = cdist(
            shapes, target_shapes, scorer=OSA.distance, score_cutoff=2, dtype=np.uint8, workers=-1
        )
        for word, distances in zip(part, rows, strict=True):
            slips = 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS and word not in names else 1
            near = np.flatnonzero(distances <= slips)
            near = near[target_is_name[near]] if word in names else near
            # Each further slip is that much rarer again.
            bars = counts[word] * ratio ** np.maximum(distances[near], 1).astype(float)
            if (target_counts[near] >= bars).any():
                misses.add(word)
    return misses


def _is_joined_rightly(
    word: str, admitted: set[str], known: dict[str, int], names: set[str]
) -> bool:
    """Whether a word with an apostrophe is a name or its possessive: not did'nt or your's."""
    stem = word.removesuffix("'s")
    if stem == word:
        return "'" in word and word in names and word.index("'") == 1 and word[0] != "i"
    return stem in names and (stem in admitted or stem in known)
