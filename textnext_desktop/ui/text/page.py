"""How the text is shown, and what the mouse does to it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QDropEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QPlainTextDocumentLayout, QPlainTextEdit

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.text.document import PARAGRAPH_BREAK, Document
from textnext_desktop.ui.text.spacing import SpacedLayout, with_letter_spacing
from textnext_desktop.ui.text.tint import tint_page
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import name_scrolling_area, writing_font

_WHEEL_NOTCH = 120


class Page(QPlainTextEdit):
    files_dropped = Signal(list)
    refused = Signal(str)
    zoomed = Signal(int)
    menu_wanted = Signal(QPoint)
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        name_scrolling_area(self, tr("Text"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self.view_changed)
        self.setCursorWidth(2)
        self._line_gap = 0
        self._wheel_turn = 0
        self._tint = "none"
        self.text_document = Document("", self)

    def follow(self, settings: Settings) -> None:
        if settings.page_tint != self._tint:
            self._tint = settings.page_tint
            tint_page(self, self._tint)
        earlier = (self.font(), self._line_gap)
        self.setFont(with_letter_spacing(writing_font(settings), settings.letter_spacing))
        self._line_gap = self.fontMetrics().height() * (settings.line_spacing - 100) // 100
        if earlier != (self.font(), self._line_gap):
            cursor = self.textCursor()
            self.setDocument(Document("", self))
            stand_in = self.document()
            self.show_document(self.text_document)
            stand_in.deleteLater()
            self.setTextCursor(cursor)
            self.view_changed.emit()

    def show_document(self, document: Document) -> None:
        self.text_document = document
        document.setDefaultFont(self.font())
        # A layout written in Python slows every paint, so it is used only where it is needed.
        document.use_layout(
            SpacedLayout(document, self._line_gap)
            if self._line_gap
            else QPlainTextDocumentLayout(document)
        )
        self.setDocument(document)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance("0000"))

    def bring_into_view(self, position: int) -> None:
        """Its line goes to the top, unless all of that shows. The caret stays."""
        area = self.cursorRect(self.text_document.selection(position, position))
        if area.top() < 0 or area.bottom() >= self.viewport().height():
            block = self.text_document.findBlock(position)
            line = block.layout().lineForTextPosition(position - block.position())
            self.verticalScrollBar().setValue(block.firstLineNumber() + line.lineNumber())

    def on_a_line(self, place: QPoint) -> QPoint:
        """Qt takes a place between two lines for the upper one's end."""
        line = self.cursorRect(self.cursorForPosition(place - QPoint(0, self._line_gap // 2)))
        if not self._line_gap or line.top() <= place.y() <= line.bottom():
            return place
        below = self.cursorRect(self.cursorForPosition(place + QPoint(0, self._line_gap // 2 + 1)))
        nearest = min(line, below, key=lambda area: abs(area.center().y() - place.y()))
        is_past_the_end = place.y() > nearest.bottom() + self._line_gap
        return place if is_past_the_end else QPoint(place.x(), nearest.center().y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(self._snapped(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._snapped(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._snapped(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(self._snapped(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        clicked, chosen = self.cursorForPosition(self.on_a_line(event.pos())), self.textCursor()
        is_inside = chosen.selectionStart() <= clicked.position() <= chosen.selectionEnd()
        if event.reason() == QContextMenuEvent.Reason.Mouse and not is_inside:
            self.setTextCursor(clicked)
        self.menu_wanted.emit(event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel_turn += event.angleDelta().y()
        if notches := int(self._wheel_turn / _WHEEL_NOTCH):
            self._wheel_turn = 0
            self.zoomed.emit(notches)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            # The theme may have changed with the system's. Qt is still restyling.
            QTimer.singleShot(0, self, lambda: tint_page(self, self._tint))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view_changed.emit()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def dropEvent(self, event: QDropEvent) -> None:
        data, target = event.mimeData(), self.cursorForPosition(event.position().toPoint())
        if paths := dropped_files(data):
            self.files_dropped.emit(paths)
        elif problem := self.text_document.problem_with(target, data.text()):
            self.refused.emit(tr("That was not dropped in: {cause}.", cause=problem))
        else:
            super().dropEvent(event)
            return
        # Qt must end its drag all the same, and the source must keep what it offered.
        nothing = QMimeData()
        copy = Qt.DropAction.CopyAction
        super().dropEvent(
            QDropEvent(event.position(), copy, nothing, event.buttons(), event.modifiers())
        )
        event.setDropAction(copy)
        event.accept()

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own would turn no-break spaces into spaces.
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace(PARAGRAPH_BREAK, "\n"))
        return data

    def _snapped(self, event: QMouseEvent) -> QMouseEvent:
        if not self._line_gap:
            return event
        place = QPointF(self.on_a_line(event.position().toPoint()))
        buttons = (event.button(), event.buttons(), event.modifiers())
        return QMouseEvent(event.type(), place, event.globalPosition(), *buttons)


def dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
