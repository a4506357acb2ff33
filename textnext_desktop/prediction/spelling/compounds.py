"""Words that are made of others, as Küchen-tisch-lampe is: some modifiers, and then a head.

The model's vocabulary tells how readily a word modifies, and in which form: Arbeits-, not Arbeit-.
Costs are -log10 of a probability, weighed as the backoff model's scores are in proofreading.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from textnext_desktop.model.tables import Tables
from textnext_desktop.prediction.spelling.listing import Listing
from textnext_desktop.prediction.spelling.rules import SpellingRules
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.spelling import bare, fold

_SHORTEST_PART, _SHORTEST_RARE_PART, _LONGEST_MENDED_PART = 3, 5, 16
_SHORTEST_OFFERED_PART, _RAREST_OFFERED_HEAD = 4, 4.6
_WEIGHT = 0.8
_MODIFIER = 4.3
"""The cost of one that begins one known compound."""
_FURTHER_MODIFIER = -0.8
_UNSEEN_USES = 0.3
_MOST_SAMPLED = 60
_UNKNOWN_HEAD = -7.3
_RAREST_SHORT_PART = -5.0
# A commoner word that is no noun is an article or the like, and ends no compound.
_COMMONEST_HEAD = -3.5
_NOUN_SHARE = 0.9
_MOST_GAPS, _MOST_FILLINGS = 8, 4


@dataclass(frozen=True)
class Compound:
    head: int | None
    """Its token, if the model has it."""
    is_noun: bool
    cost: float
    """Of its modifiers."""
    whole_cost: float
    """With that of its head, whatever the context."""


class Compounds:
    """With no `links`, it finds none. All words are folded."""

    def __init__(
        self, tables: Tables, listing: Listing, speller: Speller, rules: SpellingRules
    ) -> None:
        self._lexicon, self._scores = tables.lexicon, tables.word_scores
        self._listing, self._speller, self._links = listing, speller, rules.links
        self._prefixes = frozenset(rules.prefixes.split())
        self._modifier_cost = lru_cache(maxsize=8192)(self._find_modifier_cost)
        self._head = lru_cache(maxsize=4096)(self._find_head)

    def drop_parts(self) -> None:
        """They come from the writer's words."""
        self._modifier_cost.cache_clear()
        self._head.cache_clear()

    def parsed(self, word: str) -> Compound | None:
        """Its likeliest reading as a compound."""
        readings = [
            Compound(head.head, head.is_noun, cost, cost + head.whole_cost)
            for cut, cost in self._beginnings(word).items()
            if cut and (head := self._head(word[cut:]))
        ]
        return min(readings, key=lambda reading: reading.whole_cost, default=None)

    def modifiers(self, word: str) -> dict[int, float]:
        """Where a run of them may end, with the log probability that it begins a compound."""
        return {cut: -cost / _WEIGHT for cut, cost in self._beginnings(word).items() if cut}

    def stems(self, word: str) -> Iterator[str]:
        """What it would be with another of the endings that links have."""
        return (word.removesuffix(new) + old for old, new in self._links if word.endswith(new))

    def is_beginning(self, word: str) -> bool:
        """As in Arbeits- und Wohnzimmer."""
        return len(word) in self._beginnings(word)

    def mended(self, typed: str) -> Iterator[str]:
        """The compounds that it would be with one part put right."""
        if not self._links:
            return
        cuts = range(_SHORTEST_PART, len(typed))
        ends = [cut for cut in cuts if self._head(typed[cut:]) or self.parsed(typed[cut:])]
        gaps = [
            (end - start, start, end)
            for start in self._beginnings(typed)
            for end in [*ends, len(typed)]
            if _SHORTEST_PART <= end - start <= min(_LONGEST_MENDED_PART, len(typed) - 1)
        ]
        # The longer the parts that are right, the likelier they are no accident.
        for _, start, end in sorted(gaps)[:_MOST_GAPS]:
            for part in self._like(typed[start:end], is_head=end == len(typed)):
                if self._is_plausible(word := typed[:start] + part + typed[end:]):
                    yield word

    def _is_plausible(self, word: str) -> bool:
        """A made-up word must not be offered, so each part has to be long and well known."""
        for cut in range(_SHORTEST_OFFERED_PART, len(word) - _SHORTEST_OFFERED_PART + 1):
            if self._modifier_cost(word[:cut]) <= _MODIFIER:
                head = self._head(word[cut:])
                is_usual = head and head.is_noun and head.whole_cost < _RAREST_OFFERED_HEAD
                if is_usual or self._is_plausible(word[cut:]):
                    return True
        return False

    def _like(self, part: str, *, is_head: bool) -> list[str]:
        lexicon, letters = self._lexicon, bare(part)
        begun = lexicon.completions(letters[0])
        keys, most = lexicon.keys[begun.start : begun.stop], 1 + (len(part) > 6)
        near = process.extract(letters, keys, scorer=OSA.distance, score_cutoff=most, limit=None)
        words = {begun.start + place for *_, place in near}
        for spelling in (letters, *self._speller.error_model.meant(letters[:3])):
            words.update(lexicon.spellings(spelling + letters[3:] * (spelling != letters)))
        forms = {fold(lexicon.forms[word]) for word in words if lexicon.offered[word]}
        if is_head:
            costs = {form: head.whole_cost for form in forms if (head := self._head(form))}
        else:
            forms.update(form + link for form in (part, *forms) for _, link in self._links)
            costs = {f: self._modifier_cost(f) for f in forms if OSA.distance(f, part) <= most + 1}
        costs.pop(part, None)
        ranked = sorted((cost + 2 * OSA.distance(part, f), f) for f, cost in costs.items())
        return [form for cost, form in ranked[:_MOST_FILLINGS] if cost < math.inf]

    def _beginnings(self, word: str) -> dict[int, float]:
        """Where a run of modifiers may end, with its cost."""
        costs = {0: 0.0}
        for start in range(len(word) if self._links else 0):
            for end in range(start + _SHORTEST_PART, len(word) + 1) if start in costs else ():
                cost = self._modifier_cost(word[start:end]) + _FURTHER_MODIFIER * (start > 0)
                if costs[start] + cost < costs.get(end, math.inf):
                    costs[end] = costs[start] + cost
        return costs

    def _find_modifier_cost(self, part: str) -> float:
        if not (part in self._prefixes or any(map(self._is_word, self.stems(part)))):
            return math.inf
        lexicon = self._lexicon
        begun = lexicon.completions(part)
        sample = begun[:: len(begun) // _MOST_SAMPLED + 1]
        forms = (lexicon.forms[word].lower() for word in sample)
        rests = [form[len(part) :] for form in forms if form.startswith(part)]
        uses = sample.step * sum(len(rest) > 3 and self._is_usual(rest) for rest in rests)
        return _MODIFIER - _WEIGHT * math.log10(uses + _UNSEEN_USES)

    def _is_word(self, part: str) -> bool:
        return self._is_usual(part) or self._is_listed(part)

    def _is_listed(self, part: str) -> bool:
        return len(part) >= _SHORTEST_RARE_PART and self._listing.lists(part.capitalize())

    def _is_usual(self, part: str) -> bool:
        if len(part) < _SHORTEST_PART or (word := self._lexicon.find(part)) is None:
            return False
        return len(part) >= _SHORTEST_RARE_PART or self._scores[word] > _RAREST_SHORT_PART

    def _find_head(self, part: str) -> Compound | None:
        if (word := self._lexicon.find(part)) is None:
            if not self._is_listed(part):
                return None
            return Compound(None, not self._listing.lists(part), 0, -_WEIGHT * _UNKNOWN_HEAD)
        score, share = float(self._scores[word]), self._lexicon.capital_share[word]
        is_rare = len(part) == _SHORTEST_PART and not self._is_usual(part)
        if len(part) < _SHORTEST_PART or is_rare or (score > _COMMONEST_HEAD and share < 0.2):
            return None
        return Compound(word, bool(share > _NOUN_SHARE), 0, -_WEIGHT * score)
