"""The writer's words, sentences and quick phrases in each language, and their snippets."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, KeysView
from dataclasses import replace
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path

from textnext_desktop.personal.earlier_words import ModelInUse, stored_language
from textnext_desktop.personal.guarded_store import GuardedStore
from textnext_desktop.personal.own_words import OwnWord, own_word
from textnext_desktop.personal.quick_phrases import QuickPhrases, starting_phrases
from textnext_desktop.personal.sentences import (
    is_keepable,
    keepable_sentences,
    revealed_secrets,
    revealed_words,
)
from textnext_desktop.personal.snippets import Snippet, SnippetMatcher
from textnext_desktop.storage.language_index import DEFAULT_LANGUAGE, UNASSIGNED
from textnext_desktop.storage.learned import LanguageContents, LanguageTables, Tally
from textnext_desktop.storage.spoken import MOST_SENTENCES, PhraseGroups, SaidSentence
from textnext_desktop.storage.store import Contents, LearnedStore
from textnext_desktop.text.language import Language
from textnext_desktop.text.spelling import bare, fold, plain
from textnext_desktop.text.wording import wording, words_in

# So that a pasted speech does not push the user's everyday sentences out.
_MOST_AT_ONCE = 10


class Profile:
    """The store, cached for one thread. Methods that change it return whether they succeeded.

    Unless they say otherwise, they mean the language in use, which is English at first.
    """

    def __init__(self, path: Path | None = None) -> None:
        """With no path, it starts empty and is held in memory."""
        self._store = GuardedStore(path)
        self._code = DEFAULT_LANGUAGE
        self._changed: dict[str, None] = {}
        """In the store's order, in which the lexicon finds them twice as fast."""
        self._forgotten = defaultdict[str, set[str]](set)
        self.words: dict[str, OwnWord] = {}
        self.hidden: set[str] = set()
        self.forgotten = self._forgotten[self._code]
        """Until the program ends, these are not taken up again from the open document."""
        self.snippets = SnippetMatcher({})

    def close(self) -> None:
        self._store.close()

    def is_stored_at(self, path: Path) -> bool:
        return self._store.is_stored_at(path)

    def take_problems(self) -> list[str]:
        return self._store.take_problems()

    def use_language(self, code: str) -> None:
        self._code, self.forgotten = code, self._forgotten[code]
        self.put_words_away()
        self.hidden = set()
        self._store.has_news()
        self._reload()

    def put_words_away(self) -> None:
        """Until `use_language`, so that another language's model does not take them up."""
        self._changed |= dict.fromkeys(self.words)
        self.words.clear()

    def place_earlier_words(self, named_model: str, in_use: ModelInUse | None = None) -> None:
        """Finds the language of what formats 1 and 2 stored. `use_language` then shows it."""

        def place(store: LearnedStore) -> None:
            if (named := store.earlier_model(named_model)) is not None:
                forms = store.language(UNASSIGNED).most_used_forms() if in_use else []
                owner, store.borrowers = stored_language(forms, named, in_use)
                if owner:
                    store.assign(owner)

        self._store.read(place)

    def refresh(self) -> None:
        """Catch up with other windows and processes."""
        if self._store.has_news():
            self._reload()

    def take_changed_words(self) -> KeysView[str]:
        changed, self._changed = self._changed, {}
        return changed.keys()

    def followers(self, context: str) -> list[tuple[str, float]]:
        if not self.words:
            return []
        return self._store.read(lambda store: store.followers(self._code, context)) or []

    def contents(self) -> Contents | None:
        """Of every language."""
        return self._store.read(LearnedStore.contents)

    def learn(self, tally: Tally, language_code: str | None = None) -> bool:
        code, aged = language_code or self._code, list[bool]()
        _leave_out(self._forgotten[code], tally)
        if not tally.uses:
            return True
        is_stored = self._write(code, lambda tables: aged.append(tables.add(tally)))
        if code == self._code:
            self._reload(None if any(aged) else sorted(set(map(fold, tally.uses))))
        return is_stored

    def add(self, form: str) -> bool:
        self.forgotten.discard(fold(form))
        return self._change(lambda tables: tables.add_by_hand(plain(form)), [fold(form)])

    def forget(self, words: Iterable[str], *, from_document: Iterable[str] = ()) -> bool:
        gone = _with_possessives(words)
        self.forgotten.update(_with_possessives(from_document))
        return self._change(lambda tables: tables.forget(gone), gone, wipe=True)

    def set_hidden(self, word: str, is_hidden: bool) -> bool:
        return self._change(lambda tables: tables.set_hidden(fold(word), is_hidden), [])

    def replace_snippet(self, old_trigger: str, new: Snippet | None) -> bool:
        pair = (new.trigger, new.text) if new else None
        return self._reloaded(self._store.write(lambda s: s.replace_snippet(old_trigger, pair)), [])

    def sentences(self, search: str = "") -> list[SaidSentence]:
        """Those that were said and hold these letters, the most used and recent first."""
        said = self._store.read(lambda store: store.language(self._code).spoken.sentences()) or []
        letters = bare(wording(search))
        return [each for each in said if not letters or letters in bare(wording(each.text))]

    def hear(self, said: str, before: str, language: Language, *, keep: bool) -> bool:
        """Notes a line that was said after the lines `before`. It may show those to be secret."""
        self._take_back(revealed_secrets(said, before, language), revealed_words(said, before))
        sentences = keepable_sentences(said, before, language) if keep else []
        forgotten = self._forgotten[language.code]
        kept = [text for text in sentences if forgotten.isdisjoint(words_in(text))][-_MOST_AT_ONCE:]
        return not kept or self._write(language.code, lambda tables: tables.spoken.add(kept))

    def forget_sentences(self, texts: list[str]) -> bool:
        return self._write(self._code, lambda tables: tables.spoken.forget(texts), wipe=True)

    def quick_phrases(self, language_code: str) -> QuickPhrases:
        """The language's starting set, until the user changes it."""
        groups = self._store.read(lambda s: s.language(language_code).spoken.phrase_groups())
        return _or_starting(groups, language_code)

    def edit_phrases(
        self, language_code: str, edit: Callable[[QuickPhrases], QuickPhrases]
    ) -> bool:
        """If the edit raises PhraseError, so does this, and nothing changes."""

        def change(tables: LanguageTables) -> None:
            # It is given what is stored just then, so two windows lose none of each other's edits.
            phrases = _or_starting(tables.spoken.phrase_groups(), language_code)
            tables.spoken.set_phrase_groups(edit(phrases).groups)

        return self._write(language_code, change, wipe=True)

    def merge(self, contents: Contents) -> bool:
        """Into each of its languages."""
        for code, each in contents.languages.items():
            self._forgotten[code].difference_update(row[0] for row in each.forms)
        languages = {code: _keepable(each) for code, each in contents.languages.items()}
        kept = replace(contents, languages=languages)
        return self._reloaded(self._store.write(lambda store: store.merge(kept)))

    def erase(self) -> bool:
        """Every language."""
        return self._reloaded(self._store.erase())

    def _take_back(self, sentences: list[str], uses: Counter[str]) -> None:
        """From every language, since the writer may have switched before naming the secret."""

        def is_stored(tables: LanguageTables) -> bool:
            return any(map(tables.spoken.has, sentences)) or bool(_used_only(uses, tables))

        def forget(tables: LanguageTables) -> None:
            tables.spoken.forget(sentences)
            tables.forget(_with_possessives(_used_only(uses, tables)))

        if not (sentences or uses):
            return
        if self._store.read(lambda store: any(map(is_stored, store.languages().values()))):
            self._reloaded(self._store.write(lambda store: store.change_all(forget)))

    def _change(
        self, change: Callable[[LanguageTables], None], words: list[str], *, wipe: bool = False
    ) -> bool:
        return self._reloaded(self._write(self._code, change, wipe=wipe), words)

    def _write(
        self, code: str, change: Callable[[LanguageTables], None], *, wipe: bool = False
    ) -> bool:
        return self._store.write(lambda store: store.change(code, change, wipe=wipe))

    def _reloaded(self, is_stored: bool, only: list[str] | None = None) -> bool:
        self._reload(None if self._store.has_news() else only)
        return is_stored

    def _reload(self, only: list[str] | None = None) -> None:
        def read(store: LearnedStore) -> None:
            tables, old = store.language(self._code), self.words
            self.hidden, self.snippets = set(tables.hidden()), SnippetMatcher(store.snippets())
            rows = tables.forms(only)
            new = {word: own_word(forms) for word, forms in groupby(rows, itemgetter(0))}
            gone = [w for w in (old if only is None else only) if w not in new]
            changed = {word: own for word, own in new.items() if own != old.get(word)}
            for word in gone:
                old.pop(word, None)
            old.update(changed)
            # Sequences may have changed alone, and any word has them all read again.
            self._changed |= dict.fromkeys([*gone, *changed, *islice(old, 1)])

        self._store.read(read)


def _with_possessives(words: Iterable[str]) -> list[str]:
    return [fold(word) + ending for word in words for ending in ("", "'s")]


def _used_only(uses: Counter[str], tables: LanguageTables) -> list[str]:
    """The words that have no other uses than these."""
    known = ((word, own_word(rows)) for word in uses if (rows := tables.forms([word])))
    return [word for word, own in known if own.uses <= uses[word] and not own.added]


def _leave_out(forgotten: set[str], tally: Tally) -> None:
    for form in [form for form in tally.uses if fold(form) in forgotten]:
        del tally.uses[form]
    for key in [key for key in tally.sequences if forgotten & {*key[0].split(), key[1]}]:
        del tally.sequences[key]


def _keepable(contents: LanguageContents) -> LanguageContents:
    heaviest = sorted(contents.sentences, key=lambda each: -each.weight)[:MOST_SENTENCES]
    return replace(contents, sentences=[each for each in heaviest if is_keepable(each.text)])


def _or_starting(groups: PhraseGroups | None, language_code: str) -> QuickPhrases:
    return starting_phrases(language_code) if groups is None else QuickPhrases(groups)
