"""The probabilities of whole words, from those of tokens, by the chain rule.

P(word) = P(the tokens of it that were read) * its share of the words that begin with those. At
first that is one token of every word, shared as the backoff model would in this context; then more
are read for the leading words, and shared by frequency.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Probabilities
from textnext_desktop.neural.kv_cache import Branch, KVCache, steps_to
from textnext_desktop.neural.vocabulary import END
from textnext_desktop.neural.word_tokens import DEPTH, Rows, WordTokens
from textnext_desktop.prediction.rescorer import Query, RescorerScores
from textnext_desktop.text.spelling import plain

# How many tokens each step may read. The second follows the writer's own words.
_STEPS = (4, 2)
_CONTENDERS = 5
_SURE_SHARE = 0.85
# The probability, tuned here, of the tokens of a new word that are still unread.
_UNREAD = 0.3
_LIKELY_TOKEN = 5e-4


class FirstEstimates:
    """From the first token alone. They serve for every letter of a word."""

    def __init__(
        self, next_token: Probabilities, word_tokens: WordTokens, lifts: Probabilities | None
    ) -> None:
        self.next_token, self.word_tokens = next_token, word_tokens
        self.sources = next_token, word_tokens, lifts
        self._lifts = lifts
        self.total = max(float((next_token * word_tokens.listed).sum()), 1e-30)

    @cached_property
    def by_row(self) -> Probabilities:
        return self.word_tokens.first_estimates(self.next_token, self._lifts, slice(None))

    @cached_property
    def by_word(self) -> Probabilities:
        return self.added_up(self.by_row, slice(None))

    def by_likely_word(self) -> Probabilities:
        """As `by_word`, but zero for those that cannot lead before a letter is typed."""
        tokens = np.flatnonzero(self.next_token >= _LIKELY_TOKEN * self.total)
        rows = self.word_tokens.rows_opened_by(tokens)
        estimates = self.word_tokens.first_estimates(self.next_token, self._lifts, rows)
        return self.added_up(estimates, rows)

    def added_up(self, estimates: Probabilities, rows: Rows) -> Probabilities:
        """Each word's probability from these rows, and the part of that with a capital."""
        by_word = np.zeros((2, len(self.word_tokens.lexicon)), np.float32)
        # On one flat array this takes a third of the time of `bincount`.
        halves = self.word_tokens.is_capital[rows] * np.int32(by_word.shape[1])
        places = self.word_tokens.words[rows] + halves
        np.add.at(by_word.reshape(-1), places, estimates / np.float32(self.total))
        by_word[0] += by_word[1]
        return by_word


class WordSearch:
    """For one query. It uses only the branches that it asked for itself, so that what else is in
    the cache changes its speed, and not its answer.
    """

    def __init__(self, query: Query, cache: KVCache, first: FirstEstimates) -> None:
        self._first, word_tokens = first, first.word_tokens
        self._typed, self._cache = plain(query.typed), cache
        self._word_tokens, self._vocabulary = word_tokens, word_tokens.vocabulary
        self._rows = word_tokens.rows(self._typed)
        self._next = {Branch(): first.next_token}
        self._estimates = first.by_row[self._rows].copy() if self._typed else first.next_token[:0]
        """Of those rows."""
        self._new = {word: word_tokens.encode(word) for word in query.own_words}

    def scores(self, deadline: float) -> RescorerScores:
        self.read_on(deadline)
        first = self._first
        by_word = first.by_word if self._typed else first.by_likely_word()
        if len(self._next) > 1:
            words = self._word_tokens.lexicon.completions(self._typed)
            begun, by_word = np.s_[:, words.start : words.stop], by_word.copy()
            by_word[begun] = first.added_up(self._estimates, self._rows)[begun]
        new = {word: self._probability((*b, END)) / first.total for word, b in self._new.items()}
        return RescorerScores(by_word[0], by_word[1], new)

    def read_on(self, deadline: float) -> None:
        """It reads only as many later tokens as the deadline allows."""
        # Before the first letter, the network has just spent its time on the last word.
        for step, budget in enumerate(_STEPS if self._typed else ()):
            wanted = self._unsure(with_listed=not step)
            unread = [step for step in steps_to(wanted) if step not in self._next][:budget]
            self._read(self._cache.affordable(unread, deadline))
            if self._cache.missed:
                return

    def _unsure(self, *, with_listed: bool) -> Iterator[Branch]:
        """The branches that would settle the leading words' estimates, the likeliest first."""
        word_tokens, rows = self._word_tokens, self._rows
        probabilities = self._estimates
        if self._typed[0].isupper():
            probabilities = probabilities * word_tokens.is_capital[rows]
        leading = _largest(probabilities, _CONTENDERS)
        contenders = [(self._probability((*branch, END)), branch) for branch in self._new.values()]
        for place in leading.tolist():
            row = rows.start + place
            unsure = int((word_tokens.shares[: DEPTH - 1, row] < _SURE_SHARE).sum())
            branch = tuple(word_tokens.tokens[: unsure * with_listed, row].tolist())
            contenders.append((float(probabilities[place]), tuple(t for t in branch if t != END)))
        contenders.sort(reverse=True)
        return (branch for _, branch in contenders[: _CONTENDERS if with_listed else 3])

    def _read(self, branches: list[Branch]) -> None:
        if branches:
            self._cache.explore(branches)
        for branch in branches:
            self._next[branch] = self._vocabulary.inside_word(self._cache.next_token[branch])
            self._rescore(branch)

    def _rescore(self, branch: Branch) -> None:
        if (depth := len(branch)) < DEPTH:
            tokens, shares, rows = self._word_tokens.tokens, self._word_tokens.shares, self._rows
            begun = (tokens[:depth, rows] == np.array(branch, np.uint16)[:, None]).all(axis=0)
            found = np.flatnonzero(begun) + rows.start
            following = self._next[branch][tokens[depth, found]] * shares[depth, found]
            self._estimates[found - rows.start] = self._probability(branch) * following

    def _probability(self, tokens: Branch) -> float:
        probability = 1.0
        for depth, token in enumerate(tokens):
            if (probabilities := self._next.get(tokens[:depth])) is None:
                return probability * _UNREAD
            probability *= float(probabilities[token])
        return probability


def _largest(values: Probabilities, count: int) -> NDArray[np.intp]:
    """Their places, the largest first. Sorting them all would take a millisecond."""
    least = np.partition(values, -count)[-count] if len(values) > count else 0
    places = np.flatnonzero(values >= least)
    return places[np.argsort(-values[places], kind="stable")[:count]]
