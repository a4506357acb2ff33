"""Mouse buttons as switches. A click reaches us only while the pointer is on our window."""

import os

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from textnext_desktop.storage.settings import Settings

_Button = Qt.MouseButton
_COMMANDS = {
    "right": {_Button.RightButton: "switch_choose", _Button.MiddleButton: "switch_step"},
    "all": {
        _Button.LeftButton: "switch_choose",
        _Button.RightButton: "switch_step",
        _Button.MiddleButton: "switch_back",
    },
}
_PATIENCE_MS = 30_000


class MouseSwitches(QObject):
    clicked = Signal()
    stranded = Signal()
    """The window has moved, the pointer could not follow, and no click has come since."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.commands: dict[Qt.MouseButton, str] = {}
        self._surface: QWidget | None = None
        self._area = QRect()
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)
        self.clicked.connect(self._patience.stop)

    def follow(self, settings: Settings) -> None:
        self.commands = _COMMANDS.get(settings.mouse_switches, {}) if settings.switches else {}

    def keep_pointer_on(self, surface: QWidget) -> None:
        """Only when that is new or has moved, so that a helper can take the mouse elsewhere."""
        area = surface.geometry()
        if not self.commands or surface.windowType() == Qt.WindowType.Popup or area == self._area:
            return
        self._surface, self._area = surface, area
        if not area.contains(QCursor.pos()):
            QCursor.setPos(area.center())
        # Wayland neither tells where the pointer is nor lets it be moved.
        if os.environ.get("WAYLAND_DISPLAY"):
            self._patience.start()

    def _give_up(self) -> None:
        """A dialog would hold back every click on the window behind it."""
        if isinstance(self._surface, QDialog) and isValid(self._surface):
            self._surface.reject()
        elif self.commands:
            self.stranded.emit()
