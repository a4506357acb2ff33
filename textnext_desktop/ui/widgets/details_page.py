"""The keyboard's page for the writer's name, address and e-mail."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from textnext_desktop.personal.snippets import DETAILS
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.key_button import KeyButton


def detail_titles() -> dict[str, str]:
    return {trigger: translated(title) for trigger, title in DETAILS.items()}


class DetailsPage(QWidget):
    chosen = Signal(str)
    """The trigger of a snippet, or nothing for Back."""

    def __init__(self) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for trigger, title in (detail_titles() | {"": tr("Back")}).items():
            key = KeyButton(1.4, recessed=not trigger)
            key.show_label(title)
            key.setAccessibleName(title)
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            key.clicked.connect(partial(self._choose, trigger))
            row.addWidget(key)

    def _choose(self, trigger: str, _checked: bool = False) -> None:
        self.chosen.emit(trigger)
