"""The menu bar and the toolbar."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QToolBar, QToolButton

from textnext_desktop.ui.commands.actions import Actions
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


def fill_menu_bar(window: QMainWindow, actions: Actions, submenus: Mapping[str, Menu]) -> None:
    # Dwell and switches cannot reach the menu bar of macOS, or a global menu.
    window.menuBar().setNativeMenuBar(False)
    window.menuBar().setAccessibleName("Menus")
    for title, names in _MENUS.items():
        menu = Menu(window, title)
        window.menuBar().addMenu(menu)
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            else:
                menu.addAction(submenus[name].menuAction() if name in submenus else actions[name])


def add_toolbar(window: QMainWindow, actions: Actions) -> None:
    bar = QToolBar("Commands", window, movable=False)
    bar.toggleViewAction().setVisible(False)
    window.addToolBar(bar)
    for overflow in bar.findChildren(QToolButton):
        overflow.setAccessibleName("More commands")
    actions["speak"].setIconText("Speak")
    actions["misspelling"].setIconText("Spelling")
    actions["float"].setIconText("Float")
    for name in _TOOLBAR.split():
        if name == "|":
            bar.addSeparator()
        else:
            action = actions[name]
            action.setIconText(action.iconText().removesuffix("…"))
            bar.addAction(action)
            bar.widgetForAction(action).setFocusPolicy(Qt.FocusPolicy.TabFocus)
