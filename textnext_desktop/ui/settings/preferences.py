"""The settings in force. A choice holds at once, even if it cannot be saved.

The pause is the exception: all windows share it, so learning runs only while the file says so.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from textnext_desktop.causes import cause_of
from textnext_desktop.message import joined
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui.translation import tr, translated


class Preferences(QObject):
    changed = Signal(Settings)
    failed = Signal(str)

    def __init__(self, file: SettingsFile, current: Settings) -> None:
        super().__init__()
        self.file, self.current = file, current
        self._problem, self._adopted = "", current
        self.is_first_start = file.is_new()

    def end_first_start(self) -> None:
        self.is_first_start = False
        self.change()

    def watch_pause(self, owner: QObject) -> None:
        """Follows what other windows choose, for as long as the owner lives."""
        with suppress(OSError):
            self.file.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        watcher = QFileSystemWatcher([str(self.file.folder)], owner)
        watcher.directoryChanged.connect(self._show_pause)

    def check_file(self) -> None:
        """Tells of damage, and shows a pause of which no news came."""
        self._stored()
        self._show_pause()

    def adopt_changes(self) -> None:
        """For a view that has no settings dialog, and follows another window's."""
        if (stored := self.file.peek()) != self._adopted:
            self._adopted, earlier, self.current = stored, self.current, stored
            if stored != earlier:
                self.changed.emit(stored)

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
            self.file.change(**changes)
        except OSError as error:
            message = tr(
                "Your settings cannot be kept for next time: {cause}.", cause=cause_of(error)
            )
            self.current = replace(self.current, learning=self.file.peek().learning)
            if self.file.has_unsaved_pause:
                message = joined(message, tr("Learning is paused in this window only."))
            elif not self.current.learning:
                message = joined(message, tr("Learning stays paused."))
            self.failed.emit(message)

    def _show_pause(self) -> None:
        # Another program may be half-way through writing the file, so this sets nothing aside.
        if (learning := self.file.peek().learning) != self.current.learning:
            self.current = replace(self.current, learning=learning)
            self.changed.emit(self.current)

    def _stored(self) -> Settings:
        settings, problem = self.file.read()
        if problem and problem != self._problem:
            self.failed.emit(translated(problem))
        self._problem = problem
        return settings
