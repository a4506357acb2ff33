"""Pop-up menus whose titles are plain text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from textnext_desktop.ui.translation import tr


class Menu(QMenu):
    def __init__(self, parent: QWidget, title: str = "") -> None:
        """With no title, it is made for one showing."""
        super().__init__(title, parent)
        self.setAccessibleName(title.replace("&", "") or tr("Choices"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not title)

    def add(self, title: str, run: Callable[[], object], *, checked: bool | None = None) -> None:
        # A single & would underline the next letter, and a tab begin a shortcut.
        action = self.addAction(title.replace("&", "&&").replace("\t", " "))
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda: run())

    def fill_when_shown(self, fill: Callable[["Menu"], None]) -> "Menu":
        self.aboutToShow.connect(self.clear)
        self.aboutToShow.connect(lambda: fill(self))
        return self

    def open_from(self, button: QAbstractButton) -> None:
        button.clicked.connect(lambda: self.show_under(button))

    def show_under(self, button: QWidget) -> None:
        self.popup(button.mapToGlobal(button.rect().bottomLeft()))
