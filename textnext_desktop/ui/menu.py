"""A pop-up menu with rows large enough to hit. It is made for one showing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from textnext_desktop.ui.look import GAP, TARGET_SIZE


class Menu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        padding = (TARGET_SIZE - self.fontMetrics().height()) // 2 + 1
        self.setStyleSheet(
            f"QMenu::item {{ padding: {padding}px {3 * GAP}px }}"
            "QMenu::item:selected { background: palette(highlight) }"
            "QMenu::item:selected { color: palette(highlighted-text) }"
        )

    def add(self, title: str, run: Callable[[], object], *, checked: bool | None = None) -> None:
        # A single & would underline the next letter.
        action = self.addAction(title.replace("&", "&&"))
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda: run())
