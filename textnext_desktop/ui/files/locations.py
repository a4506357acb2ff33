"""Asking which file is meant, and remembering the recent ones."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.questions import ask_where_to_save, documents_folder, file_types

_MOST_RECENT = 8


def _file_types() -> str:
    return file_types(tr("Text files"), "*.txt *.md *.text")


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
        if self._needs_large_targets():
            # Imported late, to keep the start short.
            from textnext_desktop.ui.files.chooser import FileChooser

            chooser = FileChooser(self._window, folder, "", None)
            if chooser.run():
                return chooser.chosen
        name = QFileDialog.getOpenFileName(self._window, tr("Open"), str(folder), _file_types())[0]
        return Path(name) if name else None

    def ask_to_save(self, current: Path | None) -> Path | None:
        stem = tr("Untitled")
        names = (f"{stem}{f' {number}' * (number > 1)}.txt" for number in count(1))
        paths = map(self._last_folder().joinpath, names)
        proposal = current or next(path for path in paths if not path.exists())
        if self._needs_large_targets():
            from textnext_desktop.ui.files.chooser import FileChooser

            chooser = FileChooser(self._window, proposal.parent, proposal.name, self._keyboard())
            if chooser.run():
                return chooser.chosen
        return ask_where_to_save(self._window, tr("Save as"), proposal, _file_types())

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
