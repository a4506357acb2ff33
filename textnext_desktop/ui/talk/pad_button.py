"""A button beside the line. Its icon and title stay together in the middle, at any size."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QColor, QPainter
from PySide6.QtWidgets import QApplication, QSizePolicy

from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.look import GAP, blend, colour, scaled_font

_LARGEST_ICON = 36
_ROOMY = 70


class PadButton(KeyButton):
    def __init__(self, action: QAction, *, is_main: bool) -> None:
        super().__init__(1)
        self._icon, self._is_main = action.icon(), is_main
        self.show_label(action.text())
        self.setAccessibleName(action.text())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: action.trigger())
        action.changed.connect(lambda: self.setToolTip(action.toolTip()))

    def paint_face(self, painter: QPainter) -> None:
        if self._is_main:
            painter.setPen(colour(self, "on_accent"))
            if self.hasFocus():
                painter.drawRoundedRect(self.rect().adjusted(4, 4, -4, -4), 4, 4)
        font = scaled_font(QApplication.font(), 1.2 if self.height() > _ROOMY else 1)
        font.setBold(self._is_main)
        painter.setFont(font)
        if (fit := (self.width() - GAP) / painter.fontMetrics().horizontalAdvance(self.label)) < 1:
            font.setPointSizeF(font.pointSizeF() * fit * 0.95)
            painter.setFont(font)
        title = painter.fontMetrics().height()
        side = min((self.height() - title) * 3 // 4, _LARGEST_ICON)
        top = (self.height() - side - title) // 2
        self._icon.paint(painter, QRect((self.width() - side) // 2, top, side, side))
        area = QRect(0, top + side, self.width(), title)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.label)

    def _ground(self) -> QColor:
        if not self._is_main:
            return super()._ground()
        share = 0.3 if self.isDown() else 0.15 * self.underMouse()
        return blend(colour(self, "accent"), colour(self, "text"), share)
