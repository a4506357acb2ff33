"""A lock that the system lets go of when its process ends, however that happens."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from textnext_desktop.message import Message


class Lock:
    """An open SQLite transaction: it locks alike on every system, and within one process too."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self._path, self._database = path, database

    @classmethod
    def take(cls, path: Path) -> "Lock | None":
        """The lock, or None if another holds it. Raises OSError."""
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            database = sqlite3.connect(
                path, timeout=0, isolation_level=None, check_same_thread=False
            )
            try:
                database.execute("PRAGMA journal_mode = OFF")
                database.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error:
                database.close()
                raise
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return None
            raise OSError(0, Message("Its folder cannot be written"), str(path)) from None
        return cls(path, database)

    def release(self) -> None:
        self._database.close()

    def remove(self) -> None:
        self.release()
        with suppress(OSError):
            self._path.unlink()
