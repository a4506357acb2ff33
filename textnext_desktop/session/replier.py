"""From a question to its answer and its phrase, by way of the rescorer if there is one."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from textnext_desktop.message import joined
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.choice import is_on
from textnext_desktop.prediction.context import Context, read_context
from textnext_desktop.prediction.language_guess import REACH
from textnext_desktop.prediction.predictor import Ranking
from textnext_desktop.prediction.rescorer import Query, RescorerScores
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.fitness import TOO_SLOW, Fitness
from textnext_desktop.session.messages import (
    Answer,
    Failed,
    OtherLanguage,
    Phrase,
    Question,
    Report,
    RescorerState,
)
from textnext_desktop.session.phrasing import phrase_for
from textnext_desktop.session.rescorer_thread import STILL_WORKING, RescorerThread
from textnext_desktop.storage.log import log

PATIENCE_SECONDS = 0.042
"""With the ranking and the paint, that makes 50 ms."""
_AIM_SECONDS = 0.024
"""The rescorer plans to be done by then, so that the answer shows within two frames."""
_LONGEST_PHRASE_SECONDS = 1


class Replier:
    """It runs on the worker's thread."""

    def __init__(
        self,
        assistant: Assistant,
        send: Callable[[Report], None],
        wait: Callable[[Future[Any], float], bool],
    ) -> None:
        """`wait` ends early, with False, if a newer question comes."""
        self.assistant, self._send, self._wait = assistant, send, wait
        self._rescorer: RescorerThread | None = None
        self._fitness, self._reasons = Fitness(), set[str]()
        self._seen_language = ""

    @property
    def rescorer(self) -> RescorerThread | None:
        """While it is ready."""
        return self._rescorer if self._rescorer and self._rescorer.is_ready else None

    def load(self, model: Path) -> None:
        left = self.assistant.language.code if self.assistant.predictor else ""
        self.assistant.load(model)
        if self.assistant.profile.words:
            # The first ranking takes them up, and in another application a key would wait for it.
            self.assistant.suggest(read_context("", "", self.assistant.language), 1)
        # The text so far is in the language that the writer has just chosen to leave.
        self._seen_language = left

    def start_rescorer(self) -> None:
        """Starts it afresh, if it is wanted and installed."""
        self.stop_rescorer()
        assistant = self.assistant
        # With another language it rests, and that is no fault to report.
        knows_language = assistant.language.code == SMOLLM2.language
        if assistant.predictor and knows_language and is_on(assistant.settings):
            load = partial(assistant.rescorer_loader, assistant.predictor.model.tables)
            on_ready = partial(self._send, RescorerState(True))
            self._rescorer = RescorerThread(load, on_ready, self._rest, self._fail)

    def stop_rescorer(self) -> None:
        if self._rescorer:
            self._rescorer.stop()
            self._rescorer = None
            self._send(RescorerState(False))
        self._fitness.begin_trial()

    def reply(self, question: Question) -> None:
        context, thread, queries = question.context, self._rescorer, list[Query]()

        def rescore(query: Query) -> RescorerScores | None:
            queries.append(query)
            return self._rescore(thread, question, query) if thread and thread.is_ready else None

        ranking = self.assistant.suggest(context, question.count, rescore if thread else None)
        snippet = self.assistant.profile.snippets.triggered_by(context.before)
        self._send(Answer(question.serial, ranking.words, snippet, is_rescored=bool(ranking.query)))
        if ranking.words and not snippet:
            self._send(Phrase(question.serial, self._phrase(ranking)))
        if thread and queries:
            # While the model loads, this waits for it, so the text is read before the first key.
            thread.submit(
                lambda rescorer: rescorer.work_ahead(queries[-1], ranking.words), gives_way=True
            )
        self._note_language(context)
        if self._fitness.is_too_slow:
            self.stop_rescorer()
            self._rest(TOO_SLOW)
        elif self._fitness.has_rested(time.monotonic()):
            # Its thread has ended. The reason stands until the new one reports.
            self._rescorer = None
            self.start_rescorer()

    def _note_language(self, context: Context) -> None:
        # A deletion may leave the caret in a word.
        if context.caret and (self._seen_language or not context.caret.typed):
            before = context.before.removesuffix(context.caret.typed)
            code = self.assistant.other_language(before[-REACH:] + context.after[:REACH])
            if code != self._seen_language:
                self._send(OtherLanguage(code))
            self._seen_language = code

    def _rescore(
        self, thread: RescorerThread, question: Question, query: Query
    ) -> RescorerScores | None:
        aim, deadline = question.asked + _AIM_SECONDS, question.asked + PATIENCE_SECONDS
        scores = thread.submit(lambda rescorer: rescorer.score(query, aim), is_urgent=True)
        is_in_time = self._wait(scores, deadline - time.monotonic())
        # A wait that a newer key cut short tells nothing.
        if is_in_time or time.monotonic() >= deadline:
            self._fitness.note_answer(was_in_time=is_in_time)
        return scores.result() if is_in_time else None

    def _phrase(self, ranking: Ranking) -> tuple[str, ...]:
        words_after = partial(self._words_after, self._rescorer) if self._rescorer else None
        return phrase_for(self.assistant, ranking, words_after)

    def _words_after(
        self, thread: RescorerThread, query: Query, word: str, least: float
    ) -> list[str]:
        found = thread.submit(lambda rescorer: list(rescorer.words_after(query, word, least)))
        return found.result() if self._wait(found, _LONGEST_PHRASE_SECONDS) else []

    def _rest(self, reason: str) -> None:
        log.warning("This computer is not up to the sentence model just now")
        self._fitness.begin_rest(time.monotonic())
        self._send(RescorerState(False, joined(reason, STILL_WORKING), reason not in self._reasons))
        self._reasons.add(reason)

    def _fail(self, message: str) -> None:
        self._send(RescorerState(False))
        self._send(Failed(message))
