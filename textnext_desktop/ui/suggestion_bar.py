"""The three buttons."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from textnext_desktop.editing.offer import BUTTONS, Offer
from textnext_desktop.ui.key_button import KeyButton
from textnext_desktop.ui.look import GAP, muted_text, scaled_font

_PADDING = 10


class SuggestionButton(KeyButton):
    chosen = Signal(str)

    def __init__(self, hotkey: str) -> None:
        super().__init__()
        self._hotkey = hotkey
        self._label_when_pressed = ""
        self._hint_font = scaled_font(self.font(), 0.95)
        self.setFont(scaled_font(self.font(), 1.6))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(f"Suggestion, accepted with {hotkey}")
        self.pressed.connect(self._remember_label)
        self.clicked.connect(self._choose)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, 6)

    def paint_face(self, painter: QPainter) -> None:
        inside = self.rect().adjusted(_PADDING, 0, -_PADDING, 0)
        painter.save()
        painter.setFont(self._hint_font)
        painter.setPen(muted_text(self.palette()))
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.drawText(inside, middle | Qt.AlignmentFlag.AlignLeft, self._hotkey)
        if self.marked:
            painter.drawText(inside, middle | Qt.AlignmentFlag.AlignRight, "Tab")
        hint_width = painter.fontMetrics().horizontalAdvance("Tab ")
        painter.restore()
        self.paint_label(painter, inside.adjusted(hint_width, 0, -hint_width, 0))

    def _remember_label(self) -> None:
        self._label_when_pressed = self.label

    def _choose(self) -> None:
        self.chosen.emit(self._label_when_pressed)


class SuggestionBar(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [SuggestionButton(f"F{place + 1}") for place in range(BUTTONS)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        for button in self.buttons:
            layout.addWidget(button, stretch=1)
            button.chosen.connect(self.chosen)

    def show_offer(self, offer: Offer) -> None:
        for button, label in zip(self.buttons, offer.labels, strict=True):
            button.show_label(label, marked=bool(label) and label == offer.best)
            button.setAccessibleName(label or "No suggestion")
