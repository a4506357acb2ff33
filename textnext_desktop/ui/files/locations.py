"""Asking which file is meant, and remembering the recent ones."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from textnext_desktop.ui.files.chooser import FileChooser
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.questions import ask_where_to_save, documents_folder

_FILE_TYPES = "Text files (*.txt *.md *.text);;All files (*)"
_MOST_RECENT = 8


class Locations:
    def __init__(
        self,
        window: QWidget,
        preferences: Preferences,
        keyboard: Callable[[], KeyboardMaker | None],
    ) -> None:
        """`keyboard` gives nothing while the on-screen keyboard is hidden."""
        self._window, self._preferences, self._keyboard = window, preferences, keyboard

    def ask_to_open(self, current: Path | None) -> Path | None:
        folder = current.parent if current else self._last_folder()

        def by_system() -> Path | None:
            name = QFileDialog.getOpenFileName(self._window, "Open", str(folder), _FILE_TYPES)[0]
            return Path(name) if name else None

        if not self._needs_large_targets():
            return by_system()
        return self._choose(FileChooser(self._window, folder, "", None), by_system)

    def ask_to_save(self, current: Path | None) -> Path | None:
        names = (f"Untitled{f' {number}' * (number > 1)}.txt" for number in count(1))
        paths = map(self._last_folder().joinpath, names)
        proposal = current or next(path for path in paths if not path.exists())

        def by_system() -> Path | None:
            return ask_where_to_save(self._window, "Save as", proposal, _FILE_TYPES)

        if not self._needs_large_targets():
            return by_system()
        chooser = FileChooser(self._window, proposal.parent, proposal.name, self._keyboard())
        return self._choose(chooser, by_system)

    def recent(self) -> list[Path]:
        return list(map(Path, self._preferences.recent_files()))

    def note(self, path: Path) -> None:
        names = dict.fromkeys([str(path), *self._preferences.recent_files()])
        self._preferences.remember(recent_files=list(names)[:_MOST_RECENT])

    def forget_recent(self) -> None:
        self._preferences.remember(recent_files=[])

    def _last_folder(self) -> Path:
        folders = (path.parent for path in self.recent())
        return next(filter(os.path.isdir, folders), None) or documents_folder()

    def _needs_large_targets(self) -> bool:
        settings = self._preferences.current
        return settings.keyboard_shown or settings.dwell or bool(settings.switches)

    def _choose(self, chooser: FileChooser, by_system: Callable[[], Path | None]) -> Path | None:
        chooser.exec()
        chooser.deleteLater()
        return by_system() if chooser.wants_system_dialog else chooser.chosen
