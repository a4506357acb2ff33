"""The thread that holds the model and the learned words, and its mailbox."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from textnext_desktop.engine.assistant import Assistant
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.text.language import Language

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    serial: int
    before: str
    after: str
    count: int


@dataclass(frozen=True)
class Answer:
    serial: int
    words: tuple[str, ...] = ()
    snippet: Snippet | None = None


@dataclass(frozen=True)
class Loaded:
    model: Path
    language: Language


@dataclass(frozen=True)
class Failed:
    message: str


Report = Answer | Loaded | Failed
_Job = Callable[[Assistant], object]


class Worker:
    """A newer question replaces one that still waits, and goes before commands. Commands keep
    their order and are never dropped.
    """

    def __init__(self, make_assistant: Callable[[], Assistant], model: Path) -> None:
        self._mailbox = threading.Condition()
        self._report: Callable[[Report], None] | None = None
        self._unreported: list[Report] = []
        self._commands = deque[_Job]()
        self._question: Question | None = None
        self._answer = Answer(-1)
        self._stopping = False
        self.load(model)
        self._thread = threading.Thread(
            target=self._run, args=[make_assistant], name="model", daemon=True
        )
        self._thread.start()

    def report_to(self, report: Callable[[Report], None]) -> None:
        """It is called from either thread, first with what happened before now."""
        with self._mailbox:
            self._report = report
            while self._unreported:
                report(self._unreported.pop(0))

    def ask(self, question: Question) -> None:
        with self._mailbox:
            self._question = question
            self._mailbox.notify_all()

    def wait_for(self, serial: int, seconds: float) -> Answer | None:
        with self._mailbox:
            arrived = self._mailbox.wait_for(lambda: self._answer.serial == serial, seconds)
            return self._answer if arrived else None

    def load(self, model: Path) -> None:
        """If it fails, the model in use stays."""

        def load(assistant: Assistant) -> None:
            assistant.load(model)
            self._send(Loaded(model, assistant.language))

        self.submit(load)

    def submit(self, command: Callable[[Assistant], T]) -> Future[T]:
        """If the command raises, that is reported, and the future is cancelled."""
        future = Future[T]()

        def run(assistant: Assistant) -> None:
            try:
                future.set_result(command(assistant))
            finally:
                future.cancel()

        with self._mailbox:
            if self._stopping:
                future.cancel()
            else:
                self._commands.append(run)
                self._mailbox.notify_all()
        return future

    def stop(self) -> None:
        """No report comes after this, but the commands that wait are still carried out."""
        with self._mailbox:
            self._stopping = True
            self._mailbox.notify_all()

    def join(self) -> None:
        self._thread.join()

    def _run(self, make_assistant: Callable[[], Assistant]) -> None:
        assistant = make_assistant()
        while job := self._next_job():
            try:
                job(assistant)
            except ModelError as error:
                self._send(Failed(str(error)))
            except Exception as error:
                # The error's own text could quote what the user wrote.
                self._send(Failed(f"Suggestions met an internal error ({type(error).__name__})."))
            for problem in assistant.profile.take_problems():
                self._send(Failed(problem))
        assistant.profile.close()

    def _next_job(self) -> _Job | None:
        with self._mailbox:
            self._mailbox.wait_for(lambda: self._stopping or self._commands or self._question)
            question, self._question = self._question, None
            if question and not self._stopping:
                return partial(self._reply, question)
            return self._commands.popleft() if self._commands else None

    def _reply(self, question: Question, assistant: Assistant) -> None:
        suggester = assistant.suggester
        words = (
            suggester.suggest(question.before, question.count, question.after) if suggester else []
        )
        snippet = assistant.profile.snippets.triggered_by(question.before)
        answer = Answer(question.serial, tuple(words), snippet)
        with self._mailbox:
            self._answer = answer
            self._mailbox.notify_all()
        self._send(answer)

    def _send(self, report: Report) -> None:
        with self._mailbox:
            if not self._report:
                self._unreported.append(report)
            elif not self._stopping:
                self._report(report)
