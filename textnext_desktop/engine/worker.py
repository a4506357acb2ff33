"""The thread that loads and holds the model, and the mailbox through which it is asked."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.engine.suggester import Suggester
from textnext_desktop.model.file import ModelError
from textnext_desktop.text.language import Language


@dataclass(frozen=True)
class Question:
    serial: int
    before: str
    count: int


@dataclass(frozen=True)
class Answer:
    serial: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Loaded:
    model: Path
    language: Language


@dataclass(frozen=True)
class Failed:
    message: str


Report = Answer | Loaded | Failed


class Worker:
    """It starts loading at once. A newer question replaces one that still waits."""

    def __init__(self, model: Path, load: Callable[[Path], Suggester]) -> None:
        self._report: Callable[[Report], None] | None = None
        self._mailbox = threading.Condition()
        self._load = load
        self._model: Path | None = model
        self._question: Question | None = None
        self._answer = Answer(-1, ())
        self._stopping = False
        self._suggester: Suggester | None = None
        self._thread = threading.Thread(target=self._run, name="model", daemon=True)
        self._thread.start()

    def report_to(self, report: Callable[[Report], None]) -> None:
        """`report` is called on the worker's thread. Reports wait until there is one."""
        with self._mailbox:
            self._report = report
            self._mailbox.notify_all()

    def load(self, model: Path) -> None:
        """If it fails, the model in use stays."""
        with self._mailbox:
            self._model = model
            self._mailbox.notify_all()

    def ask(self, question: Question) -> None:
        with self._mailbox:
            self._question = question
            self._mailbox.notify_all()

    def wait_for(self, serial: int, seconds: float) -> Answer | None:
        with self._mailbox:
            arrived = self._mailbox.wait_for(lambda: self._answer.serial == serial, seconds)
            return self._answer if arrived else None

    def stop(self) -> None:
        """No report comes after this returns. It does not wait for a slow disk."""
        with self._mailbox:
            self._stopping = True
            self._mailbox.notify_all()

    def _run(self) -> None:
        while job := self._next_job():
            try:
                report = self._do(job)
            except ModelError as error:
                report = Failed(str(error))
            except Exception as error:
                # The error's own text could quote what the user wrote.
                report = Failed(f"Suggestions met an internal error ({type(error).__name__}).")
            with self._mailbox:
                if isinstance(report, Answer):
                    self._answer = report
                    self._mailbox.notify_all()
                self._mailbox.wait_for(lambda: self._stopping or self._report)
                if self._report and not self._stopping:
                    self._report(report)

    def _next_job(self) -> Path | Question | None:
        with self._mailbox:
            self._mailbox.wait_for(lambda: self._stopping or self._model or self._question)
            job: Path | Question | None
            if self._model:
                job, self._model = self._model, None
            else:
                job, self._question = self._question, None
            return None if self._stopping else job

    def _do(self, job: Path | Question) -> Report:
        if isinstance(job, Question):
            words = self._suggester.suggest(job.before, job.count) if self._suggester else []
            return Answer(job.serial, tuple(words))
        self._suggester = self._load(job)
        return Loaded(job, self._suggester.language)
