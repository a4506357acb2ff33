"""The score of each word after a context, whichever method built the model.

As in the ARPA format (after Katz 1987), an n-gram that is not listed backs off:
log P(w | h) = backoff weight of h + log P(w | h without its first word).
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Scores, Tables, score_codes, word_shift
from textnext_desktop.text.tokens import START, UNKNOWN

_MANY_FOLLOWERS = 7000


class BackoffModel:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.lexicon = tables.lexicon
        self._shift = word_shift(len(self.lexicon))
        self._scores = [score_codes(level.score_range, self._shift) for level in tables.levels]
        self._backoffs = [score_codes(level.backoff_range, self._shift) for level in tables.levels]
        # A few words, such as "the", have most of the followers and come up all the time.
        self._unpack_many = lru_cache(maxsize=8)(self._unpack)
        self._unknown = self.lexicon.find(UNKNOWN)

    def context_ids(self, sentence: Sequence[str]) -> list[int]:
        """The ids of as much of a sentence's end as the model can use."""
        tokens = [START, *(token for token in sentence if token not in self.tables.skipped_tokens)]
        return [self.token_id(token) for token in tokens[::-1][: self.tables.order - 1]][::-1]

    def matches_after(self, sentence: Sequence[str]) -> list[int]:
        return list(self.matches(self.context_ids(sentence)))

    def token_id(self, token: str) -> int:
        """A token as context: "dont" stands for "don't", and a strange word for <unk>."""
        found = self.lexicon.find(token)
        if found is None:
            frequency = self.tables.word_scores.__getitem__
            found = max(self.lexicon.spellings(token), key=frequency, default=self._unknown)
        return len(self.lexicon) if found is None else found

    def predict(self, matches: Sequence[int], words: range) -> Scores:
        """Score every word of the range, so that the best few are exact for any backoff model."""
        low_bits = (1 << self._shift) - 1
        backoffs = [
            float(self._backoffs[depth][self.tables.levels[depth].contexts[index] & low_bits])
            for depth, index in enumerate(matches)
        ]
        scores: Scores = self.tables.word_scores[words.start : words.stop] + np.float32(
            sum(backoffs)
        )
        for depth, index in enumerate(matches):
            found = self.followers(depth, index, words)
            if found:
                unpack = self._unpack_many if len(found) > _MANY_FOLLOWERS else self._unpack
                places, listed = unpack(depth, found, words.start)
                scores[places] = listed + sum(backoffs[depth + 1 :])
        return scores

    def _unpack(self, depth: int, found: range, first_word: int) -> tuple[NDArray[np.intp], Scores]:
        followers = self.tables.levels[depth].followers[found.start : found.stop].astype(np.intp)
        codes = followers & ((1 << self._shift) - 1)
        return (followers >> self._shift) - first_word, self._scores[depth].take(codes)

    def score(self, matches: Sequence[int], word: int) -> float:
        """One word's score, for a fraction of the work of `predict`."""
        low_bits, backoff = (1 << self._shift) - 1, 0.0
        for depth in reversed(range(len(matches))):
            level = self.tables.levels[depth]
            if found := self.followers(depth, matches[depth], range(word, word + 1)):
                return backoff + self._scores[depth].item(
                    level.followers.data[found.start] & low_bits
                )
            backoff += self._backoffs[depth].item(level.contexts.data[matches[depth]] & low_bits)
        return backoff + self.tables.word_scores.item(word)

    def is_recased(self, matches: Sequence[int], word: int) -> bool:
        """Whether the longest of these contexts that lists the word gives its other casing."""
        for depth in reversed(range(len(matches))):
            if found := self.followers(depth, matches[depth], range(word, word + 1)):
                packed = self.tables.levels[depth].followers.data[found.start]
                return bool(packed >> (self._shift - 1) & 1)
        return False

    def matches(self, context: Sequence[int]) -> Iterator[int]:
        """The context's index in each level that knows it, shortest first."""
        parent = 0
        for level, word in zip(self.tables.levels, reversed(context), strict=False):
            contexts, starts = level.contexts.data, level.context_starts.data
            end = starts[parent + 1]
            parent = bisect_left(contexts, word << self._shift, starts[parent], end)
            if parent == end or contexts[parent] >> self._shift != word:
                return
            yield parent

    def followers(self, depth: int, context_index: int, words: range) -> range:
        """Where a level lists these words as followers of one context."""
        level = self.tables.levels[depth]
        followers, starts = level.followers.data, level.follower_starts.data
        end = starts[context_index + 1]
        first = bisect_left(followers, words.start << self._shift, starts[context_index], end)
        return range(first, bisect_left(followers, words.stop << self._shift, first, end))
