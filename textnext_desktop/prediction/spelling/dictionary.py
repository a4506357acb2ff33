"""Which spellings are right, whatever their context."""

import unicodedata

from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.spelling import bare, fold

_FAR_FETCHED = -12
_FAR_FETCHED_FOR_NAME = -8
# In a shorter word, as in "thé", an accent is a slip.
_SHORTEST_WITH_ACCENT = 4


class Dictionary:
    """The word lists, the model's words and the writer's own."""

    def __init__(
        self, tables: Tables, profile: Profile, word_filter: CandidateFilter, speller: Speller
    ) -> None:
        self._lexicon, self._profile, self._filter = tables.lexicon, profile, word_filter
        self._speller = speller
        # A model that was built with no word lists has all the slips of its text.
        self._is_vetted = bool(tables.card.get("recipe", {}).get("words", {}).get("lists"))

    def is_right(self, word: str) -> bool:
        orthography = self._filter.orthography
        if len(word) == 1 or orthography.lists(word):
            return True
        if (simple := _simplified(word)) != word and orthography.lists(simple):
            return True
        own = self._profile.words.get(fold(word))
        if own and own.added:
            return True
        if orthography.is_foreign(word):
            return False
        if (known := self._lexicon.find(word)) is not None:
            if self._lexicon.forms[known][0].isupper():
                return not word.islower()
            return self._is_vetted or not self._is_nearly_listed(word)
        if fold(word).endswith("'s"):
            return self.is_right(word[:-2])
        if not own or not own.is_established or self._filter.near_miss_of(own):
            return False
        # Writing a word twice does not make it right, if another word may have been meant.
        score = self._speller.likeliest_meant(bare(fold(word)))[1]
        return score < (_FAR_FETCHED_FOR_NAME if own.is_name else _FAR_FETCHED)

    def _is_nearly_listed(self, word: str) -> bool:
        near = self._speller.similarity.nearly_common(fold(word))
        return any(self._filter.orthography.lists(self._lexicon.forms[common]) for common in near)


def _simplified(word: str) -> str:
    """The word as the lists have it: with no accent or ligature, and a plain apostrophe."""
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFKC", word).replace("\u02bc", "'")
    if len(letters) < _SHORTEST_WITH_ACCENT:
        return letters
    return "".join(c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))
