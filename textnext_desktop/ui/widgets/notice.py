"""A message above the text that does not get in the way of typing."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from textnext_desktop.ui.widgets.look import GAP, announce, colour, message_label, push_button


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label = message_label()
        self._remedy: Callable[[], object] = self.hide
        self._button = push_button("Mend it", self._apply_remedy)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(3 * GAP, GAP // 2, 2 * GAP, GAP // 2)
        layout.addWidget(self.label, stretch=1)
        layout.addWidget(self._button)
        layout.addWidget(push_button("Dismiss", self.hide))
        self.hide()

    def say(self, message: str) -> None:
        """An earlier message that was not dismissed stays."""
        earlier = [] if self.isHidden() else self.label.text().split("\n")[-1:]
        self.label.setText("\n".join(dict.fromkeys([*earlier, message])))
        self._button.hide()
        self.show()
        announce(self, message)

    def offer(self, message: str, title: str, remedy: Callable[[], object]) -> None:
        self.say(message)
        self._remedy = remedy
        self._button.setText(title)
        self._button.show()

    def withdraw_offer(self) -> None:
        if not self._button.isHidden():
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self, "notice"))

    def _apply_remedy(self) -> None:
        self.hide()
        self._remedy()
