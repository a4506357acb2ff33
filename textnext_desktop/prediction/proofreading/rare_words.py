"""Corrections that the model lacks: listed and derived words, and compounds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.prediction.spelling.compounds import Compounds
from textnext_desktop.prediction.spelling.listing import Listing
from textnext_desktop.text.casing import capitalised
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import UNKNOWN

_LISTED = 4.6
"""What it costs that an unknown word is a certain one of the list's."""
_OTHER_ENDING = 1.5
_MOST_COST = 14.0


class RareWords:
    """An alternative from here has only the cost of its rarity."""

    def __init__(self, model: BackoffModel, listing: Listing, compounds: Compounds) -> None:
        self._lexicon, self._listing, self._compounds = model.lexicon, listing, compounds
        self._unknown = (model.token_id(UNKNOWN),)

    def like(self, typed: str, changed: Iterable[str], *, invents: bool) -> Iterator[Alternative]:
        """`changed` are the words one usual slip away. It `invents` compounds if asked to."""
        listing, changed = self._listing, [*changed]
        near = process.extract(
            typed, listing.around(typed), scorer=OSA.distance, processor=str.lower, score_cutoff=1
        )
        listed = [*filter(listing.derives, changed), *listing.spellings(typed)]
        listed += [form for form, *_ in near]
        listed += [form for word in changed for form in listing.spellings(word)]
        for form in dict.fromkeys(listed):
            if self._lexicon.find(form) is None:
                yield Alternative(form, self._unknown, _LISTED, is_rare=True)
        seen = set(map(fold, listed))
        for word in dict.fromkeys([typed, *(self._compounds.mended(typed) if invents else ())]):
            is_new = word not in seen and self._lexicon.find(word) is None
            if is_new and (compound := self.compound(word)):
                yield compound

    def unlisted(self, written: str) -> Alternative | None:
        """The word as it is written, if the rules allow it."""
        compound = self.compound(fold(written))
        if compound and not (written.islower() and compound.text[0].isupper()):
            return replace(compound, text=written)
        if self._listing.derives(written, doubtful=True):
            return Alternative(written, self._unknown, _LISTED, is_rare=True)
        return None

    def compound(self, word: str) -> Alternative | None:
        """A folded word as a compound, with a capital if it is a noun."""
        if not (found := self._compounds.parsed(word)) or found.whole_cost > _MOST_COST:
            return None
        form = capitalised(word) if found.is_noun else word
        if known := self._lexicon.find_all(self._compounds.stems(word)):
            return Alternative(form, (known[0],), _OTHER_ENDING, is_rare=True)
        if found.head is None:
            return Alternative(form, self._unknown, found.cost + _LISTED, is_rare=True)
        return Alternative(form, (found.head,), found.cost, is_rare=True)
