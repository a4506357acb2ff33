"""Tells a misspelled noun from a name or a new compound, where a capital is no sign of either.

Costs are those of proofreading without a context, so the two seldom disagree.
"""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

from rapidfuzz.distance import OSA

from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.own_words import ONCE, OwnWord
from textnext_desktop.prediction.proofreading.weights import BACKOFF_ALONE
from textnext_desktop.prediction.spelling.edit_costs import EditCosts
from textnext_desktop.prediction.spelling.morphology import Morphology
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.spelling import bare, fold

_UNKNOWN_WORD, _LISTED_WORD = 1.7, 6.3
_MOST_EDITS, _MOST_SLIP_IN_COMPOUND = 2, 4.0
_STRAY_CAPITAL = 1.7
# Mending a shorter word would make compounds of surnames.
_SHORTEST_MENDED = 12
# Many surnames are one letter from a noun, so a rival must lead by so much to hold a word back.
_SURE_LEAD = 2.0
# A sentence can make up so much for a rival that is behind without one.
_HOPELESS_LEAD = -3.0
# No slip in another compound explains a word better than a reading that is as cheap as this.
_PLAIN_COMPOUND = 10.5


class NounSlips:
    def __init__(self, tables: Tables, speller: Speller, morphology: Morphology) -> None:
        self._tables, self._speller, self._rules = tables, speller, morphology.rules
        self._listing, self._compounds = morphology.listing, morphology.compounds
        self._edit_costs = lru_cache(maxsize=1)(partial(EditCosts, self._rules))
        self._rival = lru_cache(maxsize=4096)(self._find_rival)

    def prepare(self) -> None:
        self._edit_costs(self._speller.layout)

    def drop_words(self) -> None:
        self._rival.cache_clear()

    def meant_by(self, own: OwnWord) -> str:
        """The word that this one plainly misspells, if there is one."""
        form, over_name, over_compound = self._leads(own)
        # A compound that the model has is likelier than a new one; a made-up one is only a guess.
        least = 0.0
        if self._tables.lexicon.find(form) is None:
            is_sure = len(own.form) >= _SHORTEST_MENDED or self._listing.lists(form)
            least = _SURE_LEAD if is_sure else math.inf
        return form if over_name > _SURE_LEAD and over_compound > least else ""

    def is_doubtful(self, own: OwnWord) -> bool:
        """Whether it may be a misspelling in some sentence. A compound is always judged afresh."""
        is_compound = self._compounds.parsed(fold(own.form)) is not None
        return is_compound or self._leads(own)[1] > _HOPELESS_LEAD

    def _leads(self, own: OwnWord) -> tuple[str, float, float]:
        """Its best rival, and by how much that is likelier than a name, and than a new compound."""
        form, cost, as_compound = self._rival(word := fold(own.form), own.is_name)
        # Only a word beside another capital, or alone on its line, has so faint a vote.
        has_sign = own.is_name and own.votes < ONCE / 2
        as_name = self._name_cost(word) - BACKOFF_ALONE.sign_of_name * has_sign
        return form, as_name - cost, as_compound - cost

    def _name_cost(self, word: str) -> float:
        letters = BACKOFF_ALONE.name_letter * len(word)
        return _UNKNOWN_WORD + BACKOFF_ALONE.name + self._rules.name_cost + letters

    def _find_rival(self, word: str, has_capital: bool) -> tuple[str, float, float]:
        """Its form and cost, and the cost of the word itself as a compound."""
        is_listed = self._listing.lists(capitalised(word)) or self._listing.derives(word)
        if is_listed or not set(self._rules.letters).issuperset(word):
            return "", math.inf, 0
        parsed = self._compounds.parsed(word)
        as_compound = parsed.whole_cost if parsed else math.inf
        known = dict(self._known_words(word, is_thorough=as_compound > _PLAIN_COMPOUND))
        if parsed:
            # Another ending makes no compound wrong.
            known = {f: cost for f, cost in known.items() if not _differs_in_ending(fold(f), word)}
        costs = self._with_slips(word, known, math.inf)
        if min([as_compound, *costs.values()]) > _PLAIN_COMPOUND:
            mended = dict(self._mended(word))
            costs = self._with_slips(word, mended, _MOST_SLIP_IN_COMPOUND) | costs
        for form in filter(str.islower, costs):
            costs[form] += _STRAY_CAPITAL * has_capital
        if not costs:
            return "", math.inf, 0
        form = min(costs, key=costs.__getitem__)
        return form, costs[form], as_compound

    def _with_slips(self, word: str, rarities: dict[str, float], most: float) -> dict[str, float]:
        forms = [form for form in rarities if form.lower() != word]
        edit_costs = self._edit_costs(self._speller.layout)
        slips = edit_costs.costs(word, [*map(str.lower, forms)]).tolist() if forms else []
        return {f: rarities[f] + slip for f, slip in zip(forms, slips, strict=True) if slip < most}

    def _known_words(self, word: str, *, is_thorough: bool) -> Iterator[tuple[str, float]]:
        """Those one usual slip away, and if it is thorough, any that differ little."""
        lexicon, letters = self._tables.lexicon, bare(word)
        near = lexicon.find_all(self._edit_costs(self._speller.layout).one_change_from(word))
        if is_thorough:
            near += self._speller.similarity.any_like(letters)
            for form in self._listing.around(word):
                if OSA.distance(word, form.lower()) == 1 and lexicon.find(form) is None:
                    yield form, _LISTED_WORD
        for known in near:
            edits = OSA.distance(letters, lexicon.letters(known))
            if lexicon.offered[known] and edits <= _MOST_EDITS:
                score = self._tables.word_scores.item(known)
                yield lexicon.forms[known], -BACKOFF_ALONE.backoff * score

    def _mended(self, word: str) -> Iterator[tuple[str, float]]:
        for other in dict.fromkeys(self._compounds.mended(word)):
            if found := self._compounds.parsed(other):
                yield capitalised(other) if found.is_noun else other, found.whole_cost


def _differs_in_ending(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)
