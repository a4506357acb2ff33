"""Buttons that hold a whole sentence, and pages of them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from textnext_desktop.ui.suggestions.buttons import SuggestionButton
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import GAP, colour, scaled_font

_SHRINKING, _SMALLEST = 0.92, 0.72
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class SentenceButton(SuggestionButton):
    """Without a text it cannot be seen, but keeps its place."""

    def __init__(self, text_scale: float, *, is_recessed: bool = False) -> None:
        super().__init__(text_scale, narrow=0)
        self._recessed, self.hint = is_recessed, ""
        self.show_text("")

    def show_text(self, text: str, *, marked: bool = False) -> None:
        self.show_label(text, marked=marked)
        self.setAccessibleName(text or tr("Empty"))
        self.setEnabled(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.label:
            super().paintEvent(event)

    def paint_face(self, painter: QPainter) -> None:
        room, font = self.rect().adjusted(GAP, 1, -GAP, -1), QFont(self.font())
        if self.hint:
            room.setLeft(self._paint_number(painter).right() + GAP // 2)
        share = self._zoom
        while share > _SMALLEST * _SHRINKING:
            font.setPointSizeF(self.font().pointSizeF() * share)
            share *= _SHRINKING
            if room.contains(QFontMetrics(font).boundingRect(room, _WRAPPED, self.label)):
                painter.setFont(font)
                painter.drawText(room, _WRAPPED, self.label)
                return
        metrics = QFontMetrics(font)
        width = (room.height() // metrics.lineSpacing()) * room.width() * 3 // 4
        painter.setFont(font)
        text = metrics.elidedText(self.label, Qt.TextElideMode.ElideMiddle, width)
        painter.drawText(room, _WRAPPED, text)

    def _paint_number(self, painter: QPainter) -> QRect:
        painter.save()
        painter.setFont(scaled_font(self._hint_font, 0.8))
        painter.setPen(colour(self, "muted"))
        inside = self.rect().adjusted(GAP + 2, 0, 0, 0)
        used = painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, self.hint)
        painter.restore()
        return used


class ButtonGrid(QWidget):
    """With more texts than buttons, the last button turns the page."""

    chosen = Signal(str)
    pointed_at = Signal(str)

    def __init__(self, name: str, rows: int, columns: int, scale: float, **look: bool) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = [SentenceButton(scale, **look) for _ in range(rows * columns)]
        self._texts: Sequence[str] = ()
        self._marked, self._page = "", 0
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for place, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
            button.chosen.connect(partial(self._choose, button))
            button.pointed_at.connect(self.pointed_at)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    def show_texts(self, texts: Sequence[str], marked: str = "") -> None:
        self._page *= texts == self._texts
        self._texts, self._marked, shown = texts, marked, list(texts)
        if self._has_pages:
            size = len(self.buttons) - 1
            pages = -(-len(texts) // size)
            self._page %= pages
            shown = [*texts[self._page * size :], *[""] * size][:size]
            shown.append(tr("More ({page} of {pages})", page=self._page + 1, pages=pages))
        for button, text in zip(self.buttons, [*shown, *[""] * len(self.buttons)], strict=False):
            button.show_text(text, marked=bool(text) and text == marked)

    @property
    def _has_pages(self) -> bool:
        return len(self._texts) > len(self.buttons)

    def _choose(self, button: SentenceButton, text: str) -> None:
        if self._has_pages and button is self.buttons[-1]:
            self._page += 1
            self.show_texts(self._texts, self._marked)
        else:
            self.chosen.emit(text)
