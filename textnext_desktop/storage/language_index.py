"""Which tables of the learned store are whose, and the upgrade from formats 1 and 2."""

import sqlite3

from textnext_desktop.storage.learned import LanguageTables

FORMAT_VERSION = 3
DEFAULT_LANGUAGE = "en"
UNASSIGNED = "?"
"""The code of what formats 1 and 2 stored, until its language is known."""
_SNIPPETS = "CREATE TABLE snippets (trigger TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID"
# A row's id names its tables. None is ever dropped or renamed, as other processes are reading.
_LANGUAGES = "CREATE TABLE languages (id INTEGER PRIMARY KEY, code TEXT, earlier_model TEXT)"
_FORMAT_1_TABLES = ("forms", "sequences", "hidden", "ageing")
_FORMAT_2_TABLES = (*_FORMAT_1_TABLES, "sentences", "quick_phrases")


class LanguageIndex:
    """It reads every format. The methods that write run in a transaction, after `upgrade`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def version(self) -> int:
        return int(self._database.execute("PRAGMA user_version").fetchall()[0][0])

    def languages(self) -> dict[str, LanguageTables]:
        """By code."""
        if (version := self.version()) < FORMAT_VERSION:
            return {UNASSIGNED: LanguageTables(self._database, "", has_spoken=version > 1)}
        rows = self._database.execute("SELECT code, id FROM languages WHERE code NOT NULL")
        return {code: self._tables(number) for code, number in rows}

    def earlier_model(self) -> str | None:
        """What the settings named when the unassigned words were found. None if not yet noted."""
        if self.version() < FORMAT_VERSION:
            return None
        query = "SELECT max(earlier_model) FROM languages WHERE code = ?"
        model: bytes | None = self._database.execute(query, [UNASSIGNED]).fetchall()[0][0]
        return None if model is None else model.decode(errors="surrogatepass")

    def note_earlier_model(self, model: str) -> None:
        # As bytes, since a path need not be valid Unicode.
        self._database.execute(
            "UPDATE languages SET earlier_model = ? WHERE code = ? AND earlier_model IS NULL",
            [model.encode(errors="surrogatepass"), UNASSIGNED],
        )

    def add(self, code: str) -> LanguageTables:
        row = self._database.execute("INSERT INTO languages (code) VALUES (?)", [code])
        tables = self._tables(row.lastrowid)
        tables.create()
        return tables

    def assign(self, code: str | None) -> None:
        """Gives the unassigned words to this language. With none, there must be no such words."""
        languages = self.languages()
        if UNASSIGNED in languages and code is not None and code in languages:
            languages[code].merge(languages[UNASSIGNED].contents())
            languages[UNASSIGNED].erase()
            code = None
        statement = "UPDATE languages SET code = ?, earlier_model = NULL WHERE code = ?"
        self._database.execute(statement, [code, UNASSIGNED])

    def upgrade(self) -> None:
        """No row is copied, so it takes as long for a large store as for a small one."""
        if (version := self.version()) >= FORMAT_VERSION:
            return
        if not version:
            self._database.execute(_SNIPPETS)
        self._database.execute(_LANGUAGES)
        self._database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        if version:
            self._take_over_tables(version)

    def _take_over_tables(self, version: int) -> None:
        execute, tables = self._database.execute, self._tables(0)
        execute("INSERT INTO languages (id, code) VALUES (0, ?)", [UNASSIGNED])
        for name in _FORMAT_1_TABLES if version == 1 else _FORMAT_2_TABLES:
            execute(f"ALTER TABLE {name} RENAME TO {name}_0")
        if version == 1:
            tables.spoken.create()
        # An older release that is still running takes a missing table for damage, and would set
        # the store aside. It can read a view, and cannot write to one.
        for name in _FORMAT_2_TABLES:
            execute(f"CREATE VIEW {name} AS SELECT * FROM {name}_0")
        if tables.is_empty():
            self.assign(None)

    def _tables(self, number: int | None) -> LanguageTables:
        return LanguageTables(self._database, f"_{number}")
