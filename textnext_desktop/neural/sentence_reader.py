"""The network as a Reader. Many beginnings of sentences are read at once, as one tree."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

import numpy as np
from numpy.typing import NDArray

from textnext_desktop.model.tables import Probabilities, Scores
from textnext_desktop.neural.kv_cache import Branch, KVCache, steps_to
from textnext_desktop.neural.layout import SLOTS
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.prompt import PRIMER
from textnext_desktop.neural.vocabulary import END
from textnext_desktop.neural.word_tokens import WordTokens
from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.prediction.initials.reader import Beginning, Reading
from textnext_desktop.prediction.initials.reading import END_MARKS
from textnext_desktop.text.casing import capitalised

# A larger step is hardly quicker, and each token's output takes a megabyte while it runs.
_TOKENS_AT_ONCE = 20
_LONGEST_CONTEXT = 60
_TINY = 1e-30
_Indices = NDArray[np.intp]


@dataclass(frozen=True)
class _Openings:
    """How a choice's words begin: for each casing its first token, its usual share of that, and
    its word's place in the choice.
    """

    tokens: _Indices
    shares: Probabilities
    words: _Indices
    word_count: int

    def estimates(self, next_token: Probabilities) -> Scores:
        by_word = np.bincount(
            self.words, next_token.take(self.tokens) * self.shares, self.word_count
        )
        scores: Scores = np.log10(by_word.astype(np.float32) + _TINY)
        return scores


@dataclass(frozen=True)
class _Followers:
    """Only the tokens that can come next. All of them, for a whole beam, would take 16 MB."""

    tokens: _Indices
    probabilities: Probabilities

    def score(self, token: int) -> float:
        first, end = self.tokens.searchsorted([token, token + 1])
        return math.log10(self.probabilities[first:end].sum() + _TINY)


class SentenceReader:
    """For one search. It borrows the slots after the cache's prefix, and raises OutdatedError."""

    def __init__(
        self,
        network: Network,
        kv_cache: KVCache,
        word_tokens: Mapping[str, WordTokens],
        primer: str,
        before: str = "",
    ) -> None:
        """`word_tokens` are by their lead. `primer` and then `before` are lines that come first."""
        self._network, self._cache, self._word_tokens = network, kv_cache, word_tokens
        self._encode = word_tokens[""].vocabulary.encode
        self._tokens: dict[str, Branch] = {}
        self._marks = {mark: self._encode(mark)[0] for mark in f",{END_MARKS}\n"}
        prompt = [END, *self._encode(PRIMER + primer), *self._encode(before)[-_LONGEST_CONTEXT:]]
        kv_cache.drop_inexact()
        kv_cache.move_to(prompt)
        self._first_slot = self._free_slot = len(prompt)
        self._slots: dict[Branch, int] = {}
        self._scores: dict[Branch, float] = {(): 0}
        self._vocabulary_size = len(first := kv_cache.next_token[()])
        self._followers: dict[Branch, _Followers] = {(): _Followers(np.arange(len(first)), first)}
        """After each branch that was read since `keep`."""

    def read(
        self, beginnings: Sequence[Beginning], choices: Sequence[Choice], effort: int
    ) -> list[Reading]:
        # The last slot stays free, for the spare row of a step with one token.
        room, branches, fresh = SLOTS - 1 - self._free_slot, list[Branch](), dict[Branch, None]()
        for branch in self._branches(beginnings):
            more = fresh | dict.fromkeys(self._unread(branch))
            if len(more) > (min(effort, room) if branches else room):
                break
            branches, fresh = [*branches, branch], more
        openings = [self._openings(choice) for choice in choices]
        known = [*self._marks.values(), *(token for branch in branches for token in branch)]
        of_interest = np.unique(np.concatenate([known, *(each.tokens for each in openings)]))
        steps = math.ceil(len(fresh) / _TOKENS_AT_ONCE)
        for step in range(steps):
            first, end = step * len(fresh) // steps, (step + 1) * len(fresh) // steps
            self._step([*fresh][first:end], of_interest)
        self._score(branches)
        return [self._reading(branch, openings) for branch in branches]

    def keep(self, beginnings: Iterable[Beginning]) -> None:
        branches = self._branches(beginnings)
        self._score(branches)
        self._followers = {}
        kept = [stem for stem in steps_to(branches) if stem in self._slots]
        self._network.move([self._slots[stem] for stem in kept], self._first_slot)
        self._slots = {stem: slot for slot, stem in enumerate(kept, self._first_slot)}
        self._free_slot = self._first_slot + len(kept)

    def _branches(self, beginnings: Iterable[Beginning]) -> list[Branch]:
        spaced = [[*b[:1], *(t if t == "," else f" {t}" for t in b[1:])] for b in beginnings]
        new = [*{part: None for parts in spaced for part in parts if part not in self._tokens}]
        # A part a line, since one call is many times quicker than one for each.
        runs = groupby(self._encode("\n".join(new)), self._marks["\n"].__eq__)
        encoded = (tuple(run) for is_line_end, run in runs if not is_line_end)
        self._tokens.update(zip(new, encoded, strict=True))
        return [tuple(token for part in parts for token in self._tokens[part]) for parts in spaced]

    def _unread(self, branch: Branch) -> list[Branch]:
        """The steps to it that have no slot, or whose next token is still to be scored."""
        steps = steps_to([branch])
        return [
            stem
            for stem, longer in zip_longest(steps, steps[1:])
            if stem not in self._followers
            and (stem not in self._slots or longer not in self._scores)
        ]

    def _step(self, branches: list[Branch], of_interest: _Indices) -> None:
        self._cache.check()
        slots = self._slots | {b: slot for slot, b in enumerate(branches, self._free_slot)}
        mask = np.zeros((len(branches), self._free_slot + len(branches)), np.bool_)
        mask[:, : self._first_slot] = True
        for row, branch in zip(mask, branches, strict=True):
            row[[slots[stem] for stem in steps_to([branch])]] = True
        rows = self._network.read([branch[-1] for branch in branches], mask, range(len(branches)))
        for branch, row in zip(branches, rows, strict=True):
            self._followers[branch] = _Followers(of_interest, row[of_interest])
        self._slots, self._free_slot = slots, mask.shape[1]

    def _score(self, branches: list[Branch]) -> None:
        for branch in steps_to(branches):
            if branch not in self._scores and (stem := branch[:-1]) in self._followers:
                self._scores[branch] = self._scores[stem] + self._followers[stem].score(branch[-1])

    def _reading(self, branch: Branch, openings: list[_Openings]) -> Reading:
        followers = self._followers[branch]
        next_token = np.zeros(self._vocabulary_size, np.float32)
        next_token[followers.tokens] = followers.probabilities
        marks = {mark: followers.score(token) for mark, token in self._marks.items()}
        return Reading(
            self._scores[branch], [each.estimates(next_token) for each in openings], marks
        )

    def _openings(self, choice: Choice) -> _Openings:
        word_tokens = self._word_tokens[" " if choice.piece.start else ""]
        if choice.new:
            # Nothing tells its share, so it is read if its first token is likely.
            forms = choice.new.form, capitalised(choice.new.form)
            tokens = np.unique([word_tokens.encode(form)[0] for form in forms])
            return _Openings(tokens, np.ones(len(tokens), np.float32), np.zeros_like(tokens), 1)
        rows = word_tokens.rows(choice.piece.letters)
        return _Openings(
            word_tokens.tokens[0, rows].astype(np.intp),
            word_tokens.shares[0, rows].astype(np.float32),
            word_tokens.words[rows].astype(np.intp) - choice.words.start,
            len(choice.words),
        )
