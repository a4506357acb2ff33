"""The offer to switch, when the text is plainly in another language."""

from functools import partial

from PySide6.QtCore import QObject

from textnext_desktop.ui.models import Models
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.notice import Notice


class LanguageOffer(QObject):
    """It goes with the text. One that was dismissed does not come again in this window."""

    def __init__(self, models: Models) -> None:
        super().__init__(models)
        self._models = models
        self._made: dict[str, tuple[Notice, str]] = {}
        models.changed.connect(self._end_if_taken)

    def make(self, notice: Notice, code: str) -> None:
        """With no code, it only withdraws the others."""
        for other, (place, message) in list(self._made.items()):
            if other != code and place.holds(message):
                self._withdraw(other)
        if not code or code in self._made or not (model := self._models.model_for(code)):
            return
        name = self._models.title_of(model)
        message = tr("This looks like another language: {language}.", language=name)
        notice.offer(
            message, tr("Switch to {language}", language=name), partial(self._models.choose, model)
        )
        self._made[code] = notice, message

    def _end_if_taken(self) -> None:
        self._withdraw(self._models.language.code)

    def _withdraw(self, code: str) -> None:
        if code in self._made:
            notice, message = self._made.pop(code)
            notice.withdraw(message)
