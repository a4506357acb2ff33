"""The menu bar and the toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QToolBar, QToolButton

from textnext_desktop.ui.commands.actions import Actions
from textnext_desktop.ui.widgets.icons import icon
from textnext_desktop.ui.widgets.menu import Menu

# Each is short enough for one column on a screen that is 600 pixels high.
_MENUS = {
    "&File": "new new_window open recent encoding | save save_as | print | quit",
    "&Edit": "undo redo | cut copy paste | select_all copy_all",
    "&Search": "find find_next find_previous replace | misspelling",
    "&View": "zoom_in zoom_out zoom_reset | keyboard float talk",
    "S&peech": "speak speak_all speak_suggestions | stop_speaking",
    "&Tools": "words pause models | settings",
    "&Help": "keys log about",
}
_TOOLBAR = (
    "new open save | undo redo | copy_all speak misspelling | keyboard float talk words settings"
)
_SHORT_TITLES = {"speak": "Speak", "misspelling": "Spelling", "float": "Float"}
_ICONS = {"misspelling": "spelling"}
_ANY_HEIGHT = (1 << 24) - 1


class Bars:
    def __init__(self, window: QMainWindow, actions: Actions, submenus: Mapping[str, Menu]) -> None:
        self._menu_bar = window.menuBar()
        # Dwell and switches cannot reach the menu bar of macOS, or a global menu.
        self._menu_bar.setNativeMenuBar(False)
        self._menu_bar.setAccessibleName("Menus")
        self.toolbar = QToolBar("Commands", window, movable=False)
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.toolbar.toggleViewAction().setVisible(False)
        window.addToolBar(self.toolbar)
        for overflow in self.toolbar.findChildren(QToolButton):
            overflow.setAccessibleName("More commands")
        all_menus = Menu(window, "Menus")
        for title, names in _MENUS.items():
            menu = Menu(window, title)
            self._menu_bar.addMenu(menu)
            all_menus.addMenu(menu)
            for name in names.split():
                if name == "|":
                    menu.addSeparator()
                else:
                    menu.addAction(
                        submenus[name].menuAction() if name in submenus else actions[name]
                    )
        self._folded = QAction("Menu", window)
        all_menus.open_from(self._add_button(self._folded, "menu"))
        for name in _TOOLBAR.split():
            if name == "|":
                self.toolbar.addSeparator()
            else:
                action = actions[name]
                action.setIconText(_SHORT_TITLES.get(name, action.iconText().removesuffix("…")))
                self._add_button(action, _ICONS.get(name, name))

    def fold_menus(self, is_folded: bool) -> None:
        """Into one button of the toolbar. The menu bar is only flattened, so Alt+F still works."""
        self._folded.setVisible(is_folded)
        self._menu_bar.setMaximumHeight(0 if is_folded else _ANY_HEIGHT)

    def _add_button(self, action: QAction, picture: str) -> QToolButton:
        action.setIcon(icon(picture, when_checked="accent"))
        action.setIconVisibleInMenu(False)
        self.toolbar.addAction(action)
        button = self.toolbar.widgetForAction(action)
        assert isinstance(button, QToolButton)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button
