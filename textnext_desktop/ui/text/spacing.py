"""Room between letters, and between lines."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QTextBlock, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout


def with_letter_spacing(font: QFont, percent: int) -> QFont:
    """Each gap grows by that share of a letter's width, and words move further apart still."""
    spaced, gap = QFont(font), QFontMetricsF(font).horizontalAdvance("n") * percent / 100
    spaced.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, gap)
    spaced.setWordSpacing(gap)
    return spaced


class SpacedLayout(QPlainTextDocumentLayout):
    """Qt's plain-text layout ignores line heights, and its rich one is slow."""

    def __init__(self, document: QTextDocument, gap: float) -> None:
        super().__init__(document)
        self._gap = gap

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        """Qt asks for this before it paints or searches a paragraph."""
        area = super().blockBoundingRect(block)
        if not block.isValid():
            return area
        layout = block.layout()
        count = layout.lineCount()
        if count > 1 and layout.lineAt(1).y() < layout.lineAt(0).height() + self._gap / 2:
            for number in range(1, count):
                line = layout.lineAt(number)
                line.setPosition(line.position() + QPointF(0, number * self._gap))
            area = super().blockBoundingRect(block)
        return area.adjusted(0, 0, 0, self._gap)
