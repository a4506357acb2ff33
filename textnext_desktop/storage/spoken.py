"""One language's tables for Talk: the sentences that were said, and the quick phrases."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textnext_desktop.storage.table_set import TableSet
from textnext_desktop.text.wording import wording, words_in

MOST_SENTENCES = 2000
LONGEST_SENTENCE = 300
LONGEST_PHRASE = 1000
LONGEST_GROUP_NAME = 30
_FADING = 0.998
"""Each sentence that is said shrinks every weight by this: they halve in 350 sentences."""
_SCHEMA = (
    """CREATE TABLE sentences{} (key TEXT PRIMARY KEY, text TEXT NOT NULL,
        uses REAL NOT NULL, weight REAL NOT NULL) WITHOUT ROWID""",
    "CREATE TABLE quick_phrases{} (groups TEXT NOT NULL)",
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


class SpokenTables(TableSet):
    """The methods that write are called inside a transaction."""

    def create(self) -> None:
        for statement in _SCHEMA:
            self._run(statement)

    def is_empty(self) -> bool:
        query = "SELECT 1 FROM sentences{} UNION ALL SELECT 1 FROM quick_phrases{} LIMIT 1"
        return not self._run(query)

    def sentences(self) -> list[SaidSentence]:
        """The most used and recent first."""
        query = "SELECT text, uses, weight FROM sentences{} ORDER BY weight DESC, key"
        return list(map(SaidSentence._make, self._run(query)))

    def has(self, text: str) -> bool:
        return bool(self._run("SELECT 1 FROM sentences{} WHERE key = ?", _key(text)))

    def add(self, texts: Iterable[str]) -> None:
        for text in texts:
            self._run("UPDATE sentences{} SET weight = weight * ?", _FADING)
            self._run(
                """INSERT INTO sentences{} VALUES (?, ?, 1, 1) ON CONFLICT (key) DO UPDATE
                SET text = excluded.text, uses = uses + 1, weight = weight + 1""",
                _key(text),
                text,
            )
            self._trim()

    def forget(self, texts: Iterable[str]) -> None:
        self._run_many("DELETE FROM sentences{} WHERE key = ?", zip(map(_key, texts)))

    def forget_words(self, words: Iterable[str]) -> None:
        """The sentences that have any of them."""
        gone = set(words)
        self.forget(each.text for each in self.sentences() if gone & words_in(each.text))

    def phrase_groups(self) -> PhraseGroups | None:
        """None until the user first changes them."""
        rows = self._run("SELECT * FROM quick_phrases{}")
        try:
            return next((groups_from_json(json.loads(text)) for (text,) in rows), None)
        except (ValueError, TypeError):
            raise sqlite3.DatabaseError("Could not decode the quick phrases") from None

    def set_phrase_groups(self, groups: PhraseGroups) -> None:
        self._run("DELETE FROM quick_phrases{}")
        self._run("INSERT INTO quick_phrases{} VALUES (?)", json.dumps(groups, ensure_ascii=False))

    def merge(self, sentences: Sequence[SaidSentence], groups: PhraseGroups | None) -> None:
        """Keeps the larger counts, and the phrases of both."""
        self._run_many(
            """INSERT INTO sentences{} VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE
            SET uses = max(uses, excluded.uses), weight = max(weight, excluded.weight)""",
            [(_key(each.text), *each) for each in sentences],
        )
        self._trim()
        if groups is not None:
            self.set_phrase_groups(_merged((*(self.phrase_groups() or ()), *groups)))

    def erase(self) -> None:
        self._run("DELETE FROM sentences{}")
        self._run("DELETE FROM quick_phrases{}")

    def _trim(self) -> None:
        self._run(
            """DELETE FROM sentences{} WHERE key IN
            (SELECT key FROM sentences{} ORDER BY weight DESC LIMIT -1 OFFSET ?)""",
            MOST_SENTENCES,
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
