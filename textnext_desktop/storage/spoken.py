"""The learned store's tables for Talk: the sentences that were said, and the quick phrases.

They come with format 2, and a store gets them only when there is something to put in them. Until
then, a release that knows only format 1 can share the store. From then on it refuses the store,
as it must: it would leave the sentences behind when it forgets a word or erases everything.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textnext_desktop.text.wording import wording, words_in

FORMAT_VERSION = 2
MOST_SENTENCES = 2000
LONGEST_SENTENCE = 300
LONGEST_PHRASE = 1000
LONGEST_GROUP_NAME = 30
_FADING = 0.998
"""Each sentence that is said shrinks every weight by this: they halve in 350 sentences."""
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS sentences (key TEXT PRIMARY KEY, text TEXT NOT NULL,
        uses REAL NOT NULL, weight REAL NOT NULL) WITHOUT ROWID""",
    "CREATE TABLE IF NOT EXISTS quick_phrases (groups TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class SaidSentence(NamedTuple):
    text: str
    """As it was last written."""
    uses: float
    weight: float
    """Its uses, of which the older count for less."""


class PhraseGroup(NamedTuple):
    name: str
    phrases: tuple[str, ...]


PhraseGroups = tuple[PhraseGroup, ...]


def groups_from_json(value: object) -> PhraseGroups:
    """From pairs of a name and a list of phrases. Raises ValueError or TypeError."""
    groups = tuple(
        PhraseGroup(
            _line(name, LONGEST_GROUP_NAME), tuple(_line(p, LONGEST_PHRASE) for p in listed)
        )
        for name, listed in ((name, _list(listed)) for name, listed in map(_list, _list(value)))
    )
    return _merged(groups)


class SpokenTables:
    """The methods that write are called inside a transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def sentences(self) -> list[SaidSentence]:
        """The most used and recent first."""
        query = "SELECT text, uses, weight FROM sentences ORDER BY weight DESC, key"
        return list(map(SaidSentence._make, self._database.execute(query) if self._exist() else ()))

    def add(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._create()
            self._database.execute("UPDATE sentences SET weight = weight * ?", [_FADING])
            self._database.execute(
                """INSERT INTO sentences VALUES (?, ?, 1, 1) ON CONFLICT (key) DO UPDATE
                SET text = excluded.text, uses = uses + 1, weight = weight + 1""",
                [_key(text), text],
            )
            self._trim()

    def forget(self, texts: Iterable[str]) -> None:
        if self._exist():
            self._database.executemany("DELETE FROM sentences WHERE key = ?", zip(map(_key, texts)))

    def forget_words(self, words: Iterable[str]) -> None:
        """The sentences that have any of them."""
        gone = set(words)
        self.forget(each.text for each in self.sentences() if gone & words_in(each.text))

    def phrase_groups(self) -> PhraseGroups | None:
        """None until the user first changes them."""
        rows = self._database.execute("SELECT * FROM quick_phrases") if self._exist() else ()
        try:
            return next((groups_from_json(json.loads(text)) for (text,) in list(rows)), None)
        except (ValueError, TypeError):
            raise sqlite3.DatabaseError("Could not decode the quick phrases") from None

    def set_phrase_groups(self, groups: PhraseGroups) -> None:
        self._create()
        self._database.execute("DELETE FROM quick_phrases")
        text = json.dumps(groups, ensure_ascii=False)
        self._database.execute("INSERT INTO quick_phrases VALUES (?)", [text])

    def merge(self, sentences: Sequence[SaidSentence], groups: PhraseGroups | None) -> None:
        """Keeps the larger counts, and the phrases of both."""
        if sentences:
            self._create()
            self._database.executemany(
                """INSERT INTO sentences VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
                SET uses = max(uses, excluded.uses), weight = max(weight, excluded.weight)""",
                [(_key(each.text), *each) for each in sentences],
            )
            self._trim()
        if groups is not None:
            self.set_phrase_groups(_merged((*(self.phrase_groups() or ()), *groups)))

    def erase(self) -> None:
        for table in ("sentences", "quick_phrases") if self._exist() else ():
            self._database.execute(f"DELETE FROM {table}")

    def _exist(self) -> bool:
        return bool(
            self._database.execute("PRAGMA user_version").fetchall()[0][0] >= FORMAT_VERSION
        )

    def _create(self) -> None:
        for statement in () if self._exist() else _SCHEMA:
            self._database.execute(statement)

    def _trim(self) -> None:
        self._database.execute(
            """DELETE FROM sentences WHERE key IN
            (SELECT key FROM sentences ORDER BY weight DESC LIMIT -1 OFFSET ?)""",
            [MOST_SENTENCES],
        )


def _key(text: str) -> str:
    """Capitals and punctuation make no other sentence, but a question mark does."""
    return wording(text) + "?" * ("?" in text)


def _merged(groups: PhraseGroups) -> PhraseGroups:
    """One group for each name, with each of its phrases once."""
    merged: dict[str, tuple[str, dict[str, None]]] = {}
    for name, phrases in groups:
        merged.setdefault(name.casefold(), (name, {}))[1].update(dict.fromkeys(phrases))
    return tuple(PhraseGroup(name, tuple(phrases)) for name, phrases in merged.values())


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise TypeError
    return value


def _line(value: object, longest: int) -> str:
    if not isinstance(value, str) or not value.strip().encode() or len(value) > longest:
        raise ValueError
    return value
