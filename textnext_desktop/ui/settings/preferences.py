"""The settings in force. A choice holds at once, even if it cannot be saved.

The pause is the exception: all windows share it, so learning runs only while the file says so.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from textnext_desktop.storage.settings import Settings, SettingsFile


class Preferences(QObject):
    changed = Signal(Settings)
    failed = Signal(str)

    def __init__(self, file: SettingsFile, current: Settings) -> None:
        super().__init__()
        self._file, self.current = file, current
        self._is_pause_unsaved = False
        self._problem = ""

    def watch_pause(self, owner: QObject) -> None:
        """Follows what other windows choose, for as long as the owner lives."""
        with suppress(OSError):
            self._file.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        watcher = QFileSystemWatcher([str(self._file.folder)], owner)
        watcher.directoryChanged.connect(self._show_pause)

    def is_learning(self) -> bool:
        """By the file as it is now: the news of a pause can come late, or never."""
        self._follow_pause(self._stored())
        return self.current.learning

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
        if self._is_pause_unsaved:
            changes.setdefault("learning", False)
        self._is_pause_unsaved = False
        try:
            self._file.change(**changes)
        except OSError as error:
            message = f"Your settings cannot be kept for next time: {error.strerror}."
            if not self._file.peek().learning:
                self.current = replace(self.current, learning=False)
                message += " Learning stays paused."
            elif changes.get("learning") is False:
                self._is_pause_unsaved = True
                message += " Learning is paused in this window only."
            self.failed.emit(message)

    def _show_pause(self) -> None:
        # Another program may be half-way through writing the file, so this sets nothing aside.
        self._follow_pause(self._file.peek())

    def _follow_pause(self, stored: Settings) -> None:
        learning = stored.learning and not self._is_pause_unsaved
        if learning != self.current.learning:
            self.current = replace(self.current, learning=learning)
            self.changed.emit(self.current)

    def _stored(self) -> Settings:
        settings, problem = self._file.read()
        if problem and problem != self._problem:
            self.failed.emit(problem)
        self._problem = problem
        return settings
