"""What was learned in one language, and its tables. Of what was written, they hold only counts."""

import json
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass

from textnext_desktop.storage.spoken import PhraseGroups, SaidSentence, SpokenTables
from textnext_desktop.storage.table_set import TableSet
from textnext_desktop.text.spelling import fold

MOST_FORMS = 50_000
MOST_SEQUENCES = 300_000
AGEING_WORDS = 20_000
"""After this many words, all counts shrink by `_AGEING`: they halve in about 130,000 words."""
_AGEING = 0.9
_MOST_FOLLOWERS = 64
_MOST_USED = 1000
_LIST = "(SELECT value FROM json_each(?))"
# Tables without row ids are kept in key order, so the file does not tell what came after what.
_SCHEMA = (
    """CREATE TABLE forms{} (word TEXT, form TEXT, uses REAL NOT NULL, votes REAL NOT NULL,
        added INTEGER NOT NULL, PRIMARY KEY (word, form)) WITHOUT ROWID""",
    """CREATE TABLE sequences{} (context TEXT, word TEXT, uses REAL NOT NULL,
        PRIMARY KEY (context, word)) WITHOUT ROWID""",
    "CREATE TABLE hidden{} (word TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE ageing{} (words_since INTEGER NOT NULL)",
    "INSERT INTO ageing{} VALUES (0)",
)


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
class LanguageContents:
    forms: list[FormRow]
    sequences: list[tuple[str, str, float]]
    hidden: list[str]
    sentences: list[SaidSentence]
    phrase_groups: PhraseGroups | None
    """None if the user has not changed them."""


