"""The settings in force. A choice holds at once, even if it cannot be saved."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from textnext_desktop.storage.settings import SettingsFile


class Preferences(QObject):
    failed = Signal(str)

    def __init__(self, file: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file = file
        self.current = file.read()[0]

    def follow_pause(self) -> None:
        """A pause in another window holds here too. Resuming is each window's own choice."""
        if self.current.learning and not self._file.read()[0].learning:
            self.current = replace(self.current, learning=False)

    def change(self, **changes: Any) -> None:
        self.current = replace(self.current, **changes)
        try:
            self._file.change(**changes)
        except OSError as error:
            self.failed.emit(f"That choice cannot be kept for next time: {error.strerror}.")
