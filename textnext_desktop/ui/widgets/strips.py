"""The strips above the text. They never stack: only the most urgent one shows."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, colour


class Strip(QWidget):
    def __init__(self, name: str, ground: str = "offer") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._ground = ground

    def lay_out(self, lines: Sequence[QWidget], *controls: QWidget) -> None:
        text = column(None, *lines, None)
        text.setSpacing(0)
        layout = row(text, *controls)
        layout.setStretchFactor(text, 1)
        layout.setSpacing(GAP)
        layout.setContentsMargins(2 * GAP + 4, GAP // 2, 2 * GAP, GAP // 2)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self, self._ground))


class Strips(QWidget):
    """Each strip shows and hides itself as if it were alone, and waits here for its turn."""

    def __init__(self, *strips: QWidget) -> None:
        """The most urgent comes first."""
        super().__init__()
        self._holders = {strip: QWidget() for strip in strips}
        self._allowed: Sequence[QWidget] = strips
        self.setLayout(layout := column(*self._holders.values()))
        layout.setContentsMargins(0, 0, 0, 0)
        for strip, holder in self._holders.items():
            holder.setLayout(inner := column(strip))
            inner.setContentsMargins(0, 0, 0, 0)
            strip.installEventFilter(self)
        self._show_first()

    def allow(self, *strips: QWidget) -> None:
        """From now on only these have a turn, in this order."""
        self._allowed = strips
        self._show_first()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._show_first()
        return False

    def _show_first(self) -> None:
        first = next(filter(_wants_to_show, self._allowed), None)
        for strip, holder in self._holders.items():
            if strip is not first:
                holder.hide()
        if first:
            self._holders[first].show()


def _wants_to_show(strip: QWidget) -> bool:
    """Qt also calls one hidden that has only not been shown yet."""
    is_explicit = strip.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
    return not (is_explicit and strip.isHidden())
