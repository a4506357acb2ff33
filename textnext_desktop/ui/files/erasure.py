"""Erase everything, as each open window hears of it."""

from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from textnext_desktop.storage.folders import erasure_stamp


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
        self._seen = self._stamped()
        if self._seen:
            self._watcher.addPath(str(self._stamp))

    def announce(self) -> None:
        with suppress(OSError):
            self._stamp.touch(mode=0o600)
        self._seen = self._stamped()

    def look(self) -> None:
        earlier, self._seen = self._seen, self._stamped()
        if self._seen not in (earlier, None):
            self.happened_elsewhere.emit()

    def _stamped(self) -> int | None:
        try:
            return self._stamp.stat().st_mtime_ns
        except OSError:
            return None
