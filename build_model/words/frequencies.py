"""Word frequencies from the wordfreq package, for everyday words that a text lacks or slights."""

from collections.abc import Collection
from importlib import import_module
from itertools import islice

import numpy as np

from build_model.arrays import Floats
from build_model.errors import BuildError
from build_model.words.casings import Casing, choose_casing
from build_model.words.word_lists import ListedWords
from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.text.case_rules import CaseRules
from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import is_word

Frequencies = dict[str, float]
_COMMONEST = 100_000
# Kneser-Ney's lowest order counts a word's contexts, which grow more slowly than its uses.
_CONTEXT_GROWTH = 0.75


def load_frequencies(language: Language, most: int | None = _COMMONEST) -> Frequencies:
    try:
        found = import_module("wordfreq").get_frequency_dict(language.code)
    except ImportError:
        raise BuildError("words.wordfreq needs a package: pip install wordfreq") from None
    except LookupError:
        raise BuildError(f"wordfreq does not know the language {language.code}.") from None
    # It counts letters as words, and elisions without their apostrophes.
    return {
        word: frequency
        for word, frequency in islice(found.items(), most)
        if len(word) > 1 and is_word(word) and f"{word}'" not in language.elisions
    }


def missing_words(
    frequencies: Frequencies, known: Collection[str], listed: ListedWords, case: CaseRules
) -> list[Casing]:
    """Only listed words are added, since the frequencies have slips too, and no casing."""
    missing = (word for word in frequencies if word in listed and word not in known)
    return [choose_casing(word, {}, listed[word], case) for word in missing]


def word_shares(frequencies: Frequencies, lexicon: Lexicon) -> Floats:
    """A probability for each of the lexicon's tokens."""
    found = [frequencies.get(lexicon.case.lower(form).casefold(), 0) for form in lexicon.forms]
    flattened: Floats = np.array(found) ** _CONTEXT_GROWTH
    if not flattened.any():
        raise BuildError("wordfreq has none of the text's words. Check --language.")
    return flattened / float(flattened.sum())
