"""The caret stops blinking in a pause, so that an idle window uses no processor time."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

_PAUSE_MS = 5000


class Blinking(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._usual_ms = QApplication.cursorFlashTime()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: QApplication.setCursorFlashTime(0))

    def resume(self) -> None:
        if not self._pause.isActive():
            QApplication.setCursorFlashTime(self._usual_ms)
        self._pause.start()
