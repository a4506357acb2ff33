"""The odds of the next key, fetched from the worker when scanning needs them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from textnext_desktop.prediction.context import Context
from textnext_desktop.prediction.next_keys import Odds, next_key_odds
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.session import Session
from textnext_desktop.text.caret import Caret
from textnext_desktop.ui.requests import Requests

_SPEAK_AFTER_SENTENCE = 0.3
_Moment = tuple[Context, tuple[str, ...]]


class Forecast(QObject):
    def __init__(self, session: Session, owner: QObject, applies: Callable[[], bool]) -> None:
        super().__init__(owner)
        self._session, self._applies = session, applies
        self._requests = Requests(session.worker, self)
        self._asked: _Moment | None = None
        self._odds: Odds | None = None
        self._shown: dict[str, tuple[str, ...]] = {}
        """What was on offer after each beginning of the word that is being typed."""

    @property
    def offered(self) -> tuple[str, ...]:
        return self._session.offer.ranked

    def odds(self) -> Odds | None:
        """Empty where there are none to be had, and None until they have come."""
        session, context = self._session, self._session.context
        if not (context and context.caret and self._applies()):
            self._asked, self._shown = None, {}
            return {}
        if not session.is_up_to_date:
            return None
        if (moment := (context, self.offered)) != self._asked:
            self._asked, self._odds, typed = moment, None, context.caret.typed
            self._shown = {
                t: w for t, w in self._shown.items() if typed[:-1].startswith(t) and typed
            }
            passed = [word for words in self._shown.values() for word in words]
            self._shown[typed] = self.offered
            work = partial(_work_out, context.caret, self.offered, passed, session.is_rescored)
            self._requests.run(work, partial(self._take, moment))
        return self._odds

    def _take(self, moment: _Moment, odds: Odds) -> None:
        if moment == self._asked:
            is_finished = odds and moment[0].before.rstrip(" ").endswith((".", "?", "!"))
            self._odds = odds | {"speak": _SPEAK_AFTER_SENTENCE} if is_finished else odds


def _work_out(
    caret: Caret,
    offered: tuple[str, ...],
    passed: list[str],
    is_rescored: bool,
    assistant: Assistant,
) -> Odds:
    predictor = assistant.predictor
    if not (predictor and predictor.model.tables.has_probabilities):
        return {}
    return next_key_odds(
        predictor.model, predictor.language, caret, offered, passed, is_rescored=is_rescored
    )
