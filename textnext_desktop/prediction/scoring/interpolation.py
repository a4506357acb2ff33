"""The backoff model, interpolated with cache models of the document and of what was learned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.backoff import BackoffModel
from textnext_desktop.model.tables import Probabilities, Scores, WordIds, probabilities_of
from textnext_desktop.personal.document import DocumentWords
from textnext_desktop.personal.learnable import contexts_of
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.scoring.cache_model import (
    DOCUMENT,
    LEARNED,
    NEW_WORD_SCORE,
    CacheModel,
    Followers,
)
from textnext_desktop.text.casing import is_shouted
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold
from textnext_desktop.text.tokens import UNKNOWN

# With the boost, normaliser and F of each of the two cache models (see cache_model.py):
#     score(w | h) = log(P(w | h) * 10^(sum of boosts) + 10^(sum of normalisers) * sum of F(w | h))
# A word that the model lacks has P(w | h) = 10^NEW_WORD_SCORE * P(<unk> | h) / P(<unk>).
# The constants are tuned here.
_RAREST_SCORE = -12.0
_HABIT_PRIOR = 1.5
_ALWAYS_CAPITAL = 0.95
# The writer's capital must seem this much likelier than the ordinary word (a base-10 logarithm).
_NAME_MARGIN = 0.5
# A word in capitals that is commoner than this was stressed, and is no acronym.
_RAREST_STRESSED = -5.0
# Each has a score for every word: the caret's place, and those after the likeliest elisions.
_PLACES_HELD = 4
# A few hundred words score more, out of context.
_COMMON_SCORE = -3.5


class _History(NamedTuple):
    """What the earlier words of a sentence give, which holds for every letter of the next."""

    context: list[int]
    matches: list[int]
    followers: list[Followers]


@dataclass(frozen=True)
class Prior:
    """Every word's score at one place, before a rescorer is asked. Its arrays are shared."""

    scores: Scores
    probabilities: Probabilities
    total: float
    """Of the words that are offered."""
    lifts: Probabilities
    """Each word's probability here over that anywhere, but for the learned words' boosts."""


