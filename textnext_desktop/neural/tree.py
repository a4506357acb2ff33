"""The network's cache: the context as a trunk, and the tokens tried after it as branches."""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, takewhile

import numpy as np

from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.layout import SLOTS
from textnext_desktop.neural.network import STEP_COST, Network
from textnext_desktop.neural.opinion import Odds

Branch = tuple[int, ...]
"""Tokens after the trunk."""
_MOST_BRANCHES = 64
LONGEST_TRUNK = SLOTS - _MOST_BRANCHES - 1
# A newer key waits for one such step at most.
_TOKENS_AT_ONCE = 12


class TokenTree:
    def __init__(self, network: Network, is_outdated: Callable[[], bool]) -> None:
        self._network, self._is_outdated = network, is_outdated
        self._trunk: list[int] = []
        self._branches: list[Branch] = []
        """In the order of their slots, which follow the trunk's."""
        self.odds: dict[Branch, Odds] = {}
        """Of the next token. The empty branch is the trunk's end."""

    def move_to(self, tokens: list[int]) -> None:
        shared = len(list(takewhile(bool, map(int.__eq__, tokens, self._trunk))))
        if shared == len(self._trunk) and () in self.odds:
            self._grow_along(tuple(tokens[shared:]))
        else:
            del self._trunk[min(shared, len(tokens) - 1) :]
            self._branches, self.odds = [], {}
        while unread := tokens[len(self._trunk) :][:_TOKENS_AT_ONCE]:
            self._check()
            done = len(self._trunk)
            sees = np.tri(len(unread), done + len(unread), done, np.bool_)
            odds = self._network.read(unread, sees, [len(unread) - 1])
            self._trunk += unread
            self._branches, self.odds = [], {(): odds[0]}

    def affordable(self, branches: list[Branch], deadline: float) -> list[Branch]:
        """The first few, as many as can be read in time."""
        tokens = (deadline - time.monotonic()) / self._network.token_seconds - STEP_COST
        unread = accumulate(branch not in self.odds for branch in branches)
        return [b for b, count in zip(branches, unread, strict=True) if count <= max(tokens, 0)]

    def explore(self, branches: Iterable[Branch]) -> None:
        """All in one step, which costs far less than one step each."""
        wanted = {branch[:end]: None for branch in branches for end in range(1, len(branch) + 1)}
        if len({*self._branches, *wanted}) > _MOST_BRANCHES:
            self._branches.clear()
        elif all(branch in self.odds for branch in wanted):
            return
        self._check()
        fresh = [branch for branch in wanted if branch not in self._branches]
        known = self._branches + fresh
        sees = np.ones((len(fresh), len(self._trunk) + len(known)), np.bool_)
        sees[:, len(self._trunk) :] = [
            [branch[: len(other)] == other for other in known] for branch in fresh
        ]
        odds = self._network.read([branch[-1] for branch in fresh], sees, range(len(fresh)))
        self.odds = {branch: self.odds[branch] for branch in [(), *self._branches]}
        self.odds.update(zip(fresh, odds, strict=True))
        self._branches = known

    def drop_branches(self) -> None:
        self._branches = []
        self.odds = {branch: odds for branch, odds in self.odds.items() if not branch}

    def _grow_along(self, tokens: Branch) -> None:
        """What was tried and then written joins the trunk, and what was tried after it stays."""
        taken = max((branch for branch in self.odds if tokens[: len(branch)] == branch), key=len)
        if taken:
            path = [taken[:end] for end in range(1, len(taken) + 1)]
            beyond = [b for b in self._branches if b[: len(taken)] == taken and b != taken]
            self._network.move(self._slots(path + beyond), len(self._trunk))
            self._trunk += taken
            self._branches = [branch[len(taken) :] for branch in beyond]
            self.odds = {branch[len(taken) :]: self.odds[branch] for branch in [taken, *beyond]}

    def _slots(self, branches: Sequence[Branch]) -> list[int]:
        return [len(self._trunk) + self._branches.index(branch) for branch in branches]

    def _check(self) -> None:
        if self._is_outdated():
            raise OutdatedError
