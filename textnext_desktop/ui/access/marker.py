"""The frame around what is about to be pressed."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from textnext_desktop.ui.widgets.look import colour

_FRAME = 4
_BAR_HEIGHT = 8


class Frame(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.progress = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.rect())
            # Two colours, so that it shows on a button of either.
            for name, inset, width in (("page", _FRAME, 3), ("error", _FRAME / 2, _FRAME)):
                painter.setPen(QPen(colour(self, name), width))
                painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 6, 6)
            bar = area.adjusted(_FRAME, area.height() - _FRAME - _BAR_HEIGHT, -_FRAME, -_FRAME)
            bar.setWidth(bar.width() * self.progress)
            painter.fillRect(bar, colour(self, "error"))


class Marker:
    """Its frame lives in the window that it marks, and may be deleted with it."""

    def __init__(self) -> None:
        self._frame: Frame | None = None

    def show(self, window: QWidget, area: QRect, progress: float = 0) -> None:
        if not (self._frame and isValid(self._frame) and self._frame.parentWidget() is window):
            self.hide()
            self._frame = Frame(window)
        self._frame.progress = progress
        self._frame.setGeometry(area.adjusted(-3, -3, 3, 3) & window.rect())
        self._frame.show()
        self._frame.raise_()
        self._frame.update()

    def hide(self) -> None:
        if self._frame and isValid(self._frame):
            self._frame.hide()
            self._frame.deleteLater()
        self._frame = None
