"""A message above the text that does not get in the way of typing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from textnext_desktop.ui.widgets.layouts import row
from textnext_desktop.ui.widgets.look import GAP, announce, colour, message_label, push_button


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label = message_label()
        self._buttons = QHBoxLayout()
        self._remedies: list[QPushButton] = []
        self._dismiss = push_button("Dismiss", self.hide)
        layout = row(self.label, self._buttons, self._dismiss, growing=self.label)
        layout.setContentsMargins(3 * GAP, GAP // 2, 2 * GAP, GAP // 2)
        self.setLayout(layout)
        self.hide()

    def say(self, message: str) -> None:
        """Show the message, below the last one if that was not dismissed."""
        earlier = [] if self.isHidden() else self.label.text().split("\n")[-1:]
        self.label.setText("\n".join(dict.fromkeys([*earlier, message])))
        for button in self._remedies:
            button.hide()
            button.deleteLater()
        self._remedies.clear()
        self.show()
        announce(self, message)

    def offer(self, message: str, title: str, remedy: Callable[[], object]) -> None:
        self.say(message)
        self.add_remedy(title, remedy)

    def add_remedy(self, title: str, remedy: Callable[[], object]) -> None:
        """Add a button to the latest message."""
        button = push_button(title, partial(self._apply, remedy))
        self._remedies.append(button)
        self._buttons.addWidget(button)
        button.show()
        # A new button comes last for Tab. These two steps bring it just before Dismiss.
        self.setTabOrder(self._dismiss, button)
        self.setTabOrder(button, self._dismiss)

    def withdraw_offer(self) -> None:
        if self._remedies:
            self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self, "notice"))

    def _apply(self, remedy: Callable[[], object]) -> None:
        self.hide()
        remedy()
