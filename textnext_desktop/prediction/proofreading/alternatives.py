"""What may have been meant by a word or two, whatever the context."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.candidates.candidate import Candidate
from textnext_desktop.prediction.filter import CandidateFilter
from textnext_desktop.prediction.proofreading.alternative import Alternative
from textnext_desktop.prediction.proofreading.elisions import Elisions
from textnext_desktop.prediction.proofreading.rare_words import RareWords
from textnext_desktop.prediction.spelling.dictionary import Dictionary
from textnext_desktop.prediction.spelling.edit_costs import EditCosts
from textnext_desktop.prediction.spelling.speller import Speller
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold
from textnext_desktop.text.tokens import UNKNOWN, split_elisions, tokenise

# A cost is -log10 P(written | meant): a blend of two error models, `EditCosts` and `Similarity`.
_SHARE_OF_EDITS = 0.6
_LEAST_COST = 0.5
_RUN_TOGETHER = 2.6
_SPLIT = 1.8
# A model finds any doubled word fairly likely, since the text that it was built from has that slip.
_DOUBLED, _OFTEN_DOUBLED = 1.1, 3.2
_OWN_WORD = 2.0
"""What it costs that an unknown word is this one of the writer's."""
_UNSEEN_WORD = 4.5
"""With no list to ask, what it costs that an unknown word is right."""
_EASY_SLIP, _MOST_SLIP_IN_RARE = 1.3, 4.0
_PLAIN_SLIP = 2.5
"""With a known word so near, no compound is made up."""
_REMEMBERED_WORDS, _REMEMBERED_RIVALS, _REMEMBERED_RARE = 10_000, 1000, 150
# By a word's length, since any letter or two are a word of some kind. Only "a" and "I" stand alone.
_LEAST_SCORE_OF_PART = {1: -3.3, 2: -4.6, 3: -4.6}


@dataclass(frozen=True)
class _Search:
    searched: int
    """So many common words are compared roughly."""
    weighed: int
    kept: int
    most_cost: float


_FOR_MISSPELLING = _Search(15_000, 300, 40, 11.0)
_FOR_REAL_WORD = _Search(5_000, 60, 14, 4.2)


