"""The KV cache as a tree: the prompt is its prefix, and tokens tried after that are branches."""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, takewhile

import numpy as np

from textnext_desktop.model.tables import Probabilities
from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.layout import SLOTS
from textnext_desktop.neural.network import STEP_COST, Network

Branch = tuple[int, ...]
"""Tokens after the prefix."""
_MOST_BRANCHES = 64
LONGEST_PREFIX = SLOTS - _MOST_BRANCHES - 1
# A newer key waits for one such step at most.
_TOKENS_AT_ONCE = 12


class KVCache:
    def __init__(self, network: Network, is_outdated: Callable[[], bool]) -> None:
        self._network, self._is_outdated = network, is_outdated
        self._prefix: list[int] = []
        self._branches: list[Branch] = []
        """In the order of their slots, which follow the prefix's."""
        self.next_token: dict[Branch, Probabilities] = {}
        """Its probabilities after each branch. The empty branch is the prefix's end."""

    def move_to(self, tokens: list[int]) -> None:
        shared = len(list(takewhile(bool, map(int.__eq__, tokens, self._prefix))))
        if shared == len(self._prefix) and () in self.next_token:
            self._grow_along(tuple(tokens[shared:]))
        else:
            del self._prefix[min(shared, len(tokens) - 1) :]
            self._branches, self.next_token = [], {}
        while unread := tokens[len(self._prefix) :][:_TOKENS_AT_ONCE]:
            self._check()
            done = len(self._prefix)
            mask = np.tri(len(unread), done + len(unread), done, np.bool_)
            last = self._network.read(unread, mask, [len(unread) - 1])[0]
            self._prefix += unread
            self._branches, self.next_token = [], {(): last}

    def affordable(self, branches: list[Branch], deadline: float) -> list[Branch]:
        """As many of the first branches as can be read in time."""
        tokens = (deadline - time.monotonic()) / self._network.token_seconds - STEP_COST
        unread = accumulate(branch not in self.next_token for branch in branches)
        return [b for b, count in zip(branches, unread, strict=True) if count <= max(tokens, 0)]

    def explore(self, branches: Iterable[Branch]) -> None:
        """Reads them all in one step, which costs far less than one step each."""
        wanted = {branch[:end]: None for branch in branches for end in range(1, len(branch) + 1)}
        if len({*self._branches, *wanted}) > _MOST_BRANCHES:
            self._branches.clear()
        elif all(branch in self.next_token for branch in wanted):
            return
        self._check()
        fresh = [branch for branch in wanted if branch not in self._branches]
        known = self._branches + fresh
        mask = np.ones((len(fresh), len(self._prefix) + len(known)), np.bool_)
        mask[:, len(self._prefix) :] = [
            [branch[: len(other)] == other for other in known] for branch in fresh
        ]
        rows = self._network.read([branch[-1] for branch in fresh], mask, range(len(fresh)))
        self.next_token = {branch: self.next_token[branch] for branch in [(), *self._branches]}
        self.next_token.update(zip(fresh, rows, strict=True))
        self._branches = known

    def drop_branches(self) -> None:
        self._branches = []
        self.next_token = {branch: row for branch, row in self.next_token.items() if not branch}

    def _grow_along(self, tokens: Branch) -> None:
        """What was tried and then written joins the prefix, and what was tried after it stays."""
        taken = max((b for b in self.next_token if tokens[: len(b)] == b), key=len)
        if taken:
            path = [taken[:end] for end in range(1, len(taken) + 1)]
            beyond = [b for b in self._branches if b[: len(taken)] == taken and b != taken]
            self._network.move(self._slots(path + beyond), len(self._prefix))
            self._prefix += taken
            self._branches = [branch[len(taken) :] for branch in beyond]
            self.next_token = {b[len(taken) :]: self.next_token[b] for b in [taken, *beyond]}

    def _slots(self, branches: Sequence[Branch]) -> list[int]:
        return [len(self._prefix) + self._branches.index(branch) for branch in branches]

    def _check(self) -> None:
        if self._is_outdated():
            raise OutdatedError
