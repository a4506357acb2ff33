"""Sentences for what is typed, found in the background: some at once, and better ones soon."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from textnext_desktop.prediction.initials.reading import (
    NO_INITIALS,
    Initials,
    InitialsError,
    read_initials,
)
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.rescorer_thread import RescorerThread
from textnext_desktop.session.worker import Worker


@dataclass(frozen=True)
class Sentences:
    serial: int
    texts: tuple[str, ...]
    is_rescored: bool = False


@dataclass(frozen=True)
class _Request:
    serial: int
    typed: str
    initials: Initials
    before: str
    count: int


class _GiveWayError(Exception):
    pass


class SentenceSearch:
    """A newer request ends the older. A key's words go first, and the search then starts again."""

    def __init__(self, worker: Worker, found: Callable[[Sentences], None]) -> None:
        """`found` is called on the worker's thread: once, and again if the neural model runs."""
        self._worker, self._found, self._serial = worker, found, 0
        self._better = Future[list[str]]()

    def ask(self, typed: str, before: str, count: int) -> int:
        """Returns the serial of its answers. `before` is the lines that were just said.

        Text that cannot be initials still finds the known sentences that begin like it.
        """
        self.cancel()
        try:
            initials = read_initials(typed)
        except InitialsError:
            initials = NO_INITIALS
        request = _Request(self._serial, typed, initials, before, count)
        self._worker.submit_with_rescorer(partial(self._search, request))
        return request.serial

    def cancel(self) -> None:
        self._serial += 1
        self._better.cancel()

    def _search(
        self, request: _Request, assistant: Assistant, thread: RescorerThread | None
    ) -> None:
        def check() -> None:
            if request.serial != self._serial or self._worker.has_question():
                raise _GiveWayError

        if request.serial != self._serial or not (finder := assistant.sentence_finder()):
            return
        try:
            lattice = finder.lattice(request.initials, check)
            proposed = finder.proposed(lattice, check) if lattice else []
        except _GiveWayError:
            self._worker.submit_with_rescorer(partial(self._search, request))
            return
        self._offer(request, proposed, assistant, is_rescored=False)
        if thread and lattice and proposed:
            self._better = thread.submit_spare(lambda r: r.sentences(lattice, request.before))
            self._better.add_done_callback(partial(self._rescored, request))
            # `cancel` may just have missed it.
            if request.serial != self._serial:
                self._better.cancel()

    def _rescored(self, request: _Request, better: Future[list[str]]) -> None:
        if not better.cancelled() and (proposed := better.result()):
            self._worker.submit(partial(self._offer, request, proposed, is_rescored=True))

    def _offer(
        self, request: _Request, proposed: list[str], assistant: Assistant, *, is_rescored: bool
    ) -> None:
        if request.serial == self._serial and (finder := assistant.sentence_finder()):
            texts = finder.offers(request.initials, proposed, request.count, request.typed)
            self._found(Sentences(request.serial, texts, is_rescored))
