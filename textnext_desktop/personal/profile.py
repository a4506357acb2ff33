"""The writer's words, snippets, sentences and quick phrases. Store errors become messages."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

from textnext_desktop.personal.own_words import OwnWord, own_word
from textnext_desktop.personal.quick_phrases import QuickPhrases, starting_phrases
from textnext_desktop.personal.sentences import (
    is_keepable,
    keepable_sentences,
    revealed_secrets,
    revealed_words,
)
from textnext_desktop.personal.snippets import Snippet, SnippetMatcher
from textnext_desktop.storage.atomic import set_aside
from textnext_desktop.storage.folders import learned_store
from textnext_desktop.storage.learned import Contents, LearnedStore, NewerStoreError, Tally
from textnext_desktop.storage.privacy import erase_copies, make_folders_private
from textnext_desktop.storage.spoken import MOST_SENTENCES, PhraseGroups, SaidSentence
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold, plain
from textnext_desktop.text.wording import wording, words_in

T = TypeVar("T")
# So that a pasted speech does not push the user's everyday sentences out.
_MOST_AT_ONCE = 10
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# These kinds of damage have no code of their own.
_SIGNS_OF_DAMAGE = ("no such table", "Could not decode", "unsupported file format")


class Profile:
    """The store, cached for one thread. Methods that change it return whether they succeeded."""

    def __init__(self, path: Path | None = None) -> None:
        """With no path, it starts empty and is held in memory."""
        self._path = path
        self._problems: list[str] = []
        self._is_stand_in = False
        if path == learned_store():
            make_folders_private()
        self._store = self._open()
        self._revision = -1
        self._changed: set[str] = set()
        self.words: dict[str, OwnWord] = {}
        self.hidden: set[str] = set()
        self.forgotten: set[str] = set()
        """Until the program ends, these are not taken up again from the open document."""
        self.snippets = SnippetMatcher({})

    def close(self) -> None:
        self._store.close()

    def is_stored_at(self, path: Path) -> bool:
        return self._path is not None and path.resolve() == self._path.resolve()

    def take_problems(self) -> list[str]:
        problems, self._problems = list(dict.fromkeys(self._problems)), []
        return problems

    def refresh(self) -> None:
        """Catch up with other windows and processes."""
        revision = self._attempt(LearnedStore.revision, "read") if self._path else 0
        if revision is not None and revision != self._revision:
            self._revision = revision
            self._reload()

    def take_changed_words(self) -> set[str]:
        changed, self._changed = self._changed, set()
        return changed

    def followers(self, context: str) -> list[tuple[str, float]]:
        if not self.words:
            return []
        return self._attempt(lambda store: store.followers(context), "read") or []

    def contents(self) -> Contents | None:
        return self._attempt(LearnedStore.contents, "read")

    def learn(self, tally: Tally) -> bool:
        tally = self._without_forgotten(tally)
        if not tally.uses:
            return True
        aged = self._attempt(lambda store: store.add(tally), "saved")
        self._reload(None if aged else set(map(fold, tally.uses)))
        return aged is not None

    def add(self, form: str) -> bool:
        self.forgotten.discard(fold(form))
        return self._change(lambda store: store.add_by_hand(plain(form)))

    def forget(self, words: Iterable[str], *, from_document: Iterable[str] = ()) -> bool:
        gone = [fold(word) + ending for word in words for ending in ("", "'s")]
        self.forgotten |= {fold(word) + ending for word in from_document for ending in ("", "'s")}
        return self._change(lambda store: store.forget(gone))

    def set_hidden(self, word: str, is_hidden: bool) -> bool:
        return self._change(lambda store: store.set_hidden(fold(word), is_hidden))

    def replace_snippet(self, old_trigger: str, new: Snippet | None) -> bool:
        pair = (new.trigger, new.text) if new else None
        return self._change(lambda store: store.replace_snippet(old_trigger, pair))

    def sentences(self, search: str = "") -> list[SaidSentence]:
        """Those that were said and hold these letters, the most used and recent first."""
        said, letters = self._attempt(LearnedStore.sentences, "read") or [], bare(wording(search))
        return [each for each in said if not letters or letters in bare(wording(each.text))]

    def hear(self, said: str, before: str, language: Language, *, keep: bool) -> bool:
        """Notes a line that was said after the lines `before`. It may show those to be secret."""
        if (secrets := revealed_secrets(said, before, language)) and self.sentences():
            self.forget_sentences(secrets)
        self._unlearn(revealed_words(said, before))
        sentences = keepable_sentences(said, before, language) if keep else []
        kept = [text for text in sentences if self.forgotten.isdisjoint(words_in(text))]
        return not kept or self._write(lambda store: store.add_sentences(kept[-_MOST_AT_ONCE:]))

    def forget_sentences(self, texts: list[str]) -> bool:
        return self._write(lambda store: store.forget_sentences(texts))

    def quick_phrases(self, language_code: str) -> QuickPhrases:
        """The language's starting set, until the user changes it."""
        return _or_starting(self._attempt(LearnedStore.phrase_groups, "read"), language_code)

    def edit_phrases(
        self, language_code: str, edit: Callable[[QuickPhrases], QuickPhrases]
    ) -> bool:
        """If the edit raises PhraseError, so does this, and nothing changes."""

        def edited(groups: PhraseGroups | None) -> PhraseGroups:
            return edit(_or_starting(groups, language_code)).groups

        return self._write(lambda store: store.edit_phrase_groups(edited))

    def merge(self, contents: Contents) -> bool:
        self.forgotten -= {row[0] for row in contents.forms}
        heaviest = sorted(contents.sentences, key=lambda each: -each.weight)[:MOST_SENTENCES]
        kept = replace(contents, sentences=[each for each in heaviest if is_keepable(each.text)])
        return self._change(lambda store: store.merge(kept))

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

        return self._change(erase_all, "erased")

    def _unlearn(self, uses: Counter[str]) -> None:
        """Forgets the words that have no other uses than these."""
        known = ((word, own) for word in uses if (own := self.words.get(word)))
        if words := [word for word, own in known if own.uses <= uses[word] and not own.added]:
            self.forget(words)

    def _without_forgotten(self, tally: Tally) -> Tally:
        for form in [form for form in tally.uses if fold(form) in self.forgotten]:
            del tally.uses[form]
        for key in [key for key in tally.sequences if self.forgotten & {*key[0].split(), key[1]}]:
            del tally.sequences[key]
        return tally

    def _change(self, change: Callable[[LearnedStore], None], failing_to_be: str = "saved") -> bool:
        is_stored = self._write(change, failing_to_be)
        self._reload()
        return is_stored

    def _write(self, change: Callable[[LearnedStore], None], failing_to_be: str = "saved") -> bool:
        def changed(store: LearnedStore) -> bool:
            change(store)
            return True

        return bool(self._attempt(changed, failing_to_be))

    def _reload(self, only: set[str] | None = None) -> None:
        def read(store: LearnedStore) -> None:
            if only is None:
                rows = store.forms()
                self.hidden, self.snippets = set(store.hidden()), SnippetMatcher(store.snippets())
            else:
                rows = [row for word in only for row in store.forms(word)]
            words = {word: own_word(forms) for word, forms in groupby(rows, itemgetter(0))}
            self._changed |= words.keys() | (self.words.keys() if only is None else ())
            if only is None:
                self.words.clear()
            self.words.update(words)

        self._attempt(read, "read")

    def _attempt(self, action: Callable[[LearnedStore], T], failing_to_be: str) -> T | None:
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
            self._problems.append(f"Your words cannot be {failing_to_be}: {_cause(error)}.")
            return None

    def _open(self, *, is_damaged: bool = False) -> LearnedStore:
        try:
            kept = None
            if is_damaged and self._path:
                with suppress(FileNotFoundError):
                    kept = set_aside(self._path)
                    self._problems.append(
                        f"The file of learned words was damaged, and was set aside as {kept}."
                    )
            store = LearnedStore(self._path)
            if kept:
                store.rescue_spoken(kept)
            return store
        except NewerStoreError:
            cause = "a newer TextNext wrote it"
        except (sqlite3.Error, OSError) as error:
            if _is_damage(error) and not is_damaged:
                return self._open(is_damaged=True)
            cause = _cause(error)
        self._problems.append(
            f"{self._path} cannot be used: {cause}. What you teach now is not kept."
        )
        self._is_stand_in = True
        return LearnedStore(None)


def _or_starting(groups: PhraseGroups | None, language_code: str) -> QuickPhrases:
    return starting_phrases(language_code) if groups is None else QuickPhrases(groups)


def _is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE or str(error).startswith(_SIGNS_OF_DAMAGE)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: Exception) -> str:
    """The cause in plain words. SQLite's own message could quote what was stored."""
    if isinstance(error, OSError):
        return str(error.strerror)
    causes = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "the file or its disk is read-only",
        sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
        sqlite3.SQLITE_BUSY: "another program is holding the file",
    }
    return causes.get(_code(error), f"SQLite failed with code {_code(error)}")
