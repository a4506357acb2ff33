"""Each casing of each word of the lexicon, as the network's tokens."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Probabilities, Tables
from textnext_desktop.neural.vocabulary import END, Vocabulary

Rows = NDArray[np.intp] | slice
DEPTH = 5
"""Later tokens are nearly certain, and are not looked at."""
# Any word may open a sentence, and any name be written small.
_OTHER_CASE = 0.03
# Words that the lexicon lacks get this much of what a token leads to, as a word frequency.
_UNLISTED = 1e-7
# The power of a word's lift, tuned here. The backoff model is surer than it should be.
_TRUST = 0.7
_LEAST_LIFT = 1e-12
_WORDS_AT_ONCE = 1000


class WordTokens:
    """The rows of one word are adjacent, in the lexicon's order."""

    def __init__(self, tables: Tables, vocabulary: Vocabulary, lead: str) -> None:
        """`lead` is the space before the word, if there is one: it is part of the first token."""
        self.lexicon = lexicon = tables.lexicon
        self.vocabulary, self._lead = vocabulary, lead
        offered = np.flatnonzero(lexicon.offered)
        batches = np.array_split(offered, len(offered) // _WORDS_AT_ONCE + 1)
        parts = [self._tokenised(batch.tolist()) for batch in batches]
        self.tokens, self.words, self.is_capital = (
            np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)
        )
        capital = lexicon.capital_share[self.words]
        uses = 10 ** tables.word_scores[self.words].astype(np.float64) * (
            np.where(self.is_capital, capital, 1 - capital) + _OTHER_CASE
        )
        self._uses = uses.astype(np.float32)
        self.shares = np.empty(self.tokens.shape, np.float16)
        """By depth: a row's part among the rows that have the same tokens so far."""
        groups = np.zeros(len(uses), np.int64)
        for depth, level in enumerate(self.tokens):
            groups = np.unique(groups << 16 | level, return_inverse=True)[1]
            totals = np.bincount(groups, uses)[groups] + _UNLISTED * (level != END)
            self.shares[depth] = uses / np.maximum(totals, 1e-30)
        size = len(vocabulary.texts)
        opened = np.bincount(self.tokens[0], uses, size)
        self.listed = (opened / (opened + _UNLISTED)).astype(np.float32)
        """By token: how much of what it opens is in the lexicon."""
        self._by_first_token = np.argsort(self.tokens[0], kind="stable").astype(np.int32)
        self._row_counts = np.bincount(self.tokens[0], minlength=size)
        self._row_ends = self._row_counts.cumsum()

    def rows_opened_by(self, tokens: NDArray[np.intp]) -> NDArray[np.intp]:
        counts = self._row_counts[tokens]
        places = np.repeat(self._row_ends[tokens] - counts.cumsum(), counts)
        rows: NDArray[np.int32] = self._by_first_token[places + np.arange(len(places))]
        return rows.astype(np.intp)

    def first_estimates(
        self, next_token: Probabilities, lifts: Probabilities | None, rows: Rows
    ) -> Probabilities:
        """Each row's part of its first token, where `lifts` make each word so much likelier.

        The rows must hold all that open with those tokens.
        """
        uses, tokens = self._uses[rows], self.tokens[0, rows].astype(np.intp)
        if lifts is not None:
            uses = uses * np.exp(_TRUST * np.log(lifts.take(self.words[rows]) + _LEAST_LIFT))
        totals = (np.bincount(tokens, uses, len(next_token)) + _UNLISTED).astype(np.float32)
        estimates: Probabilities = uses * (next_token / totals).take(tokens)
        return estimates

    def encode(self, word: str) -> tuple[int, ...]:
        return tuple(self.vocabulary.encode(self._lead + word))

    def rows(self, typed: str) -> slice:
        """Those of the words that begin as typed."""
        words = self.lexicon.completions(typed)
        return slice(*self.words.searchsorted(np.array((words.start, words.stop), np.int32)))

    def _tokenised(self, words: list[int]) -> tuple[NDArray[Any], ...]:
        rows, encode = [], self.vocabulary.encode
        for word in words:
            usual, other = self.lexicon.forms[word], self.lexicon.other_forms[word]
            turned = usual[:1].upper() + usual[1:] if usual.islower() else usual.lower()
            rows += [(word, form) for form in dict.fromkeys((usual, other or usual, turned))]
        # A word a line, since one call is many times quicker than one for each.
        stream = np.array(encode("".join(f"{self._lead}{form}\n" for _, form in rows)), np.uint16)
        ends = np.flatnonzero(stream == encode("\n")[0])
        stream[ends] = END
        starts = np.concatenate([[0], ends + 1])[:-1]
        return (
            stream[np.minimum(starts + np.arange(DEPTH)[:, None], ends)],
            np.array([word for word, _ in rows], np.int32),
            np.array([form[0].isupper() for _, form in rows], np.bool_),
        )
