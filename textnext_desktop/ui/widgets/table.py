"""A list of two columns, with rows large enough to hit."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from textnext_desktop.ui.widgets.look import (
    GAP,
    TARGET_SIZE,
    colour,
    name_scrolling_area,
    scaled_font,
)


class Table(QTreeWidget):
    def __init__(self, name: str, when_empty: str) -> None:
        super().__init__()
        self._when_empty = when_empty
        name_scrolling_area(self, name)
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(2 * GAP)
        self.setFont(scaled_font(self.font(), 1.1))
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    @property
    def chosen(self) -> list[str]:
        return [item.text(0) for item in self.selectedItems()]

    def show_rows(self, rows: Iterable[tuple[str, str]]) -> None:
        """Replace the rows, keeping the selection and the scroll position."""
        chosen, place = self.chosen, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        for row in rows:
            item = QTreeWidgetItem(self, list(row))
            item.setSizeHint(0, QSize(0, TARGET_SIZE))
            item.setSelected(row[0] in chosen)
        self.blockSignals(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore it on an unselected row: the first click may have changed the list."""
        if self.itemAt(event.position().toPoint()) in self.selectedItems():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter acts on the row, and not on the dialog's default button as well."""
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.topLevelItemCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour(self, "muted"))
                area = self.viewport().rect()
                manner = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(GAP, 0, -GAP, 0), manner, self._when_empty)
