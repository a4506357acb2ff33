"""How a writer's own use of words changes the model's odds."""

import math
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.lexicon import key_range, sort_key
from textnext_desktop.model.tables import Tables
from textnext_desktop.personal.own_words import OwnWord


@dataclass(frozen=True)
class Weights:
    """Tuned for keys saved; docs/figures.md says on what."""

    prior_words: float
    """The model's word frequencies count as this many words of the writer's."""
    power: float
    """How fully a word's changed frequency carries over to each context."""
    sequences: tuple[float, float]
    """The most probability that the followers of the last word, and of the last two, can take."""
    sequence_prior: float
    """They take half of that once the context was seen this often."""
    discount: float
    """Taken from each follower's count, since once may be chance."""


DOCUMENT = Weights(prior_words=700, power=0.75, sequences=(0.1, 0.3), sequence_prior=2, discount=0)
LEARNED = Weights(
    prior_words=5000, power=0.4, sequences=(0.15, 0.4), sequence_prior=5, discount=0.6
)
# A word that was added by hand counts as this many uses more.
_ADDED_USES = 20
_MOST_NEW_WORDS = 12
# Words as common as this follow the grammar more than the writer, and are moved only half as far.
_SMALL_WORD_RATE = 0.001


@dataclass(frozen=True)
class Followers:
    words: NDArray[np.intp]
    odds: NDArray[np.float64]
    new: dict[str, float]
    """The odds of those that the model lacks."""


class CacheModel:
    """A word's score rises with the ratio of the writer's rate for it to the model's.

    Unlike mixing the two rates, this keeps the model's sense of which words fit the sentence.
    """

    def __init__(
        self,
        tables: Tables,
        weights: Weights,
        word: Callable[[str], OwnWord | None],
        followers: Callable[[str], list[tuple[str, float]]],
    ) -> None:
        self._tables, self._weights = tables, weights
        self.word, self._read_followers = word, followers
        self._uses: dict[str, float] = {}
        self._total = 0.0
        self.lifts = np.zeros(len(tables.lexicon), np.float32)
        self.names: set[int] = set()
        """The model's words that the writer gives a capital."""
        self._new_keys: list[str] = []
        # What was learned changes once a paragraph, and is asked for at every key.
        self.new_words = lru_cache(maxsize=256)(self._new_words)
        self.followers = lru_cache(maxsize=1024)(self._follower_odds)
        self._full_lifts = self.lifts.copy()
        self._small_words = np.flatnonzero(tables.word_scores > math.log10(_SMALL_WORD_RATE / 5))
        self._small_shares = 1 / (
            1 + 10 ** tables.word_scores[self._small_words] / _SMALL_WORD_RATE
        )

    @property
    def fall(self) -> float:
        """What all words lose, so that the lifts leave the sum about one."""
        weights = self._weights
        return weights.power * math.log10(1 + max(self._total, 0) / weights.prior_words)

    def update(self, words: Iterable[str]) -> None:
        self.new_words.cache_clear()
        self.followers.cache_clear()
        for word in words:
            own = self.word(word)
            uses = own.uses + _ADDED_USES * own.added if own else 0
            earlier = self._uses.pop(word, 0)
            self._total += uses - earlier
            if uses:
                self._uses[word] = uses
            if (index := self._tables.lexicon.find(word)) is not None:
                lift = self.lift(word, float(self._tables.word_scores[index]))
                self.lifts[index] = self._full_lifts[index] = lift
                is_name = own and not own.form.islower() and (own.added or own.votes > 0)
                (self.names.add if is_name else self.names.discard)(index)
            elif uses and not earlier:
                insort(self._new_keys, sort_key(word))
            elif earlier and not uses:
                del self._new_keys[bisect_left(self._new_keys, sort_key(word))]
        small, fall = self._small_words, self.fall
        self.lifts[small] = fall + (self._full_lifts[small] - fall) * self._small_shares

    def rate(self, word: str) -> float:
        return self._uses.get(word, 0) / (self._total + DOCUMENT.prior_words)

    def lift(self, word: str, model_score: float) -> float:
        expected = self._weights.prior_words * 10 ** max(model_score, -12)
        return self._weights.power * math.log10(1 + self._uses.get(word, 0) / expected)

    def _new_words(self, letters: str) -> list[str]:
        """The writer's commonest words that the model lacks, and that begin so."""
        span = key_range(self._new_keys, letters)
        words = [key.rpartition("\0")[2] for key in self._new_keys[span.start : span.stop]]
        return sorted(words, key=self._uses.__getitem__, reverse=True)[:_MOST_NEW_WORDS]

    def _follower_odds(self, context: str) -> Followers:
        weights, followers = self._weights, self._read_followers(context)
        scale = weights.sequences[" " in context] / (
            sum(uses for _, uses in followers) + weights.sequence_prior
        )
        known, new = {}, {}
        for word, uses in followers:
            odds = max(uses - weights.discount, uses / 4) * scale
            if (index := self._tables.lexicon.find(word)) is None:
                new[word] = odds
            else:
                known[index] = odds
        return Followers(np.fromiter(known, np.intp), np.fromiter(known.values(), np.float64), new)
