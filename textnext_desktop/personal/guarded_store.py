"""The learned store, with its errors turned into messages and a damaged file set aside."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.storage.atomic import set_aside
from textnext_desktop.storage.folders import learned_store
from textnext_desktop.storage.privacy import erase_copies, make_folders_private
from textnext_desktop.storage.store import LearnedStore, NewerStoreError

T = TypeVar("T")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# These kinds of damage have no code of their own.
_SIGNS_OF_DAMAGE = ("no such table", "Could not decode", "unsupported file format")


Failure = Callable[[str], Message]


def _not_read(cause: str) -> Message:
    return Message("Your words cannot be read: {cause}.", cause=cause)


def _not_saved(cause: str) -> Message:
    return Message("Your words cannot be saved: {cause}.", cause=cause)


def _not_erased(cause: str) -> Message:
    return Message("Your words cannot be erased: {cause}.", cause=cause)


class GuardedStore:
    """A file that cannot be opened is left alone, and a store in memory stands in."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._problems: list[str] = []
        self._is_stand_in = False
        self._revision = -1
        if path == learned_store():
            make_folders_private()
        self._store = self._open()

    def close(self) -> None:
        self._store.close()

    def is_stored_at(self, path: Path) -> bool:
        return self._path is not None and path.resolve() == self._path.resolve()

    def take_problems(self) -> list[str]:
        problems, self._problems = list(dict.fromkeys(self._problems)), []
        return problems

    def has_news(self) -> bool:
        """True at first, and when another process has written since the last call."""
        revision = self.read(LearnedStore.revision) if self._path else 0
        if revision is None or revision == self._revision:
            return False
        self._revision = revision
        return True

    def read(self, action: Callable[[LearnedStore], T]) -> T | None:
        """None if it failed."""
        return self._attempt(action, _not_read)

    def write(
        self, change: Callable[[LearnedStore], object], failure: Failure = _not_saved
    ) -> bool:
        """Returns whether it succeeded."""
        return bool(self._attempt(lambda store: [change(store)], failure))

    def erase(self) -> bool:
        def erase_all(store: LearnedStore) -> None:
            try:
                store.erase()
                if self._path and self._is_stand_in:
                    # What cannot be opened cannot be emptied.
                    for ending in ("", "-journal", "-wal", "-shm"):
                        Path(f"{self._path}{ending}").unlink(missing_ok=True)
            finally:
                if self._path == learned_store():
                    erase_copies()

        return self.write(erase_all, _not_erased)

    def _attempt(self, action: Callable[[LearnedStore], T], failure: Failure) -> T | None:
        try:
            try:
                return action(self._store)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._store.close()
                self._store, self._revision = self._open(is_damaged=True), -1
                return action(self._store)
        except (sqlite3.Error, OSError) as error:
            self._problems.append(failure(_cause(error)))
            return None

    def _open(self, *, is_damaged: bool = False) -> LearnedStore:
        try:
            kept = None
            if is_damaged and self._path:
                with suppress(FileNotFoundError):
                    kept = set_aside(self._path)
                    self._problems.append(
                        Message(
                            "The file of learned words was damaged, and was set aside as {kept}.",
                            kept=kept,
                        )
                    )
            store = LearnedStore(self._path)
            if kept:
                store.rescue_spoken(kept)
            return store
        except NewerStoreError:
            cause: str = Message("a newer TextNext wrote it")
        except (sqlite3.Error, OSError) as error:
            if _is_damage(error) and not is_damaged:
                return self._open(is_damaged=True)
            cause = _cause(error)
        self._problems.append(
            Message(
                "{path} cannot be used: {cause}. What you teach now is not kept.",
                path=self._path,
                cause=cause,
            )
        )
        self._is_stand_in = True
        return LearnedStore(None)


def _is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE or str(error).startswith(_SIGNS_OF_DAMAGE)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: Exception) -> str:
    """The cause in plain words. SQLite's own message could quote what was stored."""
    if isinstance(error, OSError):
        return cause_of(error)
    causes = {
        sqlite3.SQLITE_FULL: Message("the disk is full"),
        sqlite3.SQLITE_IOERR: Message("the disk is full or failing"),
        sqlite3.SQLITE_READONLY: Message("the file or its disk is read-only"),
        sqlite3.SQLITE_CANTOPEN: Message("the file cannot be opened"),
        sqlite3.SQLITE_BUSY: Message("another program is holding the file"),
    }
    return causes.get(_code(error), Message("SQLite failed with code {code}", code=_code(error)))
