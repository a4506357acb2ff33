"""The SQLite file of what was learned in each language, and of the snippets, which all share."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from textnext_desktop.storage.language_index import (
    DEFAULT_LANGUAGE,
    FORMAT_VERSION,
    UNASSIGNED,
    LanguageIndex,
)
from textnext_desktop.storage.learned import LanguageContents, LanguageTables

T = TypeVar("T")
_BUSY_SECONDS = 30


class NewerStoreError(Exception):
    """A later release wrote the store, so this one must leave it alone."""


@dataclass(frozen=True)
class Contents:
    languages: dict[str, LanguageContents]
    """By code."""
    snippets: dict[str, str]


class LearnedStore:
    """Each change is one transaction that adds to what is there, so processes can share a store.

    Its methods raise sqlite3.Error and OSError.
    """

    def __init__(self, path: Path | None) -> None:
        """With no path, it is held in memory."""
        if path and not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
        self._database = sqlite3.connect(
            path or ":memory:", timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._index = LanguageIndex(self._database)
        self._last_read: dict[str, LanguageTables] = {}
        self.borrowers = {DEFAULT_LANGUAGE}
        """In this process, they use the unassigned words while they have none of their own."""
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def revision(self) -> int:
        """A number that changes when another process writes."""
        return int(self._database.execute("PRAGMA data_version").fetchone()[0])

    def languages(self) -> dict[str, LanguageTables]:
        """By code, to read from."""
        return self._index.languages()

    def language(self, code: str) -> LanguageTables:
        """To read from."""
        self._last_read[code] = self._find(code) or LanguageTables(self._database, None)
        return self._last_read[code]

    def followers(self, code: str, context: str) -> list[tuple[str, float]]:
        """It runs at every key, so it does not look the language's tables up again."""
        return (self._last_read.get(code) or self.language(code)).followers(context)

    def snippets(self) -> dict[str, str]:
        return dict(self._database.execute("SELECT * FROM snippets"))

    def contents(self) -> Contents:
        self._database.execute("BEGIN")
        with self._database:
            languages = sorted(self.languages().items())
            filled = {code: each.contents() for code, each in languages if not each.is_empty()}
            return Contents(filled, self.snippets())

    def change(self, code: str, change: Callable[[LanguageTables], T], *, wipe: bool = False) -> T:
        """With `wipe`, what it deletes also leaves the bytes of the file."""
        with self._transaction(wipe=wipe):
            return change(self._writable(code))

    def change_all(self, change: Callable[[LanguageTables], None]) -> None:
        """What it deletes from each language also leaves the bytes of the file."""
        with self._transaction(wipe=True):
            for tables in self.languages().values():
                change(tables)

    def merge(self, contents: Contents) -> None:
        """Import, keeping the larger counts. A snippet whose trigger is taken gets a number."""
        with self._transaction() as database:
            for code, language in contents.languages.items():
                self._writable(code).merge(language)
            snippets = self.snippets()
            for trigger, text in contents.snippets.items():
                free, number = trigger, 1
                while snippets.setdefault(free, text) != text:
                    number += 1
                    free = f"{trigger}{number}"
            database.executemany("INSERT OR IGNORE INTO snippets VALUES (?, ?)", snippets.items())

    def replace_snippet(self, old_trigger: str, new: tuple[str, str] | None) -> None:
        with self._transaction() as database:
            database.execute("DELETE FROM snippets WHERE trigger = ?", [old_trigger])
            if new:
                database.execute("INSERT OR REPLACE INTO snippets VALUES (?, ?)", new)

    def earlier_model(self, named_now: str) -> str | None:
        """What the settings named when the unassigned words were found, if there are such words.

        The first call notes it, since the writer may choose another before they are assigned.
        """
        if UNASSIGNED in self.languages() and self._index.earlier_model() is None:
            # A store that cannot be written is still read, and the first change tells why.
            with suppress(sqlite3.OperationalError), self._transaction():
                self._index.note_earlier_model(named_now)
        if UNASSIGNED not in self.languages():
            return None
        return named_now if (noted := self._index.earlier_model()) is None else noted

    def assign(self, code: str) -> None:
        """Gives the unassigned words to this language; if that cannot be written, lends them."""
        self.borrowers = {code}
        with suppress(sqlite3.OperationalError), self._transaction():
            self._index.assign(code)

    def rescue_spoken(self, damaged: Path) -> None:
        """Copies the quick phrases and the sentences, each if its own pages are still whole."""
        address = f"{damaged.resolve().as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            # With this, SQLite reads what there is of a file that was cut short.
            database.execute("PRAGMA writable_schema = ON")
            for code, old in LanguageIndex(database).languages().items():
                with suppress(sqlite3.Error), self._transaction():
                    if (groups := old.spoken.phrase_groups()) is not None:
                        self._writable(code).spoken.merge([], groups)
                with suppress(sqlite3.Error, TypeError, AttributeError), self._transaction():
                    if sentences := old.spoken.sentences():
                        self._writable(code).spoken.merge(sentences, None)

    def erase(self) -> None:
        with self._transaction(wipe=True) as database:
            for tables in self.languages().values():
                tables.erase()
            self._index.assign(None)
            database.execute("DELETE FROM snippets")

    def _prepare(self) -> None:
        # Deleted rows are overwritten, and nothing spills into the temporary folder. The usual
        # rollback journal stays, since a write-ahead log would keep forgotten words.
        self._database.execute("PRAGMA secure_delete = ON")
        self._database.execute("PRAGMA temp_store = MEMORY")
        self._database.execute("PRAGMA fullfsync = ON")  # for a power cut on macOS
        if not self._index.version():
            with self._transaction():
                pass
        if self._index.version() > FORMAT_VERSION:
            raise NewerStoreError

    def _find(self, code: str) -> LanguageTables | None:
        languages = self.languages()
        return languages.get(code, languages.get(UNASSIGNED) if code in self.borrowers else None)

    def _writable(self, code: str) -> LanguageTables:
        # The default language stood in for every other, so writing in it proves nothing.
        if code != DEFAULT_LANGUAGE and code in self.borrowers and code not in self.languages():
            self._index.assign(code)
        return self._find(code) or self._index.add(code)

    @contextmanager
    def _transaction(self, *, wipe: bool = False) -> Iterator[sqlite3.Connection]:
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            self._index.upgrade()
            yield self._database
        if wipe:
            # Moved rows leave copies that secure_delete misses, so the file is rebuilt.
            self._database.execute("VACUUM")
            # A database browser may have turned a write-ahead log on.
            self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
