"""Proofreading on the worker's thread, in steps so short that no key waits for one."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass

from textnext_desktop.prediction.proofreading.flag import Checked
from textnext_desktop.session.replier import Replier


@dataclass(frozen=True)
class Check:
    """The fields are the arguments of `Proofreader.steps`."""

    text: str
    wanted: range
    first: int = 0
    unfinished: tuple[int, int] = (0, 0)


class Checking:
    def __init__(
        self, check: Check, report: Callable[[Checked | None], None], wake: Callable[[], None]
    ) -> None:
        """Each sentence is reported, and then None. `wake` is called when a wait is over."""
        self._check, self._report, self._wake = check, report, wake
        self._steps: Iterator[Checked | None] = iter(())
        self._models: tuple[object, object] | None = None
        self._scores: Future[tuple[float, ...]] | None = None
        self.is_done = False

    @property
    def can_step(self) -> bool:
        return not self.is_done and (self._scores is None or self._scores.done())

    def step(self, replier: Replier) -> None:
        # Whatever fails, the end is reported.
        self.is_done = True
        try:
            for checked in self._steps_for(replier):
                self.is_done = False
                if checked:
                    self._report(checked)
                break
        finally:
            if self.is_done:
                self._report(None)

    def cancel(self) -> None:
        if scores := self._scores:
            scores.cancel()

    def _steps_for(self, replier: Replier) -> Iterator[Checked | None]:
        """It starts again if a model has come or gone."""
        predictor, thread, check = replier.assistant.predictor, replier.rescorer, self._check

        def score_texts(texts: tuple[str, ...]) -> tuple[float, ...] | None:
            assert thread
            if not self._scores:
                self._scores = thread.submit_spare(lambda rescorer: rescorer.score_texts(texts))
                self._scores.add_done_callback(lambda _: self._wake())
                return None
            scores, self._scores = self._scores, None
            return None if scores.cancelled() else scores.result()

        if predictor and self._models != (predictor, thread):
            self._models, self._scores = (predictor, thread), None
            self._steps = predictor.proofreader.steps(
                check.text,
                score_texts if thread else None,
                check.wanted,
                check.first,
                check.unfinished,
            )
        return self._steps
