"""A message above the text that does not get in the way of typing."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QWidget

from textnext_desktop.ui.look import GAP, blend, push_button

_AMBER = "#f5a623"


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.label = QLabel()
        self.label.setTextFormat(Qt.TextFormat.PlainText)
        self.label.setWordWrap(True)
        # A long path must not widen the window.
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(3 * GAP, GAP, 2 * GAP, GAP)
        layout.addWidget(self.label, stretch=1)
        layout.addWidget(push_button("Dismiss", self.hide))
        self.hide()

    def say(self, message: str) -> None:
        """An earlier message that was not dismissed stays."""
        earlier = [] if self.isHidden() else self.label.text().split("\n")[-2:]
        self.label.setText("\n".join(dict.fromkeys([*earlier, message])))
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), blend(self.palette().window().color(), QColor(_AMBER), 0.22)
            )
