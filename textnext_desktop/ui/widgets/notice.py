"""A message above the text that does not get in the way of typing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import row
from textnext_desktop.ui.widgets.look import announce, message_label, push_button
from textnext_desktop.ui.widgets.strips import Strip

_Remedies = dict[str, Callable[[], object]]


class Notice(Strip):
    """It shows the latest message. The earlier ones wait behind it, with their buttons."""

    said = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Message"), "notice")
        self.label = message_label()
        self._messages: dict[str, _Remedies] = {}
        self._buttons: list[QPushButton] = []
        self._row = row()
        self._row.setContentsMargins(0, 0, 0, 0)
        self._dismiss = push_button(tr("Dismiss"), self._drop_latest)
        self._dismiss.setAccessibleName(tr("Dismiss"))
        remedies = QWidget()
        remedies.setLayout(self._row)
        self.lay_out([self.label], remedies, self._dismiss)
        self.hide()

    def say(self, message: str) -> None:
        self._messages.pop(message, None)
        self._messages[message] = {}
        self._show_latest()
        self.said.emit()

    def offer(self, message: str, title: str, remedy: Callable[[], object]) -> None:
        self.say(message)
        self.add_remedy(title, remedy)

    def add_remedy(self, title: str, remedy: Callable[[], object]) -> None:
        """Add a button to the latest message."""
        next(reversed(self._messages.values()))[title] = remedy
        self._add_button(title, remedy)

    def withdraw(self, message: str) -> None:
        self._messages.pop(message, None)
        self._show_latest()

    def holds(self, message: str) -> bool:
        return message in self._messages

    def withdraw_offer(self) -> None:
        if any(self._messages.values()):
            self._messages = {text: {} for text, offers in self._messages.items() if not offers}
            self._show_latest()

    def _drop_latest(self) -> None:
        self._messages.popitem()
        self._show_latest()

    def _show_latest(self) -> None:
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        self._buttons.clear()
        if self._messages:
            *waiting, message = self._messages
            self.label.setText(message)
            self._dismiss.setText(
                tr("Dismiss (%Ln more)", "", len(waiting)) if waiting else tr("Dismiss")
            )
            for title, remedy in self._messages[message].items():
                self._add_button(title, remedy)
            announce(self, message)
        self.setVisible(bool(self._messages))

    def _add_button(self, title: str, remedy: Callable[[], object]) -> None:
        button = push_button(title, partial(self._apply, remedy))
        self._buttons.append(button)
        self._row.addWidget(button)
        button.show()
        # A new button comes last for Tab. These two steps bring it just before Dismiss.
        self.setTabOrder(self._dismiss, button)
        self.setTabOrder(button, self._dismiss)

    def _apply(self, remedy: Callable[[], object]) -> None:
        self._drop_latest()
        remedy()