class Interpolation:
    """The scores of a model that only ranks are left as they are."""

    def __init__(self, model: BackoffModel, profile: Profile, language: Language) -> None:
        self.model, self._profile = model, profile
        common = np.flatnonzero(model.lexicon.offered & (model.tables.word_scores > _COMMON_SCORE))
        forms = {model.lexicon.forms[word] for word in common}
        self._document = document = DocumentWords(language, forms)
        self._in_document = CacheModel(
            model.tables, DOCUMENT, document.words.get, document.followers
        )
        self.learned = CacheModel(model.tables, LEARNED, profile.words.get, profile.followers)
        self._caches: list[CacheModel] = []
        """Those that have any words."""
        self.total: float = 1
        """About what 10^score adds up to over all tokens."""
        self._history = lru_cache(maxsize=100)(self._read_history)
        self.scores = lru_cache(maxsize=_PLACES_HELD)(self._read_scores)
        """Every word's score after the tokens of a sentence. The array is shared."""
        self._new_word_score = lru_cache(maxsize=_PLACES_HELD)(self._read_new_word_score)
        self.prior = lru_cache(maxsize=1)(self._read_prior)
        is_name = model.lexicon.capital_share > _ALWAYS_CAPITAL
        is_name[model.lexicon.find_all(language.capital_words)] = False
        self._names = np.flatnonzero(is_name)
        self.learned.update(profile.take_changed_words() | profile.words.keys())
        self._follow_caches()

    def update(self, document: str) -> bool:
        """Counts what changed in the document and the profile. True if that lost a word."""
        self._profile.refresh()
        if learned := self._profile.take_changed_words():
            self.learned.update(learned)
        if written := self._document.read(document):
            self._in_document.update(written)
        if learned or written:
            self._follow_caches()
        return not learned <= self._profile.words.keys()

    def new_words(self, sentence: tuple[str, ...], letters: str) -> dict[str, float]:
        """The scores of the writer's words that the model lacks, and that begin so."""
        followed: dict[str, float] = {}
        for cache in self._caches if letters else ():
            followed |= dict.fromkeys(cache.new_words(letters), 0)
        for followers in self._history(sentence).followers:
            for word, probability in followers.new.items():
                if bare(word).startswith(letters):
                    followed[word] = followed.get(word, 0) + probability * self.total
        if not followed:
            return {}
        score, learned, written = (
            self._new_word_score(sentence),
            self.learned.new_boosts,
            self._in_document.new_boosts,
        )
        return {
            word: math.log10(10 ** (score + learned.get(word, 0) + written.get(word, 0)) + added)
            for word, added in followed.items()
        }

    def learned_probability(self, sentence: Sequence[str], word: str) -> float:
        """c(h w) / (c(h) + _HABIT_PRIOR) in what was learned, with h the last two tokens."""
        followers = dict(self._profile.followers(contexts_of(sentence)[-1]))
        return followers.get(fold(word), 0) / (sum(followers.values()) + _HABIT_PRIOR)

    def has_followed(self, context: str, word: str) -> bool:
        return word in dict(self._profile.followers(context) + self._document.followers(context))

    def own_word(self, word: str) -> tuple[OwnWord | None, OwnWord | None]:
        """The writer's use of it: as learned, and in the document."""
        return self.learned.word(word), self._in_document.word(word)

    def offerable_own_word(self, word: str) -> OwnWord | None:
        """A word that was learned from a single use may be a slip."""
        learned, in_document = self.own_word(word)
        return learned if learned and learned.is_established else in_document

    def own_names(self, words: slice | WordIds) -> NDArray[np.bool_]:
        """Which of these words the writer gives a capital."""
        return self.learned.names[words] | self._in_document.names[words]

    def matches(self, sentence: tuple[str, ...]) -> list[int]:
        return self._history(sentence).matches

    def unboosted(self, sentence: tuple[str, ...], word: int) -> float:
        """The word's score by the model alone."""
        history = self._history(sentence)
        return self.model.score(history.matches, word, history.context)

    def suggests_name(self, sentence: Sequence[str], word: int, own: OwnWord) -> bool:
        """Whether the writer's capitalised form is likelier here than the model's small one.

        P(form | h) = the writer's rate for it * P(any name | h) / P(any name).
        """
        unigrams = self.model.tables.word_scores
        if not self.model.tables.has_probabilities:
            return True
        if is_shouted(own.form) and not own.added and unigrams[word] > _RAREST_STRESSED:
            return False
        scores = self.model.predict(self.matches(tuple(sentence)), range(len(unigrams)))
        here, anywhere = (probabilities_of(s[self._names]).sum() for s in (scores, unigrams))
        rate = sum(cache.rate(fold(own.form)) for cache in self._caches)
        fit = here / anywhere if anywhere else 1
        return bool(rate * fit > 10 ** (scores[word] + _NAME_MARGIN))

    def _follow_caches(self) -> None:
        self._caches = [cache for cache in (self.learned, self._in_document) if cache.uses]
        self.total = 10 ** (self.learned.normaliser + self._in_document.normaliser)
        for cached in (self._history, self.scores, self._new_word_score, self.prior):
            cached.cache_clear()

    def _read_prior(self, sentence: tuple[str, ...]) -> Prior:
        tables = self.model.tables
        scores = self.scores(sentence)
        probabilities = probabilities_of(scores)
        usual = tables.word_scores.clip(_RAREST_SCORE)
        self.learned.boosts.add_to(usual)
        lifts = probabilities_of(scores - usual - self._in_document.normaliser)
        total = float(probabilities[tables.lexicon.offered].sum())
        return Prior(scores, probabilities, total, lifts)

    def _read_scores(self, sentence: tuple[str, ...]) -> Scores:
        history, tables = self._history(sentence), self.model.tables
        scores = self.model.predict(
            history.matches, range(len(tables.word_scores)), history.context
        )
        if tables.has_probabilities:
            for cache in self._caches:
                cache.boosts.add_to(scores)
            # Raising the followers is the same as lowering all other words, and much less work.
            for words, probabilities, _ in history.followers:
                scores[words] = np.log10(10 ** scores[words] + probabilities * self.total)
        return scores

    def _read_new_word_score(self, sentence: tuple[str, ...]) -> float:
        unknown = self.model.token_id(UNKNOWN)
        fit = self.model.score(self.matches(sentence), unknown) - self.model.score([], unknown)
        return NEW_WORD_SCORE + min(max(fit, -1), 2)

    def _read_history(self, sentence: tuple[str, ...]) -> _History:
        keys = contexts_of(sentence) if self._caches else ()
        lists = [each for cache in self._caches for each in map(cache.followers, keys) if each]
        context = self.model.context_ids(sentence)
        return _History(context, [*self.model.matches(context)], lists)
