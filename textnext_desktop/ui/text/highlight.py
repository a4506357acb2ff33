"""A mark over one word, as if by a highlighter pen."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QTextCursor
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.text.page import Page
from textnext_desktop.ui.widgets.look import colour

_ON_LIGHT = (QColor("#ffe45c"), QPainter.CompositionMode.CompositionMode_Multiply)
_ON_DARK = (QColor("#3d3200"), QPainter.CompositionMode.CompositionMode_Screen)
_FRAME = 2


class Highlight(QWidget):
    """It lies over the page, so it shows in a selection too, and is no part of the document."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.viewport())
        self._page = page
        self.word: QTextCursor | None = None
        self._pieces: list[QRectF] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        page.updateRequest.connect(self._place)

    def mark(self, word: QTextCursor | None) -> None:
        """The page scrolls to a word that is out of view. None takes the mark away."""
        self.word = word
        if word:
            self._page.bring_into_view(word.selectionStart())
        self._place()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        page, chosen, word = self._page, self._page.textCursor(), self.word
        is_selected = word and chosen.selectionStart() < word.position() <= chosen.selectionEnd()
        is_dark = colour(page, "page").lightnessF() < 0.5 and not is_selected
        ink, mode = _ON_DARK if is_dark else _ON_LIGHT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            painter.setPen(QPen(colour(page, "on_accent" if is_selected else "text"), _FRAME))
            for piece in self._pieces:
                painter.setCompositionMode(mode)
                painter.fillRect(piece, ink)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                painter.drawRoundedRect(piece, 3, 3)

    def _lines(self, word: QTextCursor) -> list[QRectF]:
        """Its area on each line that it touches."""
        page, block = self._page, word.document().findBlock(word.selectionStart())
        # In the midst of an edit or a change of font, the word may be gone.
        if not word.hasSelection() or word.document() is not page.document():
            return []
        corner = page.blockBoundingGeometry(block).topLeft() + page.contentOffset()
        start, end = (at - block.position() for at in (word.selectionStart(), word.selectionEnd()))
        layout, pieces = block.layout(), []
        first, last = (layout.lineForTextPosition(at).lineNumber() for at in (start, end - 1))
        for line in map(layout.lineAt, range(first, last + 1)):
            ends = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            left, right = sorted(line.cursorToX(at)[0] for at in ends)  # type: ignore[index]
            area = QRectF(QPointF(left, line.y()), QPointF(right, line.y() + line.height()))
            pieces.append(area.adjusted(-_FRAME, 0, _FRAME, 0).translated(corner))
        return pieces

    def _place(self) -> None:
        if self.word or self._pieces:
            self._pieces, area = self._lines(self.word) if self.word else [], QRectF()
            for piece in self._pieces:
                area |= piece
            self.setGeometry(area.toAlignedRect().adjusted(-_FRAME, -_FRAME, _FRAME, _FRAME))
            self.setVisible(bool(self._pieces))
