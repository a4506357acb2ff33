"""The row of commands."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QToolBar

from textnext_desktop.ui.look import GAP, TARGET_SIZE


class Toolbar(QToolBar):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__("Commands", window, movable=False)
        self.toggleViewAction().setVisible(False)
        window.addToolBar(self)

    def add(
        self, title: str, run: Callable[[], object], *keys: QKeySequence.StandardKey | str
    ) -> QAction:
        action = QAction(title, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{title} ({shortcut})")
        action.triggered.connect(lambda: run())
        # The window's copy keeps the shortcut working when a narrow toolbar hides the button.
        self.window().addAction(action)
        self.addAction(action)
        button = self.widgetForAction(action)
        width = button.fontMetrics().horizontalAdvance(title) + 4 * GAP
        button.setMinimumSize(max(width, TARGET_SIZE), TARGET_SIZE)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return action

    def below(self, action: QAction) -> QPoint:
        button = self.widgetForAction(action)
        return button.mapToGlobal(button.rect().bottomLeft())