class LanguageTables(TableSet):
    """The methods that write are called inside a transaction."""

    def __init__(
        self, database: sqlite3.Connection, suffix: str | None, *, has_spoken: bool = True
    ) -> None:
        super().__init__(database, suffix)
        self.spoken = SpokenTables(database, suffix if has_spoken else None)

    def create(self) -> None:
        for statement in _SCHEMA:
            self._run(statement)
        self.spoken.create()

    def is_empty(self) -> bool:
        has_words = self._run("SELECT 1 FROM forms{} UNION ALL SELECT 1 FROM hidden{} LIMIT 1")
        return not has_words and self.spoken.is_empty()

    def forms(self, words: list[str] | None = None) -> list[FormRow]:
        """Those of one word are adjacent."""
        if words is None:
            return self._run("SELECT * FROM forms{}")
        return self._run(f"SELECT * FROM forms{{}} WHERE word IN {_LIST}", json.dumps(words))

    def most_used_forms(self) -> list[FormRow]:
        return self._run("SELECT * FROM forms{} ORDER BY uses DESC LIMIT ?", _MOST_USED)

    def followers(self, context: str) -> list[tuple[str, float]]:
        """The commonest words after the context, with their counts."""
        query = """SELECT word, uses FROM sequences{} WHERE context = ?
            ORDER BY uses DESC, word LIMIT ?"""
        return self._run(query, context, _MOST_FOLLOWERS)

    def hidden(self) -> list[str]:
        return [word for (word,) in self._run("SELECT word FROM hidden{}")]

    def contents(self) -> LanguageContents:
        sequences = self._run("SELECT * FROM sequences{}")
        spoken = self.spoken.sentences(), self.spoken.phrase_groups()
        return LanguageContents(self.forms(), sequences, self.hidden(), *spoken)

    def add(self, tally: Tally) -> bool:
        """Add the counts. Returns whether that made all counts decay."""
        self._run_many(
            """INSERT INTO forms{} VALUES (?, ?, ?, ?, 0) ON CONFLICT (word, form) DO UPDATE
            SET uses = uses + excluded.uses, votes = votes + excluded.votes""",
            sorted(
                (fold(form), form, n, tally.casing_votes[form]) for form, n in tally.uses.items()
            ),
        )
        self._run_many(
            """INSERT INTO sequences{} VALUES (?, ?, ?) ON CONFLICT (context, word) DO UPDATE
            SET uses = uses + excluded.uses""",
            sorted((*key, uses) for key, uses in tally.sequences.items()),
        )
        self._run("UPDATE ageing{} SET words_since = words_since + ?", tally.uses.total())
        is_due = bool(self._run("SELECT 1 FROM ageing{} WHERE words_since >= ?", AGEING_WORDS))
        if is_due:
            self._age()
        return is_due

    def merge(self, contents: LanguageContents) -> None:
        """Keeps the larger counts."""
        self._run_many(
            """INSERT INTO forms{} VALUES (?, ?, ?, ?, ?) ON CONFLICT (word, form) DO UPDATE
            SET uses = max(uses, excluded.uses), votes = max(votes, excluded.votes),
                added = max(added, excluded.added)""",
            contents.forms,
        )
        self._run_many(
            """INSERT INTO sequences{} VALUES (?, ?, ?) ON CONFLICT (context, word) DO UPDATE
            SET uses = max(uses, excluded.uses)""",
            contents.sequences,
        )
        self._run_many("INSERT OR IGNORE INTO hidden{} VALUES (?)", zip(contents.hidden))
        self.spoken.merge(contents.sentences, contents.phrase_groups)
        self._trim()

    def add_by_hand(self, form: str) -> None:
        self._run("UPDATE forms{} SET added = 0 WHERE word = ?", fold(form))
        self._run(
            """INSERT INTO forms{} VALUES (?, ?, 0, 0, 1) ON CONFLICT (word, form) DO UPDATE
            SET added = 1""",
            fold(form),
            form,
        )
        self.set_hidden(fold(form), False)

    def forget(self, words: list[str]) -> None:
        """It passes over the sequences as often for many words as for one."""
        gone, listed = set(words), json.dumps(words)
        self._run(f"DELETE FROM forms{{}} WHERE word IN {_LIST}", listed)
        self._run(f"DELETE FROM sequences{{}} WHERE word IN {_LIST}", listed)
        contexts = self._run("SELECT DISTINCT context FROM sequences{}")
        self._run_many(
            "DELETE FROM sequences{} WHERE context = ?",
            [row for row in contexts if row[0] in gone or not gone.isdisjoint(row[0].split(" "))],
        )
        self.spoken.forget_words(words)

    def set_hidden(self, word: str, is_hidden: bool) -> None:
        if is_hidden:
            self._run("INSERT OR IGNORE INTO hidden{} VALUES (?)", word)
        else:
            self._run("DELETE FROM hidden{} WHERE word = ?", word)

    def erase(self) -> None:
        self.spoken.erase()
        for table in ("forms{}", "sequences{}", "hidden{}"):
            self._run(f"DELETE FROM {table}")
        self._run("UPDATE ageing{} SET words_since = 0")

    def _age(self) -> None:
        self._run("UPDATE ageing{} SET words_since = 0")
        self._run("UPDATE forms{} SET uses = uses * ?, votes = votes * ?", _AGEING, _AGEING)
        self._run("UPDATE sequences{} SET uses = uses * ?", _AGEING)
        self._trim()

    def _trim(self) -> None:
        """It picks the few least used, which is far quicker than sorting all."""
        self._run(
            """DELETE FROM forms{} WHERE (word, form) IN (SELECT word, form FROM forms{}
            WHERE NOT added ORDER BY uses, word DESC, form DESC
            LIMIT max((SELECT count(*) FROM forms{} WHERE NOT added) - ?, 0))""",
            MOST_FORMS,
        )
        self._run(
            """DELETE FROM sequences{} WHERE (context, word) IN (SELECT context, word
            FROM sequences{} ORDER BY uses, context DESC, word DESC
            LIMIT max((SELECT count(*) FROM sequences{}) - ?, 0))""",
            MOST_SEQUENCES,
        )
