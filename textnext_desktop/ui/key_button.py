"""The rounded button that keys and suggestions share. It paints its label as plain text."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from textnext_desktop.ui.look import TARGET_SIZE, accent, blend

_RADIUS = 7
_SMALLEST_TEXT = 0.6


class KeyButton(QAbstractButton):
    def __init__(self, *, recessed: bool = False) -> None:
        super().__init__()
        self.label = ""
        self.marked = False
        self._recessed = recessed
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # The label never changes a button's size, so nothing moves under the pointer.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_label(self, label: str, *, marked: bool = False) -> None:
        if (label, marked) != (self.label, self.marked):
            self.label, self.marked = label, marked
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(TARGET_SIZE, max(TARGET_SIZE, self.fontMetrics().height() * 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            palette = self.palette()
            edge = blend(palette.window().color(), palette.windowText().color(), 0.24)
            width = 3 if self.hasFocus() else 2 if self.marked else 1
            painter.setPen(QPen(accent(palette) if width > 1 else edge, width))
            painter.setBrush(self._ground())
            inset = width / 2
            frame = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(frame, _RADIUS, _RADIUS)
            painter.setPen(palette.text().color())
            self.paint_face(painter)

    def paint_face(self, painter: QPainter) -> None:
        self.paint_label(painter, self.rect().adjusted(4, 0, -4, 0))

    def paint_label(self, painter: QPainter, room: QRect) -> None:
        """A long word shrinks before it is cut, and keeps its end, which tells it from others."""
        font = QFont(self.font())
        fit = (room.width() - 2) / max(self.fontMetrics().horizontalAdvance(self.label), 1)
        font.setPointSizeF(font.pointSizeF() * min(1, max(fit * 0.95, _SMALLEST_TEXT)))
        painter.setFont(font)
        cut = Qt.TextElideMode.ElideRight if " " in self.label else Qt.TextElideMode.ElideLeft
        text = QFontMetrics(font).elidedText(self.label, cut, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)

    def _ground(self) -> QColor:
        palette = self.palette()
        window, text = palette.window().color(), palette.windowText().color()
        is_dark = window.lightness() < text.lightness()
        raised = blend(window, text, 0.13) if is_dark else palette.base().color()
        ground = blend(window, text, 0.05) if self._recessed else raised
        hovered = self.underMouse() and bool(self.label)
        return blend(ground, accent(palette), 0.3 * self.isDown() + 0.1 * (self.marked + hovered))
