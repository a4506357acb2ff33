"""The status bar: words, keys saved, the model, and the switch for learning."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStatusBar, QToolButton

from textnext_desktop.ui.look import GAP, TARGET_SIZE

_MESSAGE_MS = 4000
_MODEL_WIDTH = 200


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.tally = QLabel()
        self._model = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.learning = QToolButton(autoRaise=True)
        self.learning.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.learning.setToolTip("Pause or resume learning (Ctrl+Shift+L)")
        width = self.fontMetrics().horizontalAdvance("Learning: paused") + 4 * GAP
        self.learning.setFixedSize(width, TARGET_SIZE)
        self.tally.setContentsMargins(2 * GAP, 0, 0, 0)
        self.addWidget(self.tally)
        self.addPermanentWidget(self._model)
        self.addPermanentWidget(self.learning)

    def flash(self, message: str) -> None:
        self.showMessage(f"  {message}", _MESSAGE_MS)

    def show_tally(self, words: int, percent_saved: int) -> None:
        count = "1 word" if words == 1 else f"{words:,} words"
        self.tally.setText(f"{count} · {percent_saved}% of keys saved")

    def show_model(self, title: str) -> None:
        self._model.setText(
            self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, _MODEL_WIDTH)
        )

    def show_learning(self, is_on: bool) -> None:
        self.learning.setText(f"Learning: {'on' if is_on else 'paused'}")
