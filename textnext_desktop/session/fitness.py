"""Whether this computer is up to the neural model, just now."""

import math
from collections import deque

from textnext_desktop.message import Message
from textnext_desktop.neural.errors import UnfitError

TOO_SLOW = Message("This computer is too slow or too busy for the sentence model just now.")
# What the model takes, and as much again for everything else.
_LEAST_FREE_MEGABYTES = 400
_JUDGED_ANSWERS = 100
_FEWEST_IN_TIME = 20
_FIRST_REST_SECONDS = 120
_LONGEST_REST_SECONDS = 3600


class Fitness:
    """The cause may pass, so nothing is stored: the model rests, for longer each time."""

    def __init__(self) -> None:
        self._in_time = deque[bool](maxlen=_JUDGED_ANSWERS)
        self._rest_seconds = _FIRST_REST_SECONDS
        self._rest_ends = math.inf

    def note_answer(self, *, was_in_time: bool) -> None:
        self._in_time.append(was_in_time)
        if sum(self._in_time) == _JUDGED_ANSWERS:
            self._rest_seconds = _FIRST_REST_SECONDS

    @property
    def is_too_slow(self) -> bool:
        return self._in_time.count(False) > _JUDGED_ANSWERS - _FEWEST_IN_TIME

    def begin_rest(self, now: float) -> None:
        self._rest_ends = now + self._rest_seconds
        self._rest_seconds = min(2 * self._rest_seconds, _LONGEST_REST_SECONDS)

    def has_rested(self, now: float) -> bool:
        return now >= self._rest_ends

    def begin_trial(self) -> None:
        self._in_time.clear()
        self._rest_ends = math.inf


def check_memory() -> None:
    """Raises UnfitError."""
    # Imported late: the first suggestions do not need it.
    import psutil

    if psutil.virtual_memory().available < _LEAST_FREE_MEGABYTES * 10**6:
        raise UnfitError(
            Message(
                "This computer is short of memory just now: the sentence model starts only when "
                "{least_free_megabytes} MB are free.",
                least_free_megabytes=_LEAST_FREE_MEGABYTES,
            )
        )
