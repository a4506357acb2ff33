"""From a question to its answer and its phrase, by way of the refiner if there is one."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Any

from textnext_desktop.engine.assistant import Assistant
from textnext_desktop.engine.messages import Answer, Failed, Phrase, Question, RefinerState, Report
from textnext_desktop.engine.refining import Refining
from textnext_desktop.neural.installed import is_installed
from textnext_desktop.neural.opinion import Query
from textnext_desktop.storage.folders import neural_folder

PATIENCE_SECONDS = 0.042
"""With the blending and the paint, that makes 50 ms."""
# How likely a whole phrase must seem. The refiner is the better judge of its own chances.
_SURE_OF_REFINED_PHRASE = 0.5
_SURE_OF_PHRASE = 0.6
_NO_CHANCE = 1e-9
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
        self._refining: Refining | None = None

    def start_refiner(self) -> None:
        """If it is wanted and installed."""
        self.stop_refiner()
        suggester, home = self.assistant.suggester, neural_folder()
        if suggester and self.assistant.settings.neural and is_installed(home):
            self._refining = Refining(
                home, suggester.model.tables, lambda: self._send(RefinerState(True)), self._fail
            )

    def stop_refiner(self) -> None:
        if self._refining:
            self._refining.stop()
            self._refining = None
            self._send(RefinerState(False))

    def reply(self, question: Question) -> None:
        assistant, before, after = self.assistant, question.before, question.after
        suggester, refining = assistant.suggester, self._refining
        query = (
            suggester.query(before, after) if suggester and refining and refining.is_ready else None
        )
        opinion, deadline = None, question.asked + PATIENCE_SECONDS
        if refining and query:
            judged = refining.submit(lambda refiner: refiner.judge(query, deadline))
        chances = assistant.suggest(before, question.count, after)
        if query and self._wait(judged, deadline - time.monotonic()):
            opinion = judged.result()
            chances = assistant.suggest(before, question.count, after, opinion)
        snippet = assistant.profile.snippets.triggered_by(before)
        self._send(Answer(question.serial, tuple(chances), snippet, is_refined=bool(opinion)))
        if suggester and chances and not snippet:
            best, chance = next(iter(chances.items()))
            may_run_on = assistant.settings.phrases and not after.partition("\n")[0].strip()
            chance = chance if may_run_on and chance > 0 else _NO_CHANCE
            words: Iterable[str] = []
            if opinion and query:
                words = self._refined_words_after(query, best, _SURE_OF_REFINED_PHRASE / chance)
            # The refiner knows nothing of the writer's habits.
            words = words or suggester.words_after(before, after, best, _SURE_OF_PHRASE / chance)
            rest = suggester.screened_phrase(before, best, words)
            self._send(Phrase(question.serial, (best, *rest) if rest else ()))

    def _refined_words_after(self, query: Query, word: str, least: float) -> list[str]:
        """Even with no hope of a phrase, this reads the likely word ahead of its accept."""
        assert self._refining
        found = self._refining.submit(lambda refiner: list(refiner.words_after(query, word, least)))
        return found.result() if least <= 1 and self._wait(found, _LONGEST_PHRASE_SECONDS) else []

    def _fail(self, message: str) -> None:
        self._send(RefinerState(False))
        self._send(Failed(message))
