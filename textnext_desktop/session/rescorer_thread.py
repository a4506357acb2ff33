"""The thread that holds the rescorer."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from textnext_desktop.message import Message, joined
from textnext_desktop.neural.errors import NeuralError, OutdatedError, UnfitError
from textnext_desktop.prediction.rescorer import Rescorer
from textnext_desktop.session.fitness import check_memory
from textnext_desktop.storage.log import log

T = TypeVar("T")
# The window's start goes first.
_DELAY_SECONDS = 0.8
# Reading ahead could fill all the time between keys, but does the most good at first.
_SECONDS_BEFORE_SPARE = 0.04
STILL_WORKING = Message("The usual suggestions still work.")


class RescorerThread:
    """A newer job replaces one that waits, and stops the one that runs.

    An urgent job stops only after its step, or quick typing would let none end.
    A spare job runs when no other does, and is called again after each interruption.
    """

    def __init__(
        self,
        load: Callable[[Callable[[], bool]], Rescorer],
        on_ready: Callable[[], None],
        on_unfit: Callable[[str], None],
        fail: Callable[[str], None],
    ) -> None:
        """All are called on the new thread. `load` is given a test for outdated work."""
        self._load, self._on_ready, self._fail = load, on_ready, fail
        self._on_unfit = on_unfit
        self.is_ready = False
        self._mailbox = threading.Condition()
        self._job: Callable[[Rescorer], None] | None = None
        self._is_urgent = self._gives_way = False
        self._gives_way_at = math.inf
        self._spares: dict[Future[Any], Callable[[Rescorer], Any]] = {}
        self._running_spare: Future[Any] | None = None
        self._interrupt: Callable[[], None] | None = None
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="rescorer", daemon=True)
        self._thread.start()

    def submit(
        self, job: Callable[[Rescorer], T], *, is_urgent: bool = False, gives_way: bool = False
    ) -> Future[T]:
        """The future of a job that was outdated is never done. One that gives way is soon
        outdated by a spare job too.
        """
        future = Future[T]()
        with self._mailbox:
            self._job = lambda rescorer: future.set_result(job(rescorer))
            self._is_urgent, self._gives_way = is_urgent, gives_way
            self._wake()
        return future

    def submit_spare(self, job: Callable[[Rescorer], T]) -> Future[T]:
        """Cancelling the future stops it, as does the thread's end. The newest runs first."""
        future = Future[T]()
        with self._mailbox:
            self._spares[future] = job
            self._mailbox.notify()
        if not self.is_ready:
            future.cancel()
        return future

    def stop(self) -> None:
        with self._mailbox:
            self._stopping = True
            self._wake()
        self._thread.join()

    def _wake(self) -> None:
        if self._interrupt:
            self._interrupt()
        self._mailbox.notify()

    def _is_outdated(self) -> bool:
        is_cancelled = self._running_spare is not None and self._running_spare.cancelled()
        has_had_turn = time.monotonic() > self._gives_way_at and bool(self._waiting_spares())
        is_replaced = self.is_ready and self._job is not None
        return self._stopping or is_cancelled or has_had_turn or is_replaced

    def _waiting_spares(self) -> list[Future[Any]]:
        with self._mailbox:
            return [future for future in self._spares if not future.done()]

    def _run(self) -> None:
        with self._mailbox:
            if self._mailbox.wait_for(lambda: self._stopping, _DELAY_SECONDS):
                return
        try:
            check_memory()
            rescorer = self._load(self._is_outdated)
            self.is_ready = True
            self._on_ready()
            while job := self._next_job(rescorer):
                with suppress(OutdatedError):
                    job(rescorer)
        except UnfitError as error:
            if not self._stopping:
                self._on_unfit(str(error))
        except NeuralError as error:
            log.warning("The sentence model cannot be used", exc_info=error)
            if not self._stopping:
                self._fail(joined(str(error), STILL_WORKING))
        except Exception as error:
            log.error("The sentence model failed", exc_info=error)
            # The error's own text could quote what the user wrote.
            name = type(error).__name__
            self._fail(
                joined(
                    Message("The sentence model met an error ({kind}).", kind=name), STILL_WORKING
                )
            )
        self.is_ready, self._interrupt = False, None
        for future in [*self._spares]:
            future.cancel()

    def _next_job(self, rescorer: Rescorer) -> Callable[[Rescorer], None] | None:
        with self._mailbox:
            self._running_spare, self._gives_way_at = None, math.inf
            self._spares = {each: job for each, job in self._spares.items() if not each.done()}
            self._mailbox.wait_for(lambda: self._waiting_spares() or self._is_outdated())
            job, self._job = self._job, None
            if job and self._gives_way:
                self._gives_way_at = time.monotonic() + _SECONDS_BEFORE_SPARE
            self._interrupt = None if job and self._is_urgent else rescorer.interrupt
            if not job and (spares := self._waiting_spares()):
                self._running_spare = spares[-1]
                job = partial(_run_spare, self._spares[spares[-1]], spares[-1])
            return None if self._stopping else job


def _run_spare(job: Callable[[Rescorer], T], future: Future[T], rescorer: Rescorer) -> None:
    result = job(rescorer)
    with suppress(InvalidStateError):
        future.set_result(result)
