"""The frames around what is about to be pressed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from textnext_desktop.ui.widgets.look import colour

_FRAME = 4
_OUTSET = 3
_BAR_HEIGHT = 8
_BADGE = 18


@dataclass(frozen=True)
class Mark:
    area: QRect
    number: int = 0
    """Its turn within its group, if that needs telling."""
    is_coming: bool = False
    """It is not yet chosen by a press."""
    progress: float = 0


class Frame(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.marks: Sequence[Mark] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            for mark in sorted(self.marks, key=lambda mark: not mark.is_coming):
                area = QRectF(_around(mark.area) & self.geometry())
                (self._paint_coming if mark.is_coming else self._paint_lit)(painter, area)
                bar = area.adjusted(_FRAME, area.height() - _FRAME - _BAR_HEIGHT, -_FRAME, -_FRAME)
                bar.setWidth(bar.width() * mark.progress)
                painter.fillRect(bar, colour(self, "error"))
                if mark.number:
                    self._paint_number(painter, area, mark)

    def _paint_lit(self, painter: QPainter, area: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        # Two colours, so that it shows on a button of either.
        for name, inset, width in (("page", _FRAME, 3), ("error", _FRAME / 2, _FRAME)):
            painter.setPen(QPen(colour(self, name), width))
            painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 6, 6)

    def _paint_coming(self, painter: QPainter, area: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colour(self, "text"), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(area.adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME), 6, 6)

    def _paint_number(self, painter: QPainter, area: QRectF, mark: Mark) -> None:
        badge = QRectF(area.left() + 1, area.top() + 1, _BADGE, _BADGE)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(self, "muted" if mark.is_coming else "error"))
        painter.drawRoundedRect(badge, 6, 6)
        font = self.font()
        font.setPixelSize(_BADGE - 5)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(colour(self, "page"))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(mark.number))


class Marker:
    """Its frame lives in the window that it marks, and may be deleted with it."""

    def __init__(self) -> None:
        self._frame: Frame | None = None

    def show(self, window: QWidget, *marks: Mark) -> None:
        if not (self._frame and isValid(self._frame) and self._frame.parentWidget() is window):
            self.hide()
            self._frame = Frame(window)
        self._frame.marks = marks
        self._frame.setGeometry(_around(reduce(or_, (m.area for m in marks))) & window.rect())
        self._frame.show()
        self._frame.raise_()
        self._frame.update()

    def hide(self) -> None:
        if self._frame and isValid(self._frame):
            self._frame.hide()
            self._frame.deleteLater()
        self._frame = None


def _around(area: QRect) -> QRect:
    return area.adjusted(-_OUTSET, -_OUTSET, _OUTSET, _OUTSET)
