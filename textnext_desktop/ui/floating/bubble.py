"""A message beside the floating keyboard. It moves no key, and goes by itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.floating.overlay import Overlay
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import row
from textnext_desktop.ui.widgets.look import GAP, message_label, show_and_announce

_LEAST_MS = 4000
_MS_A_CHARACTER = 90
_WIDTH = 560


class Bubble(Overlay):
    def __init__(self, keyboard: QWidget) -> None:
        super().__init__(tr("TextNext message"), "notice", keyboard)
        self.setWindowFlag(Qt.WindowType.WindowTransparentForInput)
        self._keyboard, self.label = keyboard, message_label()
        self.setLayout(layout := row(self.label))
        layout.setContentsMargins(*[2 * GAP] * 4)
        self._end = QTimer(self, singleShot=True)
        self._end.timeout.connect(self.say)

    def say(self, message: str = "") -> None:
        show_and_announce(self.label, message)
        if message:
            self.setFixedSize(_WIDTH, self.label.heightForWidth(_WIDTH - 4 * GAP) + 4 * GAP)
            self.stand_beside(self._keyboard.geometry(), prefers_below=False)
            self._end.start(_LEAST_MS + _MS_A_CHARACTER * len(message))
        self.setVisible(bool(message))
