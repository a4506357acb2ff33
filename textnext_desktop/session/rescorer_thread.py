"""The thread that holds the rescorer."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.catalogue import LANGUAGE
from textnext_desktop.neural.errors import NeuralError, OutdatedError
from textnext_desktop.neural.installed import checked_folder

if TYPE_CHECKING:
    from textnext_desktop.neural.rescorer import NeuralRescorer

T = TypeVar("T")
# The window's start goes first.
_DELAY_SECONDS = 0.8
STILL_WORKING = "The usual suggestions still work."


def load_rescorer(home: Path, tables: Tables, is_outdated: Callable[[], bool]) -> "NeuralRescorer":
    """Raises NeuralError."""
    if tables.language != LANGUAGE:
        raise NeuralError("The neural model knows only English, so it rests with this model.")
    if not tables.card.get("probabilities"):
        raise NeuralError("The neural model cannot be mixed with a model that only ranks words.")
    folder = checked_folder(home)
    try:
        # Imported late: the runtime takes time and memory that those without it need not spend.
        from textnext_desktop.neural.rescorer import NeuralRescorer

        return NeuralRescorer(folder, tables, is_outdated)
    except Exception as error:
        raise NeuralError(f"The neural model does not start on this computer ({error}).") from None


class RescorerThread:
    """A newer job replaces one that waits, and stops the one that runs at its next step."""

    def __init__(
        self, home: Path, tables: Tables, on_ready: Callable[[], None], fail: Callable[[str], None]
    ) -> None:
        """Both callbacks come from the new thread."""
        self.is_ready = False
        self._mailbox = threading.Condition()
        self._job: Callable[[NeuralRescorer], None] | None = None
        self._stopping = False
        load = partial(load_rescorer, home, tables, self._is_outdated)
        self._thread = threading.Thread(
            target=self._run, args=[load, on_ready, fail], name="rescorer", daemon=True
        )
        self._thread.start()

    def submit(self, job: Callable[["NeuralRescorer"], T]) -> Future[T]:
        """The future of a job that was outdated is never done."""
        future = Future[T]()
        with self._mailbox:
            self._job = lambda rescorer: future.set_result(job(rescorer))
            self._mailbox.notify()
        return future

    def stop(self) -> None:
        with self._mailbox:
            self._stopping = True
            self._mailbox.notify()
        self._thread.join()

    def _is_outdated(self) -> bool:
        return self._stopping or self._job is not None

    def _run(
        self,
        load: Callable[[], "NeuralRescorer"],
        on_ready: Callable[[], None],
        fail: Callable[[str], None],
    ) -> None:
        with self._mailbox:
            if self._mailbox.wait_for(lambda: self._stopping, _DELAY_SECONDS):
                return
        try:
            rescorer = load()
            self.is_ready = True
            on_ready()
            while job := self._next_job():
                with suppress(OutdatedError):
                    job(rescorer)
        except NeuralError as error:
            if not self._stopping:
                fail(f"{error} {STILL_WORKING}")
        except Exception as error:
            # The error's own text could quote what the user wrote.
            fail(f"The neural model met an error ({type(error).__name__}). {STILL_WORKING}")
        self.is_ready = False

    def _next_job(self) -> Callable[["NeuralRescorer"], None] | None:
        with self._mailbox:
            self._mailbox.wait_for(self._is_outdated)
            job, self._job = self._job, None
            return None if self._stopping else job
