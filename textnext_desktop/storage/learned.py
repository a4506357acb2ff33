"""The SQLite store of what was learned. Of what was written, it holds only counts."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from textnext_desktop.storage.spoken import FORMAT_VERSION, PhraseGroups, SaidSentence, SpokenTables
from textnext_desktop.text.spelling import fold

MOST_FORMS = 50_000
MOST_SEQUENCES = 300_000
AGEING_WORDS = 20_000
"""After this many words, all counts shrink by `_AGEING`: they halve in about 130,000 words."""
_AGEING = 0.9
_MOST_FOLLOWERS = 64
_BUSY_SECONDS = 30
# Tables without row ids are kept in key order, so the file does not tell what came after what.
_SCHEMA = (
    """CREATE TABLE forms (word TEXT, form TEXT, uses REAL NOT NULL, votes REAL NOT NULL,
        added INTEGER NOT NULL, PRIMARY KEY (word, form)) WITHOUT ROWID""",
    """CREATE TABLE sequences (context TEXT, word TEXT, uses REAL NOT NULL,
        PRIMARY KEY (context, word)) WITHOUT ROWID""",
    "CREATE TABLE hidden (word TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE snippets (trigger TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID",
    "CREATE TABLE ageing (words_since INTEGER NOT NULL)",
    "INSERT INTO ageing VALUES (0)",
    "PRAGMA user_version = 1",  # until spoken.py adds its tables
)


class NewerStoreError(Exception):
    """A later release wrote the store, so this one must leave it alone."""


@dataclass(frozen=True)
class Tally:
    uses: Counter[str]
    """The count of each form: a word as it was written."""
    casing_votes: defaultdict[str, float]
    sequences: Counter[tuple[str, str]]
    """The count of each pair of context and word, both folded."""


FormRow = tuple[str, str, float, float, bool]
"""The word, the form, its uses, its casing votes, and whether it was added by hand."""


@dataclass(frozen=True)
class Contents:
    forms: list[FormRow]
    sequences: list[tuple[str, str, float]]
    hidden: list[str]
    snippets: dict[str, str]
    sentences: list[SaidSentence] = field(default_factory=list)
    phrase_groups: PhraseGroups | None = None
    """None if the user has not changed them."""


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
        self._spoken = SpokenTables(self._database)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def revision(self) -> int:
        """A number that changes when another process writes."""
        return self._number("PRAGMA data_version")

    def forms(self, word: str | None = None) -> list[FormRow]:
        if word is None:
            return self._database.execute("SELECT * FROM forms").fetchall()
        return self._database.execute("SELECT * FROM forms WHERE word = ?", [word]).fetchall()

    def followers(self, context: str) -> list[tuple[str, float]]:
        """The commonest words after the context, with their counts."""
        query = """SELECT word, uses FROM sequences WHERE context = ?
            ORDER BY uses DESC, word LIMIT ?"""
        return self._database.execute(query, [context, _MOST_FOLLOWERS]).fetchall()

    def hidden(self) -> list[str]:
        return [word for (word,) in self._database.execute("SELECT word FROM hidden")]

    def snippets(self) -> dict[str, str]:
        return dict(self._database.execute("SELECT * FROM snippets"))

    def sentences(self) -> list[SaidSentence]:
        return self._spoken.sentences()

    def phrase_groups(self) -> PhraseGroups | None:
        return self._spoken.phrase_groups()

    def contents(self) -> Contents:
        sequences = self._database.execute("SELECT * FROM sequences").fetchall()
        spoken = self.sentences(), self.phrase_groups()
        return Contents(self.forms(), sequences, self.hidden(), self.snippets(), *spoken)

    def add(self, tally: Tally) -> bool:
        """Add the counts. Returns whether that made all counts decay."""
        forms = [(fold(form), form, n, tally.casing_votes[form]) for form, n in tally.uses.items()]
        with self._transaction() as database:
            database.executemany(
                """INSERT INTO forms VALUES (?, ?, ?, ?, 0) ON CONFLICT (word, form) DO UPDATE
                SET uses = uses + excluded.uses, votes = votes + excluded.votes""",
                sorted(forms),
            )
            database.executemany(
                """INSERT INTO sequences VALUES (?, ?, ?) ON CONFLICT (context, word) DO UPDATE
                SET uses = uses + excluded.uses""",
                sorted((*key, uses) for key, uses in tally.sequences.items()),
            )
            database.execute(
                "UPDATE ageing SET words_since = words_since + ?", [tally.uses.total()]
            )
            is_due = self._number("SELECT words_since FROM ageing") >= AGEING_WORDS
            if is_due:
                self._age()
        return is_due

    def merge(self, contents: Contents) -> None:
        """Import, keeping the larger counts. A snippet whose trigger is taken gets a number."""
        with self._transaction() as database:
            database.executemany(
                """INSERT INTO forms VALUES (?, ?, ?, ?, ?) ON CONFLICT (word, form) DO UPDATE
                SET uses = max(uses, excluded.uses), votes = max(votes, excluded.votes),
                    added = max(added, excluded.added)""",
                contents.forms,
            )
            database.executemany(
                """INSERT INTO sequences VALUES (?, ?, ?) ON CONFLICT (context, word) DO UPDATE
                SET uses = max(uses, excluded.uses)""",
                contents.sequences,
            )
            database.executemany("INSERT OR IGNORE INTO hidden VALUES (?)", zip(contents.hidden))
            snippets = self.snippets()
            for trigger, text in contents.snippets.items():
                free, number = trigger, 1
                while snippets.setdefault(free, text) != text:
                    number += 1
                    free = f"{trigger}{number}"
            database.executemany("INSERT OR IGNORE INTO snippets VALUES (?, ?)", snippets.items())
            self._spoken.merge(contents.sentences, contents.phrase_groups)
            self._trim()

    def add_by_hand(self, form: str) -> None:
        with self._transaction() as database:
            database.execute("UPDATE forms SET added = 0 WHERE word = ?", [fold(form)])
            database.execute(
                """INSERT INTO forms VALUES (?, ?, 0, 0, 1) ON CONFLICT (word, form) DO UPDATE
                SET added = 1""",
                [fold(form), form],
            )
            database.execute("DELETE FROM hidden WHERE word = ?", [fold(form)])

    def forget(self, words: list[str]) -> None:
        with self._transaction() as database:
            for word in words:
                database.execute("DELETE FROM forms WHERE word = ?", [word])
                database.execute(
                    "DELETE FROM sequences WHERE word = ?1 OR instr(' ' || context || ' ', ?2)",
                    [word, f" {word} "],
                )
            self._spoken.forget_words(words)
        self._wipe()

    def set_hidden(self, word: str, is_hidden: bool) -> None:
        if is_hidden:
            self._database.execute("INSERT OR IGNORE INTO hidden VALUES (?)", [word])
        else:
            self._database.execute("DELETE FROM hidden WHERE word = ?", [word])

    def replace_snippet(self, old_trigger: str, new: tuple[str, str] | None) -> None:
        with self._transaction() as database:
            database.execute("DELETE FROM snippets WHERE trigger = ?", [old_trigger])
            if new:
                database.execute("INSERT OR REPLACE INTO snippets VALUES (?, ?)", new)

    def add_sentences(self, texts: list[str]) -> None:
        with self._transaction():
            self._spoken.add(texts)

    def forget_sentences(self, texts: list[str]) -> None:
        with self._transaction():
            self._spoken.forget(texts)
        self._wipe()

    def edit_phrase_groups(self, edit: Callable[[PhraseGroups | None], PhraseGroups]) -> None:
        """It is given what is stored just then, so two windows lose none of each other's edits."""
        with self._transaction():
            self._spoken.set_phrase_groups(edit(self.phrase_groups()))
        self._wipe()

    def rescue_spoken(self, damaged: Path) -> None:
        """Copies the quick phrases and the sentences, each if its own pages are still whole."""
        address = f"{damaged.resolve().as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            # With this, SQLite reads what there is of a file that was cut short.
            database.execute("PRAGMA writable_schema = ON")
            old = SpokenTables(database)
            with suppress(sqlite3.Error), self._transaction():
                self._spoken.merge([], old.phrase_groups())
            with suppress(sqlite3.Error, TypeError, AttributeError), self._transaction():
                self._spoken.merge(old.sentences(), None)

    def erase(self) -> None:
        with self._transaction() as database:
            self._spoken.erase()
            for table in ("forms", "sequences", "hidden", "snippets"):
                database.execute(f"DELETE FROM {table}")
            database.execute("UPDATE ageing SET words_since = 0")
        self._wipe()

    def _prepare(self) -> None:
        # Deleted rows are overwritten, and nothing spills into the temporary folder. The usual
        # rollback journal stays, since a write-ahead log would keep forgotten words.
        self._database.execute("PRAGMA secure_delete = ON")
        self._database.execute("PRAGMA temp_store = MEMORY")
        self._database.execute("PRAGMA fullfsync = ON")  # for a power cut on macOS
        if self._number("PRAGMA user_version") == 0:
            with self._transaction() as database:
                # Another process may have been quicker.
                for statement in _SCHEMA if self._number("PRAGMA user_version") == 0 else ():
                    database.execute(statement)
        if self._number("PRAGMA user_version") > FORMAT_VERSION:
            raise NewerStoreError

    def _age(self) -> None:
        self._database.execute("UPDATE ageing SET words_since = 0")
        self._database.execute("UPDATE forms SET uses = uses * ?1, votes = votes * ?1", [_AGEING])
        self._database.execute("UPDATE sequences SET uses = uses * ?", [_AGEING])
        self._trim()

    def _trim(self) -> None:
        self._database.execute(
            """DELETE FROM forms WHERE (word, form) IN (SELECT word, form FROM forms
            WHERE NOT added ORDER BY uses DESC LIMIT -1 OFFSET ?)""",
            [MOST_FORMS],
        )
        self._database.execute(
            """DELETE FROM sequences WHERE (context, word) IN (SELECT context, word FROM sequences
            ORDER BY uses DESC LIMIT -1 OFFSET ?)""",
            [MOST_SEQUENCES],
        )

    def _wipe(self) -> None:
        """Rebuild the file, since moved rows leave copies that secure_delete misses."""
        self._database.execute("VACUUM")
        # A database browser may have turned a write-ahead log on.
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _number(self, query: str) -> int:
        return int(self._database.execute(query).fetchone()[0])

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            yield self._database