class Alternatives:
    """It serves one choice of settings."""

    def __init__(
        self,
        model: BackoffModel,
        profile: Profile,
        word_filter: CandidateFilter,
        speller: Speller,
        language: Language,
    ) -> None:
        self._model, self._lexicon, self._profile = model, model.lexicon, profile
        self._filter, self._speller, self._language = word_filter, speller, language
        morphology = word_filter.morphology
        self.rules = rules = morphology.rules
        self._alphabet, listing = frozenset(rules.letters), morphology.listing
        self.dictionary = Dictionary(model.tables, profile, word_filter, speller, rules, listing)
        self.elisions = Elisions(model, language)
        self.compounds = morphology.compounds
        self._rare_words = RareWords(model, listing, self.compounds)
        self._rare = lru_cache(_REMEMBERED_RARE)(self._find_rare)
        self._similar = lru_cache(_REMEMBERED_WORDS)(self._find_similar)
        self.rivals = lru_cache(_REMEMBERED_RIVALS)(self._find_rivals)
        """For a word that is spelled right, and has no capital but for its place."""

    @cached_property
    def edit_costs(self) -> EditCosts:
        return EditCosts(self.rules, self._speller.layout)

    def for_misspelling(self, written: str) -> list[Alternative]:
        costs = self._similar(typed := fold(written), False)[1]
        rare = self._rare(typed, bool(costs.min(initial=99) > _PLAIN_SLIP))
        return [*self._known_like(typed, is_real=False), *rare]

    def _find_rivals(self, written: str) -> list[Alternative]:
        if fold(written) in self.rules.also_right.split():
            # The model's text is too formal to tell where these fit.
            return []
        found = self._with_caution(self._known_like(fold(written), is_real=True))
        return self.with_case_costs(found, has_capital=False)

    def _known_like(self, typed: str, *, is_real: bool) -> list[Alternative]:
        words, costs = self._similar(typed, is_real)
        found = [*map(self._alternative, words.tolist(), costs.tolist())]
        found += [*self._parted(typed, is_real), *self.elisions.run_together(typed)]
        found += self._contracted(typed)
        if self._language.elisions:
            # It is joined to the next word, so only another elision can take its place.
            is_elided = self.elisions.is_elided
            found = [each for each in found if is_elided(each.text) == is_elided(typed)]
        return found

    def as_written(self, written: str) -> Alternative | None:
        """An unknown word, if it may be right all the same."""
        if unlisted := self._rare_words.unlisted(written):
            return unlisted
        if not self.dictionary.has_list and self._lexicon.find(written) is None:
            return Alternative(written, (self._model.token_id(UNKNOWN),), _UNSEEN_WORD)
        return None

    def has_usual_letters(self, word: str) -> bool:
        return self._alphabet.issuperset(fold(word))

    def for_pair(self, first: str, second: str) -> list[Alternative]:
        """For two words that may be one."""
        if fold(first) == fold(second):
            listed = self.rules.often_doubled.split()
            cost = _DOUBLED if listed and fold(first) not in listed else _OFTEN_DOUBLED
            return [Alternative(first, (self._model.token_id(first),), cost)]
        joined = self._with_caution(self._joined(first, second))
        return [*joined, *self.elisions.not_made(first, second)]

    def _joined(self, first: str, second: str) -> list[Alternative]:
        lexicon, joined = self._lexicon, fold(first + second)
        if (word := lexicon.find(joined)) is not None:
            return [self._alternative(word, _SPLIT)]
        # As in "all ways" and "be for". A changed ending would only drop the second word.
        near, start = set(self.edit_costs.one_change_from(joined)), fold(first)
        words = lexicon.find_all(
            each
            for each in near
            if len(each) > 5 and (not each.startswith(start) or each.startswith(joined))
        )
        return [self._alternative(word, 2 * _SPLIT) for word in sorted(set(words))]

    def own_words(self, written: str) -> tuple[Alternative, ...]:
        """Those that the model lacks."""
        words, typed = self._profile.words, fold(written)
        most = 1 + (len(typed) > 5)
        near = process.extract(
            typed, list(words), scorer=OSA.distance, score_cutoff=most, limit=None
        )
        forms = sorted(
            words[word].form
            for word, _, _ in near
            if self._lexicon.find(word) is None and self.dictionary.is_right(words[word].form)
        )
        unknown = (self._model.token_id(UNKNOWN),)
        return tuple(
            Alternative(form, unknown, cost + _OWN_WORD, is_own=True)
            for form, cost in zip(forms, self._costs(typed, forms), strict=True)
        )

    def may_offer(self, alternative: Alternative, earlier: list[str]) -> bool:
        if alternative.is_rare:
            return bool(self._filter.screened(earlier, Candidate(0, (alternative.text,), None)))
        chunks = alternative.text.split()
        if alternative.text in self._language.contractions:
            chunks = alternative.text.split("'")[:1]
        words = [word for chunk in chunks for word in split_elisions(chunk, self._language)]
        return all(
            self.dictionary.is_right(word)
            and not self.dictionary.is_only_shouted(word)
            and self._filter.lets_follow(
                earlier + words[:place], word, self._profile.words.get(fold(word))
            )
            for place, word in enumerate(words)
        )

    def is_foreign(self, word: str) -> bool:
        return self._filter.orthography.is_foreign(word)

    def with_case_costs(self, found: list[Alternative], *, has_capital: bool) -> list[Alternative]:
        return [replace(a, cost=a.cost + self._case_cost(a, has_capital)) for a in found]

    def _case_cost(self, alternative: Alternative, has_capital: bool) -> float:
        """-log10 P(written case | meant) inside a sentence."""
        first, shares = alternative.tokens[0], self._lexicon.capital_share
        is_fixed = alternative.is_own or alternative.is_rare
        is_fixed |= fold(alternative.text) in self._language.capital_words
        share = (
            alternative.text[0].isupper()
            if is_fixed or first >= len(shares)
            else float(shares[first])
        )
        return -math.log10(share + 0.02 if has_capital else 1.1 - share)

    def _find_similar(
        self, typed: str, is_real: bool
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """Word ids and their costs, as arrays since many are kept."""
        lexicon, similarity, letters = self._lexicon, self._speller.similarity, bare(typed)
        search = _FOR_REAL_WORD if is_real else _FOR_MISSPELLING
        pool = {*similarity.common_like(letters, search.weighed, search.searched)}
        pool.update(lexicon.spellings(typed))
        pool.update(lexicon.find_all(self.edit_costs.one_change_from(typed)))
        if is_real:
            pool.difference_update(lexicon.find_all([typed]))
        else:
            rare = similarity.any_like(letters)
            rare.sort(key=lambda word: OSA.distance(letters, lexicon.letters(word)))
            pool.update(rare[: search.weighed // 2])
            meant = self._speller.error_model.meant(letters)
            if self.rules.letters.isascii():
                pool.update(lexicon.find_all(meant))
            else:
                changed = {*meant, *self.edit_costs.one_change_from(typed)}
                pool.update(word for each in changed for word in lexicon.spellings(each))
        words = np.array([word for word in sorted(pool) if lexicon.offered[word]], np.int32)
        costs = np.array(self._costs(typed, [lexicon.forms[word] for word in words.tolist()]))
        best = np.argsort(costs - self._model.tables.word_scores[words] / 2, kind="stable")
        best = best[costs[best] < search.most_cost][: search.kept]
        return words[best], costs[best]

    def _find_rare(self, typed: str, invents: bool) -> list[Alternative]:
        if not (self.rules.word_list or self.rules.links):
            return []
        changed = self.edit_costs.one_change_from(typed)
        found = [*self._rare_words.like(typed, changed, invents=invents)]
        costs = self._costs(typed, [each.text for each in found])
        priced = zip(found, costs, strict=True)
        return [replace(a, cost=a.cost + cost) for a, cost in priced if cost < _MOST_SLIP_IN_RARE]

    def _with_caution(self, found: list[Alternative]) -> list[Alternative]:
        easy, other = self.rules.easy_caution, self.rules.caution
        if not (easy or other):
            return found
        return [replace(a, cost=a.cost + (easy if a.cost < _EASY_SLIP else other)) for a in found]

    def _in_alphabet(self, word: str) -> str:
        """Without hyphens, and the accents that the language does not have."""
        if self._alphabet.issuperset(word):
            return word
        return "".join(c if c in self._alphabet else bare(c) for c in word.replace("-", ""))

    def _costs(self, typed: str, forms: list[str]) -> list[float]:
        if not forms:
            return []
        meant = [self._in_alphabet(fold(form)) for form in forms]
        edits = self.edit_costs.costs(self._in_alphabet(typed), meant)
        by_ear = self._speller.similarity.costs(bare(typed), list(map(bare, meant)))
        costs = np.minimum(edits, _SHARE_OF_EDITS * edits + (1 - _SHARE_OF_EDITS) * by_ear)
        return list(map(float, costs.clip(_LEAST_COST)))

    def _parted(self, typed: str, is_real: bool) -> Iterator[Alternative]:
        scores, forms = self._model.tables.word_scores, self._lexicon.forms
        for cut in range(1, len(typed)):
            words = self._lexicon.find_all((typed[:cut], typed[cut:]))
            # Two nouns would be a compound.
            if self.rules.links and words and forms[words[0]][0].isupper():
                continue
            if len(words) == 2 and all(
                scores[word] > _LEAST_SCORE_OF_PART.get(len(forms[word]), -math.inf)
                for word in words
            ):
                text = " ".join(forms[word] for word in words)
                yield Alternative(text, tuple(words), _RUN_TOGETHER + is_real)

    def _contracted(self, typed: str) -> Iterator[Alternative]:
        for contraction in self._language.contractions:
            if contraction.replace("'", "") == typed:
                words = contraction.partition("'")[0], self._language.contracted_word
                yield Alternative(contraction, tuple(map(self._model.token_id, words)), _LEAST_COST)

    def _alternative(self, word: int, cost: float) -> Alternative:
        form = self._lexicon.forms[word]
        if "-" in form:
            parts = map(self._model.token_id, tokenise(form, self._language))
            return Alternative(form, tuple(parts), cost)
        return Alternative(form, (word,), cost)
