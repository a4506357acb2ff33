"""Erase everything, as each open window hears of it."""

from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from textnext_desktop.storage.folders import erasure_stamp
from textnext_desktop.storage.privacy import last_erasure


class Erasure(QObject):
    happened_elsewhere = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamp = erasure_stamp()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self.look)
        with suppress(OSError):
            self._stamp.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._stamp.touch(mode=0o600, exist_ok=False)
        self._seen = last_erasure()
        if self._seen:
            self._watcher.addPath(str(self._stamp))

    def announce(self) -> None:
        with suppress(OSError):
            self._stamp.touch(mode=0o600)
        self._seen = last_erasure()

    def look(self) -> None:
        earlier, self._seen = self._seen, last_erasure()
        if self._seen not in (earlier, None):
            self.happened_elsewhere.emit()
