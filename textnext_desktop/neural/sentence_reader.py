"""The network as a Reader. Many beginnings of sentences are read at once, as one tree."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby, zip_longest

import numpy as np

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

_TOKENS_AT_ONCE = 32
_LONGEST_CONTEXT = 60
_TINY = 1e-30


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
        self._next_token: dict[Branch, Probabilities] = {(): kv_cache.next_token[()]}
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
        steps = math.ceil(len(fresh) / _TOKENS_AT_ONCE)
        for step in range(steps):
            self._step([*fresh][step * len(fresh) // steps : (step + 1) * len(fresh) // steps])
        self._score(branches)
        estimators = [self._estimator(choice) for choice in choices]
        return [self._reading(branch, estimators) for branch in branches]

    def keep(self, beginnings: Iterable[Beginning]) -> None:
        branches = self._branches(beginnings)
        self._score(branches)
        self._next_token = {}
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
            if stem not in self._next_token
            and (stem not in self._slots or longer not in self._scores)
        ]

    def _step(self, branches: list[Branch]) -> None:
        self._cache.check()
        slots = self._slots | {b: slot for slot, b in enumerate(branches, self._free_slot)}
        mask = np.zeros((len(branches), self._free_slot + len(branches)), np.bool_)
        mask[:, : self._first_slot] = True
        for row, branch in zip(mask, branches, strict=True):
            row[[slots[stem] for stem in steps_to([branch])]] = True
        rows = self._network.read([branch[-1] for branch in branches], mask, range(len(branches)))
        self._next_token.update(zip(branches, rows, strict=True))
        self._slots, self._free_slot = slots, mask.shape[1]

    def _score(self, branches: list[Branch]) -> None:
        for branch in steps_to(branches):
            if (next_token := self._next_token.get(stem := branch[:-1])) is not None:
                self._scores[branch] = self._scores[stem] + _logarithm(next_token, branch[-1])

    def _reading(
        self, branch: Branch, estimators: list[Callable[[Probabilities], Scores]]
    ) -> Reading:
        next_token = self._next_token[branch]
        marks = {mark: _logarithm(next_token, token) for mark, token in self._marks.items()}
        return Reading(self._scores[branch], [each(next_token) for each in estimators], marks)

    def _estimator(self, choice: Choice) -> Callable[[Probabilities], Scores]:
        """A word gets its usual share of its first token's probability."""
        word_tokens = self._word_tokens[" " if choice.piece.start else ""]
        if choice.new:
            # Nothing tells its share, so it is read if its first token is likely.
            first = word_tokens.encode(choice.new.form)[:1]
            return lambda next_token: np.log10(next_token.take(first) + _TINY)
        rows = word_tokens.rows(choice.piece.letters)
        tokens = word_tokens.tokens[0, rows].astype(np.intp)
        shares = word_tokens.shares[0, rows].astype(np.float32)
        words = word_tokens.words[rows].astype(np.intp) - choice.words.start

        def estimates(next_token: Probabilities) -> Scores:
            by_word = np.bincount(words, next_token.take(tokens) * shares, len(choice.words))
            scores: Scores = np.log10(by_word.astype(np.float32) + _TINY)
            return scores

        return estimates


def _logarithm(next_token: Probabilities, token: int) -> float:
    return math.log10(next_token.item(token) + _TINY)
