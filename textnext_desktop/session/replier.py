"""From a question to its answer and its phrase, by way of the rescorer if there is one."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from textnext_desktop.neural.installed import is_installed
from textnext_desktop.neural.opinion import Opinion, Query
from textnext_desktop.prediction.phrases import SURE_WITH_RESCORER, PassedOver
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.messages import (
    Answer,
    Failed,
    Phrase,
    Question,
    Report,
    RescorerState,
)
from textnext_desktop.session.rescorer_thread import RescorerThread
from textnext_desktop.storage.folders import neural_folder

PATIENCE_SECONDS = 0.042
"""With the blending and the paint, that makes 50 ms."""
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
        self._refining: RescorerThread | None = None
        self._passed_over = PassedOver()

    def start_rescorer(self) -> None:
        """If it is wanted and installed."""
        self.stop_rescorer()
        predictor, home = self.assistant.predictor, neural_folder()
        if predictor and self.assistant.settings.neural and is_installed(home):
            self._refining = RescorerThread(
                home, predictor.model.tables, lambda: self._send(RescorerState(True)), self._fail
            )

    def stop_rescorer(self) -> None:
        if self._refining:
            self._refining.stop()
            self._refining = None
            self._send(RescorerState(False))

    def reply(self, question: Question) -> None:
        context, refining = question.context, self._refining
        deadline = question.asked + PATIENCE_SECONDS

        def rescore(query: Query) -> Opinion | None:
            if not refining:
                return None
            judged = refining.submit(lambda rescorer: rescorer.judge(query, deadline))
            return judged.result() if self._wait(judged, deadline - time.monotonic()) else None

        is_ready = refining and refining.is_ready
        ranking = self.assistant.suggest(context, question.count, rescore if is_ready else None)
        words, snippet = ranking.words, self.assistant.profile.snippets.triggered_by(context.before)
        self._send(Answer(question.serial, tuple(words), snippet, is_rescored=bool(ranking.query)))
        self._passed_over.note(context.before, words)
        if words and not snippet:
            best = next(iter(words))
            phrase = self._phrase(question, best, words[best], ranking.query)
            self._send(Phrase(question.serial, phrase))

    def _phrase(
        self, question: Question, best: str, chance: float, query: Query | None
    ) -> tuple[str, ...]:
        predictor, refined = self.assistant.predictor, []
        is_at_end = not question.context.after.partition("\n")[0].strip()
        is_fresh = chance > 0 and best not in self._passed_over
        may_run_on = self.assistant.settings.phrases and is_at_end and is_fresh
        if self._refining and query:
            # Even with no hope of a phrase, this reads the likely word ahead of its accept.
            least = SURE_WITH_RESCORER / chance if may_run_on else math.inf
            found = self._refining.submit(lambda r: list(r.words_after(query, best, least)))
            if least <= 1 and self._wait(found, _LONGEST_PHRASE_SECONDS):
                refined = found.result()
        if not (predictor and may_run_on):
            return ()
        return predictor.phrase(
            question.context.before, question.context.after, best, chance, refined
        )

    def _fail(self, message: str) -> None:
        self._send(RescorerState(False))
        self._send(Failed(message))
