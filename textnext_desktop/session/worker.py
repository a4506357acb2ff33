"""The thread that holds the model and the learned words, and its mailbox."""

import gc
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from textnext_desktop.message import Message
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.secret_grammar import compile_patterns
from textnext_desktop.prediction.proofreading.flag import Checked
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.checking import Check, Checking
from textnext_desktop.session.messages import Answer, Failed, Loaded, Question, Report
from textnext_desktop.session.replier import Replier
from textnext_desktop.session.rescorer_thread import RescorerThread
from textnext_desktop.storage.log import log
from textnext_desktop.storage.settings import Settings

T = TypeVar("T")
_Job = Callable[[Replier], object]
# Preparing holds the interpreter, so the window's start goes first.
_PREPARE_AFTER_SECONDS = 0.6
_SLOW_REPLY_SECONDS = 0.25
_PAINT_SECONDS = 0.025


class Worker:
    """A newer question replaces one that still waits, and goes before commands, but not before
    the first model. Whatever fails, the latest question is answered, since Tab waits for that.
    Commands keep their order and are never dropped. Proofreading takes what time is left.
    """

    def __init__(self, make_assistant: Callable[[], Assistant], model: Path) -> None:
        self._mailbox = threading.Condition()
        self._report: Callable[[Report], None] | None = None
        self._unreported: list[Report] = []
        self._commands = deque[_Job]()
        self._question: Question | None = None
        self._answered: int | None = None
        self._checking: Checking | None = None
        self._quiet_until = 0.0
        self._stopping = False
        self._indexing: threading.Thread | None = None
        self.load(model)
        self._thread = threading.Thread(
            target=self._run, args=[make_assistant], name="model", daemon=True
        )
        self._thread.start()

    @property
    def listener(self) -> Callable[[Report], None] | None:
        """Whoever `report_to` named last."""
        return self._report

    def report_to(self, report: Callable[[Report], None]) -> None:
        """It is called from any thread, first with what happened before now."""
        with self._mailbox:
            self._report = report
            while self._unreported:
                report(self._unreported.pop(0))

    def ask(self, question: Question) -> None:
        with self._mailbox:
            self._question = question
            self._mailbox.notify_all()

    def check(self, check: Check, report: Callable[[Checked | None], None]) -> None:
        """It replaces the check in hand. `report` gets each sentence, and then None."""
        self._replace_checking(Checking(check, report, self._wake))

    def stop_checking(self) -> None:
        self._replace_checking(None)

    def make_way(self) -> None:
        """A key is being handled, and proofreading would compete with it for the interpreter."""
        self._quiet_until = time.monotonic() + _PAINT_SECONDS

    def load(self, model: Path) -> None:
        """If it fails, the model in use stays."""

        def load(replier: Replier) -> None:
            started, replaces = time.monotonic(), bool(replier.assistant.predictor)
            replier.load(model)
            log.info("The model loaded in %.2f s", time.monotonic() - started)
            self._send(Loaded(model, replier.assistant.language))
            later = threading.Timer(_PREPARE_AFTER_SECONDS, self._prepare)
            later.daemon = True
            later.start()
            replier.start_rescorer()
            if replaces:
                if self._indexing:
                    # Until it ends, it holds the earlier model.
                    self._indexing.join()
                _free_earlier_model()

        self._post(load)

    def follow(self, settings: Settings) -> None:
        def follow(replier: Replier) -> None:
            was_neural = replier.assistant.settings.neural
            replier.assistant.follow(settings)
            if settings.neural != was_neural:
                replier.start_rescorer()

        self._post(follow)

    def start_rescorer(self) -> Future[None]:
        return self._post(Replier.start_rescorer)

    def stop_rescorer(self) -> Future[None]:
        return self._post(Replier.stop_rescorer)

    def submit(self, command: Callable[[Assistant], T]) -> Future[T]:
        """If the command raises, that is reported, and the future is cancelled."""
        return self._post(lambda replier: command(replier.assistant))

    def submit_with_rescorer(
        self, command: Callable[[Assistant, RescorerThread | None], T]
    ) -> Future[T]:
        return self._post(lambda replier: command(replier.assistant, replier.rescorer))

    def has_question(self) -> bool:
        """Whether one waits, so that a long command should give way."""
        return self._question is not None

    def stop(self) -> None:
        """No report comes after this, but the commands that wait are still carried out."""
        with self._mailbox:
            self._stopping = True
            self._mailbox.notify_all()

    def join(self) -> None:
        self._thread.join()

    def _prepare(self) -> None:
        """On a timer's thread, where the patterns hold up no question."""
        with suppress(CancelledError):
            self.submit(self._start_indexing).result().join()
            compile_patterns()

    def _start_indexing(self, assistant: Assistant) -> threading.Thread:
        if not (self._indexing and self._indexing.is_alive()):
            self._indexing = threading.Thread(target=assistant.prepare, name="indexes", daemon=True)
            self._indexing.start()
        return self._indexing

    def _replace_checking(self, checking: Checking | None) -> None:
        with self._mailbox:
            earlier, self._checking = self._checking, checking
            self._mailbox.notify_all()
        if earlier:
            earlier.cancel()

    def _wake(self, _: object = None) -> None:
        with self._mailbox:
            self._mailbox.notify_all()

    def _post(self, command: Callable[[Replier], T]) -> Future[T]:
        future = Future[T]()

        def run(replier: Replier) -> None:
            try:
                future.set_result(command(replier))
            finally:
                future.cancel()

        with self._mailbox:
            if self._stopping:
                future.cancel()
            else:
                self._commands.append(run)
                self._mailbox.notify_all()
        return future

    def _run(self, make_assistant: Callable[[], Assistant]) -> None:
        try:
            assistant = make_assistant()
        except Exception as error:
            self._send(_failure(error))
            assistant = Assistant(Profile(), Settings())
        replier = Replier(assistant, self._send, self._wait)
        job: _Job | None = self._commands.popleft()
        while job:
            try:
                job(replier)
            except Exception as error:
                self._send(_failure(error))
            for problem in assistant.profile.take_problems():
                self._send(Failed(problem))
            job = self._next_job()
        replier.stop_rescorer()
        assistant.profile.close()

    def _next_job(self) -> _Job | None:
        with self._mailbox:
            while not (self._stopping or self._commands or self._question):
                if not (self._checking and self._checking.can_step):
                    self._mailbox.wait()
                elif (quiet := self._quiet_until - time.monotonic()) > 0:
                    self._mailbox.wait(quiet)
                else:
                    return self._checking.step
            question, self._question = self._question, None
            if question and not self._stopping:
                return partial(self._reply, question)
            return self._commands.popleft() if self._commands else None

    def _reply(self, question: Question, replier: Replier) -> None:
        try:
            replier.reply(question)
        finally:
            if self._answered != question.serial:
                self._send(Answer(question.serial))
        if (seconds := time.monotonic() - question.asked) > _SLOW_REPLY_SECONDS:
            log.warning("A reply and its phrase took %.2f s", seconds)

    def _wait(self, future: Future[Any], seconds: float) -> bool:
        future.add_done_callback(self._wake)
        with self._mailbox:
            self._mailbox.wait_for(
                lambda: future.done() or self._question or self._stopping, seconds
            )
            return future.done() and not self._question

    def _send(self, report: Report) -> None:
        with self._mailbox:
            if isinstance(report, Answer):
                self.make_way()
                self._answered = report.serial
            if not self._report:
                self._unreported.append(report)
            elif not self._stopping:
                self._report(report)


def _free_earlier_model() -> None:
    """Its parts hold each other, and the collector seldom looks at old objects, or frozen ones."""
    was_frozen = gc.get_freeze_count()
    gc.unfreeze()
    gc.collect()
    if was_frozen:
        gc.freeze()


def _failure(error: Exception) -> Failed:
    log.error("The worker failed", exc_info=error)
    if isinstance(error, ModelError):
        return Failed(str(error))
    # The error's own text could quote what the user wrote.
    return Failed(Message("Suggestions met an internal error ({kind}).", kind=type(error).__name__))
