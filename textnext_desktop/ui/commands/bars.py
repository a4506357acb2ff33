"""The menu bar and the toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics
from PySide6.QtWidgets import QMainWindow, QToolBar, QToolButton

from textnext_desktop.message import Message
from textnext_desktop.ui.commands.actions import Actions
from textnext_desktop.ui.commands.catalogue import MENUS, plain_title
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.icons import icon
from textnext_desktop.ui.widgets.look import TARGET_SIZE
from textnext_desktop.ui.widgets.menu import Menu

_TOOLBAR = (
    "new open save | undo redo | copy_all speak misspelling | keyboard float talk words settings"
)
_SHORT_TITLES = {
    "save": Message("Save", "On the toolbar"),
    "undo": Message("Undo", "On a key or the toolbar"),
    "redo": Message("Redo", "On the toolbar"),
    "copy_all": Message("Copy all", "On the toolbar"),
    "speak": Message("Speak"),
    "misspelling": Message("Spelling", "On the toolbar"),
    "float": Message("Float"),
    "settings": Message("Settings"),
}
_ICONS = {"misspelling": "spelling"}
_ANY_HEIGHT = (1 << 24) - 1
# As in the style sheet.
_PADDING, _SEPARATOR = 10, 7


class Bars:
    def __init__(self, window: QMainWindow, actions: Actions, submenus: Mapping[str, Menu]) -> None:
        self._menu_bar = window.menuBar()
        # Dwell and switches cannot reach the menu bar of macOS, or a global menu.
        self._menu_bar.setNativeMenuBar(False)
        self._menu_bar.setAccessibleName(tr("Menus"))
        self.toolbar = QToolBar(tr("Commands"), window, movable=False)
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self.toolbar)
        for overflow in self.toolbar.findChildren(QToolButton):
            overflow.setAccessibleName(tr("More commands"))
        all_menus = Menu(window, tr("Menus"))
        for title, names in MENUS.items():
            menu = Menu(window, translated(title))
            self._menu_bar.addMenu(menu)
            all_menus.addMenu(menu)
            for name in names.split():
                if name == "|":
                    menu.addSeparator()
                else:
                    menu.addAction(
                        submenus[name].menuAction() if name in submenus else actions[name]
                    )
        self._folded = QAction(tr("Menu"), window)
        all_menus.open_from(self._add_button(self._folded, "menu"))
        for name in _TOOLBAR.split():
            if name == "|":
                self.toolbar.addSeparator()
            else:
                action = actions[name]
                action.setIconText(translated(_SHORT_TITLES.get(name, plain_title(name))))
                self._add_button(action, _ICONS.get(name, name))

    def fold_menus(self, is_folded: bool) -> None:
        """Into one button of the toolbar. The menu bar is only flattened, so Alt+F still works."""
        self._folded.setVisible(is_folded)
        self._menu_bar.setMaximumHeight(0 if is_folded else _ANY_HEIGHT)

    def toolbar_width(self, font: QFont) -> int:
        """The least at which no title is cut, with the button for the folded menus."""
        width_of = QFontMetrics(font).horizontalAdvance
        return sum(
            _SEPARATOR
            if action.isSeparator()
            else max(width_of(action.iconText()) + _PADDING, TARGET_SIZE)
            for action in self.toolbar.actions()
        )

    def _add_button(self, action: QAction, picture: str) -> QToolButton:
        action.setIcon(icon(picture, when_checked="accent"))
        action.setIconVisibleInMenu(False)
        self.toolbar.addAction(action)
        button = self.toolbar.widgetForAction(action)
        assert isinstance(button, QToolButton)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button
