"""The commands as Qt actions."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.commands.catalogue import MENU_COMMANDS, plain_title
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.translation import translated


class Actions(dict[str, QAction]):
    def __init__(self, window: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        for name, command in MENU_COMMANDS.items():
            action = self[name] = QAction(translated(command.title), window)
            action.setObjectName(name)
            action.setAutoRepeat(name in ("undo", "redo", "zoom_in", "zoom_out"))
            action.triggered.connect(lambda *_, run=handlers[name]: run())
            window.addAction(action)
        self["keyboard"].setCheckable(True)
        self["pause"].setCheckable(True)

    def follow(self, settings: Settings) -> None:
        hotkeys = Hotkeys(settings.hotkeys)
        for name, action in self.items():
            action.setShortcuts(hotkeys.keys(name))
            # A tooltip would read a key such as Ctrl+< as markup.
            key = hotkeys.label(name).replace("<", "‹")
            action.setToolTip(f"{plain_title(name)} ({key})" if key else plain_title(name))
        self["keyboard"].setChecked(settings.keyboard_shown)
        self["pause"].setChecked(not settings.learning)
