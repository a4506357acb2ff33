"""The offer to switch, when the text is plainly in another language."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from textnext_desktop.ui.models import Models
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.notice import Notice


class LanguageOffer(QObject):
    """One that was dismissed does not come again in this window."""

    def __init__(self, models: Models) -> None:
        super().__init__(models)
        self._models = models
        self._withdrawals: dict[str, Callable[[], None]] = {}
        models.changed.connect(self._end_if_taken)

    def make(self, notice: Notice, code: str) -> None:
        if code in self._withdrawals or not (model := self._models.model_for(code)):
            return
        name = self._models.title_of(model)
        message = tr("This looks like another language: {language}.", language=name)
        notice.offer(
            message, tr("Switch to {language}", language=name), partial(self._models.choose, model)
        )
        self._withdrawals[code] = partial(notice.withdraw, message)

    def _end_if_taken(self) -> None:
        if withdraw := self._withdrawals.pop(self._models.language.code, None):
            withdraw()
