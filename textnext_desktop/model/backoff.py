"""The score of each word after a context, whichever method built the model.

As in the ARPA format (after Katz 1987), an n-gram that is not listed backs off:
log P(w | h) = backoff weight of h + log P(w | h without its first word).
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse

import numpy as np

from textnext_desktop.model.tables import Scores, Tables, score_step, word_shift
from textnext_desktop.text.tokens import START, UNKNOWN

_MANY_FOLLOWERS = 7000


class BackoffModel:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.lexicon = tables.lexicon
        self._shift = word_shift(len(self.lexicon))
        self._code_bits = (1 << (self._shift - 1)) - 1
        self._scores = [score_step(level.score_range, self._shift) for level in tables.levels]
        self._backoffs = [score_step(level.backoff_range, self._shift) for level in tables.levels]
        # One value is read from a memoryview in a fraction of the time that an array takes.
        self._contexts = [(each.contexts.data, each.context_starts.data) for each in tables.levels]
        self._followers = [
            (each.followers.data, each.follower_starts.data) for each in tables.levels
        ]
        # A few words, such as "the", have most of the followers and come up all the time.
        self._after_common_word = lru_cache(maxsize=12)(self._after_word)
        self._unknown = self.lexicon.find(UNKNOWN)

    def context_ids(self, sentence: Sequence[str]) -> list[int]:
        """The ids of as much of a sentence's end as the model can use."""
        skipped, length = self.tables.skipped_tokens, len(self._contexts)
        tokens = [START, *filterfalse(skipped.__contains__, sentence)]
        return [*map(self.token_id, tokens[-length:])] if length else []

    def matches_after(self, sentence: Sequence[str]) -> list[int]:
        return list(self.matches(self.context_ids(sentence)))

    def token_id(self, token: str) -> int:
        """A token as context: "dont" stands for "don't", and a strange word for <unk>."""
        found = self.lexicon.find(token)
        if found is None:
            frequency = self.tables.word_scores.__getitem__
            found = max(self.lexicon.spellings(token), key=frequency, default=self._unknown)
        return len(self.lexicon) if found is None else found

    def predict(self, matches: Sequence[int], words: range, context: Sequence[int] = ()) -> Scores:
        """Score every word of the range, so that the best few are exact for any backoff model.

        Given the context itself, it uses the word classes too, if the model has any.
        """
        classes = self.tables.classes if context else None
        last = (context[-1],) if classes else ()
        if matches and len(self.followers(0, matches[0], words)) > _MANY_FOLLOWERS:
            shorter, known = self._after_common_word(last, matches[0], words), 1
        else:
            shorter, known = self._unlisted(last, words), 0
        scores = self._refined(shorter, matches, known, words)
        if classes:
            scores += classes.triples.after(context, words)
        return scores

    def _unlisted(self, last: tuple[int, ...], words: range) -> Scores:
        scores, classes = self.tables.word_scores[words.start : words.stop], self.tables.classes
        return scores + classes.pairs.after(last, words) if classes and last else scores

    def _after_word(self, last: tuple[int, ...], match: int, words: range) -> Scores:
        return self._refined(self._unlisted(last, words), [match], 0, words)

    def _refined(self, shorter: Scores, matches: Sequence[int], known: int, words: range) -> Scores:
        """The scores after all the matches, from those after the first `known` of them."""
        backoffs = [self._backoff(depth, index) for depth, index in enumerate(matches)]
        scores = shorter + sum(backoffs[known:])
        for depth in range(known, len(matches)):
            if found := self.followers(depth, matches[depth], words):
                followers = self.tables.levels[depth].followers[found.start : found.stop]
                lowest, step = self._scores[depth]
                listed = np.multiply(followers & self._code_bits, step, dtype=np.float32)
                listed += lowest + sum(backoffs[depth + 1 :])
                places = (followers >> self._shift).astype(np.intp)
                scores[places - words.start if words.start else places] = listed
        return scores

    def score(self, matches: Sequence[int], word: int, context: Sequence[int] = ()) -> float:
        """One word's score, for a fraction of the work of `predict`."""
        classes = self.tables.classes if context else None
        added = classes.triples.of_word(context, word) if classes else 0.0
        for depth in reversed(range(len(matches))):
            if (packed := self._listing(depth, matches[depth], word)) is not None:
                lowest, step = self._scores[depth]
                return added + lowest + step * (packed & self._code_bits)
            added += self._backoff(depth, matches[depth])
        if classes:
            added += classes.pairs.of_word(context, word)
        return added + self.tables.word_scores.item(word)

    def is_recased(self, matches: Sequence[int], word: int) -> bool:
        """Whether the longest of these contexts that lists the word gives its other casing."""
        for depth in reversed(range(len(matches))):
            if (packed := self._listing(depth, matches[depth], word)) is not None:
                return bool(packed >> (self._shift - 1) & 1)
        return False

    def matches(self, context: Sequence[int]) -> Iterator[int]:
        """The context's index in each level that knows it, shortest first."""
        parent = 0
        for (contexts, starts), word in zip(self._contexts, reversed(context), strict=False):
            end = starts[parent + 1]
            parent = bisect_left(contexts, word << self._shift, starts[parent], end)
            if parent == end or contexts[parent] >> self._shift != word:
                return
            yield parent

    def followers(self, depth: int, context_index: int, words: range) -> range:
        """Where a level lists these words as followers of one context."""
        followers, starts = self._followers[depth]
        first, end = starts[context_index], starts[context_index + 1]
        if len(words) < len(self.tables.word_scores):
            first = bisect_left(followers, words.start << self._shift, first, end)
            end = bisect_left(followers, words.stop << self._shift, first, end)
        return range(first, end)

    def _listing(self, depth: int, context_index: int, word: int) -> int | None:
        """The word's packed value, if a level lists it as a follower of one context."""
        followers, starts = self._followers[depth]
        end = starts[context_index + 1]
        place = bisect_left(followers, word << self._shift, starts[context_index], end)
        return followers[place] if place < end and followers[place] >> self._shift == word else None

    def _backoff(self, depth: int, context_index: int) -> float:
        lowest, step = self._backoffs[depth]
        return lowest + step * (self._contexts[depth][0][context_index] & self._code_bits)
