"""Which spellings are right, whatever their context."""

import unicodedata

from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.spelling.listing import Listing
from textnext_desktop.prediction.spelling.rules import SpellingRules
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.spelling import bare, fold

_FAR_FETCHED = -12
_FAR_FETCHED_FOR_NAME = -8
# In a shorter word, as in "thé", an accent is a slip.
_SHORTEST_WITH_ACCENT = 4
_RARER = 0.3


class Dictionary:
    """The word lists, the model's words and the writer's own."""

    def __init__(
        self,
        tables: Tables,
        profile: Profile,
        word_filter: CandidateFilter,
        speller: Speller,
        rules: SpellingRules,
        listing: Listing,
    ) -> None:
        self._lexicon, self._profile, self._filter = tables.lexicon, profile, word_filter
        self._speller, self._rules, self._listing = speller, rules, listing
        self._scores, self._letters = tables.word_scores, frozenset(rules.letters)
        # A model that was built with no word lists has all the slips of its text.
        self._is_vetted = bool(tables.card.get("recipe", {}).get("words", {}).get("lists"))
        self.has_list = rules.regional_lists or bool(rules.word_list)
        self.is_able = self.has_list or self._is_vetted

    def is_right(self, word: str) -> bool:
        if len(word) == 1 or self._lists(word):
            return True
        own = self._profile.words.get(fold(word))
        if own and own.added:
            return True
        if self._filter.orthography.is_foreign(word):
            return False
        if (known := self._lexicon.find(word)) is not None:
            if self._lexicon.forms[known][0].isupper():
                return not (word.islower() or self._is_rare_variant(word, known))
            # Old and careless texts have words that lack only an accent.
            if self._listing.spellings(word):
                return False
            return self._is_vetted or not self._is_nearly_listed(word)
        if not self._listing.spellings(word) and self._listing.derives(word):
            return True
        # Erdoğan is no slip for Erdogan.
        if self._rules.word_list and word.istitle() and not self._letters.issuperset(fold(word)):
            return "-" not in word and not self._listing.spellings(word)
        if fold(word).endswith("'s"):
            return self.is_right(word[:-2])
        if not own or not own.is_established or self._filter.near_miss_of(own):
            return False
        if self._filter.noun_slips and self._filter.noun_slips.is_doubtful(own):
            return False
        # Writing a word twice does not make it right, if another word may have been meant.
        score = self._speller.likeliest_meant(bare(fold(word)))[1]
        return score < (_FAR_FETCHED_FOR_NAME if own.is_name else _FAR_FETCHED)

    def is_only_shouted(self, word: str) -> bool:
        """Whether it is just a listed word in capitals, as GRÖSSE is."""
        return is_shouted(word) and bool(self._listing.spellings(word))

    def _lists(self, word: str) -> bool:
        if not self._rules.regional_lists:
            return self._listing.lists(word if word.isascii() else _composed(word))
        lists = self._filter.orthography.lists
        return lists(word) or ((simple := _simplified(word)) != word and lists(simple))

    def _is_rare_variant(self, word: str, known: int) -> bool:
        """Whether a listed name or noun has other accents, and is not rarer: Straße for Strasse."""
        least, forms = self._scores[known] - _RARER, self._lexicon.forms
        listed = self._lexicon.find_all(self._listing.spellings(word))
        return any(n != known and forms[n].istitle() and self._scores[n] > least for n in listed)

    def _is_nearly_listed(self, word: str) -> bool:
        near = self._speller.similarity.nearly_common(fold(word))
        return any(self._lists(self._lexicon.forms[common]) for common in near)


def _composed(word: str) -> str:
    """With no printer's ligature, and a plain apostrophe."""
    return unicodedata.normalize("NFKC", word).replace("\u02bc", "'")


def _simplified(word: str) -> str:
    """The word as the regional lists have it, which is also with no accent."""
    if word.isascii():
        return word
    if len(letters := _composed(word)) < _SHORTEST_WITH_ACCENT:
        return letters
    return "".join(c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))
