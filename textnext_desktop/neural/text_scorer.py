"""The probabilities of texts that begin alike, read as one tree of tokens."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from textnext_desktop.neural.kv_cache import Branch, steps_to
from textnext_desktop.neural.layout import SLOTS
from textnext_desktop.neural.network import Network

# More would be little quicker, and each token's probabilities take a megabyte on their way.
_TOKENS_AT_ONCE = 16
_FLOOR = 1e-30


class TextScorer:
    """It reads the tree depth first, so its KV cache holds only the primer and one path."""

    def __init__(self, network: Network, check: Callable[[], None]) -> None:
        """`check` raises OutdatedError when other work should go first."""
        self._network, self._check = network, check
        self._primed = 0
        self._texts: list[Branch] = []
        self._unread: list[Branch] = []
        self._held: list[Branch] = []
        """In the order of their slots, which follow the primer's."""
        self._followers: dict[Branch, set[int]] = {}
        self._scores: dict[Branch, float] = {}

    def scores(self, primer: Sequence[int], texts: Sequence[Sequence[int]]) -> tuple[float, ...]:
        """Base-10 log probabilities after the primer, which must always be the same."""
        # The primer's last token is the tree's root, as its row scores the first tokens.
        *start, root = primer
        self._prime(start)
        room = SLOTS - len(primer) - _TOKENS_AT_ONCE
        if (rooted := [(root, *text[:room]) for text in texts]) != self._texts:
            self._begin(rooted, root)
        while self._unread:
            self._read(self._unread[:_TOKENS_AT_ONCE])
            del self._unread[:_TOKENS_AT_ONCE]
        return tuple(self._scores[text] for text in rooted)

    def _prime(self, tokens: list[int]) -> None:
        while unread := tokens[self._primed :][:_TOKENS_AT_ONCE]:
            self._check()
            mask = np.tri(len(unread), self._primed + len(unread), self._primed, np.bool_)
            self._network.read(unread, mask, [0])
            self._primed += len(unread)

    def _begin(self, texts: list[Branch], root: int) -> None:
        self._texts, self._held, self._scores = texts, [], {(root,): 0}
        self._followers = defaultdict(set)
        for branch in steps_to(texts)[1:]:
            self._followers[branch[:-1]].add(branch[-1])
        self._unread = sorted(self._followers)

    def _read(self, fresh: list[Branch]) -> None:
        self._check()
        path = steps_to([fresh[0][:-1]])
        if moved := [slot for slot, held in enumerate(self._held) if held in path[:slot]]:
            first = self._primed + len(path) - len(moved)
            self._network.move([self._primed + slot for slot in moved], first)
        self._held = path
        mask = np.ones((len(fresh), self._primed + len(path) + len(fresh)), np.bool_)
        mask[:, self._primed :] = [
            [branch[: len(other)] == other for other in path + fresh] for branch in fresh
        ]
        rows = self._network.read([branch[-1] for branch in fresh], mask, range(len(fresh)))
        self._held = path + fresh
        for branch, row in zip(fresh, rows, strict=True):
            for token in self._followers[branch]:
                score = math.log10(float(row[token]) + _FLOOR)
                self._scores[(*branch, token)] = self._scores[branch] + score
