"""A text that is shown as large as its room allows, upright or upside down."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from textnext_desktop.ui.text.document import utf16_length
from textnext_desktop.ui.widgets.look import GAP, colour

_SMALLEST_PIXELS = 12
# Of a longer text, the part that is being read shows, or else its end.
_MOST_CHARACTERS = 1500
_Wrap = QTextOption.WrapMode


class Display(QWidget):
    def __init__(self, name: str, *, is_caption: bool = False) -> None:
        """A caption is faint, stands at the left, and is no larger than its font."""
        super().__init__()
        self.text, self.word, self.is_upside_down = "", (0, 0), False
        self._is_caption = is_caption
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setContentsMargins(*((4, 0) if is_caption else (2 * GAP, GAP)) * 2)

    def show_text(self, text: str) -> None:
        self.text, self.word = text, (0, 0)
        self.setAccessibleDescription(text[-_MOST_CHARACTERS:])
        self.update()

    def mark(self, start: int, end: int) -> None:
        self.word = (start, end)
        self.update()

    def fitted(self) -> QTextLayout:
        """In the largest letters that need no word to be broken."""
        room, first = self.contentsRect(), self._first_shown()
        text = self.text[first : first + _MOST_CHARACTERS].replace("\n", " ")
        fits, most = 0, self.fontInfo().pixelSize() if self._is_caption else room.height()
        while max(fits, _SMALLEST_PIXELS - 1) < most:
            size = (max(fits, _SMALLEST_PIXELS - 1) + most + 1) // 2
            layout = self._laid_out(text, size, _Wrap.WordWrap)
            widths = (layout.lineAt(n).naturalTextWidth() for n in range(layout.lineCount()))
            if layout.boundingRect().height() <= room.height() and max(widths) <= room.width():
                fits = size
            else:
                most = size - 1
        return self._laid_out(text, fits or _SMALLEST_PIXELS, _Wrap.WrapAtWordBoundaryOrAnywhere)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, room = self.fitted(), QRectF(self.contentsRect())
        marked = QTextLayout.FormatRange()
        start, end = (max(place - self._first_shown(), 0) for place in self.word)
        marked.start = utf16_length(layout.text()[:start])
        marked.length = utf16_length(layout.text()[start:end])
        marked.format.setBackground(colour(self, "accent"))
        marked.format.setForeground(colour(self, "on_accent"))
        spare = room.height() - layout.boundingRect().height()
        top = spare / 2
        if spare < 0:
            line = layout.lineForTextPosition(marked.start)
            top = max(-line.y(), spare) if marked.length else 0 if self._is_caption else spare
        with QPainter(self) as painter:
            if self.is_upside_down:
                painter.translate(self.width(), self.height())
                painter.rotate(180)
            painter.setPen(colour(self, "muted" if self._is_caption else "text"))
            layout.draw(painter, QPointF(room.left(), room.top() + top), [marked])

    def _first_shown(self) -> int:
        last_page = max(len(self.text) - _MOST_CHARACTERS, 0)
        start, end = self.word
        return min(start - start % (_MOST_CHARACTERS // 2), last_page) if end else last_page

    def _laid_out(self, text: str, pixels: int, wrap: _Wrap) -> QTextLayout:
        font = QFont(self.font())
        font.setPixelSize(pixels)
        side = Qt.AlignmentFlag.AlignLeft if self._is_caption else Qt.AlignmentFlag.AlignHCenter
        layout, option, top = QTextLayout(text, font), QTextOption(side), 0.0
        option.setWrapMode(wrap)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.contentsRect().width())
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout
