"""Reading a store of learned words as the product does, after SQLite's own check."""

import sqlite3
from contextlib import closing

from textnext_desktop.personal.profile import Profile


def read_sound_store(path):
    """Its words and its sentences. Damage raises AssertionError."""
    with closing(sqlite3.connect(path, timeout=30)) as database:
        try:
            verdict = database.execute("PRAGMA integrity_check").fetchall()
        except sqlite3.DatabaseError as error:
            verdict = error
    assert verdict == [("ok",)], f"the store is damaged: {verdict}"
    with closing(Profile(path)) as profile:
        profile.refresh()
        words, sentences = set(profile.words), {each.text for each in profile.sentences()}
        assert profile.contents() and not profile.take_problems(), "the store cannot be read"
    return words, sentences


def all_that_is_in(path):
    """Whatever its tables are."""
    with closing(sqlite3.connect(path, timeout=30)) as database:
        return "\n".join(database.iterdump())
