"""The settings in force. A choice holds at once, even if it cannot be saved."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from textnext_desktop.storage.settings import Settings, SettingsFile


class Preferences(QObject):
    changed = Signal(Settings)
    failed = Signal(str)

    def __init__(self, file: SettingsFile, current: Settings) -> None:
        super().__init__()
        self._file, self.current = file, current

    def follow_pause(self) -> None:
        """A pause in another window holds here too. Resuming is each window's own choice."""
        if self.current.learning and not self._stored().learning:
            self.current = replace(self.current, learning=False)
            self.changed.emit(self.current)

    def recent_files(self) -> list[str]:
        """Other windows add to them, and erase them."""
        return self._stored().recent_files

    def change(self, **changes: Any) -> None:
        self.remember(**changes)
        self.changed.emit(self.current)

    def remember(self, **changes: Any) -> None:
        """For what nothing has to follow."""
        self.current = replace(self.current, **changes)
        self._stored()
        try:
            self._file.change(**changes)
        except OSError as error:
            self.failed.emit(f"Your settings cannot be kept for next time: {error.strerror}.")

    def _stored(self) -> Settings:
        settings, problem = self._file.read()
        if problem:
            self.failed.emit(problem)
        return settings
