"""A cache model: how the writer's own counts change the backoff model's probabilities."""

import math
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from textnext_desktop.model.lexicon import key_range, sort_key
from textnext_desktop.model.tables import Probabilities, Tables, WordIds
from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.prediction.scoring.boosts import Boosts


# A cache model (Kuhn and De Mori 1990) of N words, c(w) of them w. Its unigrams are applied by
# rescaling (Kneser, Peters and Klakow 1997), which keeps the model's sense of what fits here:
#     boost(w)   = power * log(1 + c(w) / (prior_words * P(w)))
#     normaliser = power * log(1 + N / prior_words)
# Its bigrams and trigrams are added, with absolute discounting and a weight for each order:
#     F(w | h)   = weight * max(c(h w) - discount, c(h w) / 4) / (c(h) + ngram_prior)
# The weights are tuned here; docs/figures.md says on what.
@dataclass(frozen=True)
class Weights:
    prior_words: float
    power: float
    ngrams: tuple[float, float]
    ngram_prior: float
    discount: float


DOCUMENT = Weights(prior_words=700, power=0.75, ngrams=(0.1, 0.3), ngram_prior=2, discount=0)
LEARNED = Weights(prior_words=5000, power=0.4, ngrams=(0.15, 0.4), ngram_prior=5, discount=0.6)
# A word that was added by hand counts as this many uses more.
_ADDED_USES = 20
_MOST_NEW_WORDS = 12
NEW_WORD_SCORE = -7.0
"""log P(w) for a word that the model lacks."""


class Followers(NamedTuple):
    words: WordIds
    probabilities: Probabilities
    new: dict[str, float]
    """The probabilities of those that the model lacks."""


class CacheModel:
    def __init__(
        self,
        tables: Tables,
        weights: Weights,
        word: Callable[[str], OwnWord | None],
        followers: Callable[[str], list[tuple[str, float]]],
    ) -> None:
        self._tables, self._weights = tables, weights
        self.word, self._read_followers = word, followers
        self.uses: dict[str, float] = {}
        self._total = self.normaliser = 0.0
        self.names = np.zeros(len(tables.lexicon), np.bool_)
        """Which of the model's words the writer gives a capital."""
        self._new_keys: list[str] = []
        self.new_boosts: dict[str, float] = {}
        """Those of the words that the model lacks."""
        # What was learned changes once a paragraph, and is asked for at every key.
        self.new_words = lru_cache(maxsize=256)(self._new_words)
        self.followers = lru_cache(maxsize=1024)(self._followers)
        self.boosts = Boosts(tables.word_scores)

    def update(self, words: Iterable[str]) -> None:
        self.new_words.cache_clear()
        self.followers.cache_clear()
        find, model_score = self._tables.lexicon.find, self._tables.word_scores.item
        for word in words:
            own, earlier = self.word(word), self.uses.pop(word, 0)
            uses = own.uses + _ADDED_USES * own.added if own else 0
            if not (uses or earlier):
                continue
            self._total += uses - earlier
            if uses:
                self.uses[word] = uses
            if (index := find(word)) is not None:
                self.boosts.set(index, self._boost(uses, model_score(index)))
                is_name = own and not own.form.islower() and (own.added or own.votes > 0)
                self.names[index] = bool(uses and is_name)
            elif uses:
                self.new_boosts[word] = self._boost(uses, NEW_WORD_SCORE)
                if not earlier:
                    insort(self._new_keys, sort_key(word))
            elif earlier:
                del self.new_boosts[word]
                del self._new_keys[bisect_left(self._new_keys, sort_key(word))]
        weights = self._weights
        self.normaliser = weights.power * math.log10(1 + max(self._total, 0) / weights.prior_words)
        self.boosts.damp_common_words(self.normaliser)

    def rate(self, word: str) -> float:
        return self.uses.get(word, 0) / (self._total + DOCUMENT.prior_words)

    def _boost(self, uses: float, model_score: float) -> float:
        expected = self._weights.prior_words * 10 ** max(model_score, -12)
        return self._weights.power * math.log10(1 + uses / expected)

    def _new_words(self, letters: str) -> list[str]:
        """The writer's commonest words that the model lacks, and that begin so."""
        if not (span := key_range(self._new_keys, letters)):
            return []
        words = [key.rpartition("\0")[2] for key in self._new_keys[span.start : span.stop]]
        return sorted(words, key=self.uses.__getitem__, reverse=True)[:_MOST_NEW_WORDS]

    def _followers(self, context: str) -> Followers | None:
        weights, followers = self._weights, self._read_followers(context)
        if not followers:
            return None
        total = sum(uses for _, uses in followers)
        scale = weights.ngrams[" " in context] / (total + weights.ngram_prior)
        known, new = {}, {}
        for word, uses in followers:
            probability = max(uses - weights.discount, uses / 4) * scale
            if (index := self._tables.lexicon.find(word)) is None:
                new[word] = probability
            else:
                known[index] = probability
        return Followers(np.fromiter(known, np.intp), np.fromiter(known.values(), np.float32), new)
