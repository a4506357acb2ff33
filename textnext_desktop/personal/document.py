"""The open document's own words and sequences. They are held in memory only."""

import re
from collections.abc import Hashable, Iterable, Set
from typing import TypeVar

import regex

from textnext_desktop.personal.learnable import Use, uses_in
from textnext_desktop.personal.own_words import OwnWord, own_word
from textnext_desktop.personal.secrets import GAP, SecretRemover
from textnext_desktop.storage.learned import FormRow
from textnext_desktop.text.changes import shared_ends
from textnext_desktop.text.language import Language

T = TypeVar("T", bound=Hashable)
DOCUMENT_CHARACTERS = 20_000
"""How far before and after the caret a document guides suggestions."""
_MOST_SKIPPED = 2000
_FIRST_CHUNK = re.compile(r"\S*")
# After sentence ends that no abbreviation can be mistaken for, and before commas.
_PASSAGE_END = re.compile(r"\n| (?<=[a-z]{4}[.!?] )|(?=, )")
_LAST_PASSAGE_END = regex.compile(_PASSAGE_END.pattern, regex.REVERSE)
_LOOK_BEHIND = 5
_MOST_UNCOUNTED = 40


def finished_text(before: str, after: str) -> str:
    """The document near the caret, without the chunks that the caret and the limits cut through."""
    start, after = _start_of_document(before), after[:DOCUMENT_CHARACTERS]
    end = start
    for space in " \n\t":
        end = max(before.rfind(space, end) + 1, end)
    if len(after) == DOCUMENT_CHARACTERS:
        after = after.rpartition(" ")[0]
    if not after:
        return before[start:end]
    return f"{before[start:end]}\n{GAP} {_FIRST_CHUNK.sub('', after, count=1)}"


def _start_of_document(before: str) -> int:
    """At a paragraph or a sentence if one is near the limit, so that it seldom moves."""
    if (limit := len(before) - DOCUMENT_CHARACTERS) < 0:
        return 0
    for mark in ("\n", ". ", " "):
        if (found := before.find(mark, limit, limit + _MOST_SKIPPED)) >= 0:
            return found + len(mark)
    return limit + _MOST_SKIPPED


class DocumentWords:
    """The counts of a text's words and sequences. Only changed passages are recounted."""

    def __init__(self, language: Language, common_words: Set[str] = frozenset()) -> None:
        """`common_words` at the text's end are counted only once something else follows them.

        They change next to nothing, and it spares a third of the recounts or more.
        """
        self._language, self._common_words = language, common_words
        self._secrets = SecretRemover()
        self._text = self._counted = ""
        self._latest: dict[str, list[Use]] = {}
        """By passage, for those that were added last: one of them is being typed on."""
        self._forms: dict[str, dict[str, FormRow]] = {}
        self._followers: dict[str, dict[str, int]] = {}
        self.words: dict[str, OwnWord] = {}

    def read(self, text: str) -> set[str]:
        """Returns the words whose counts changed, alone or as followers."""
        if text == self._text:
            return set()
        self._text, counted = text, self._to_last_telling_word(self._secrets.without_secrets(text))
        if counted == self._counted:
            return set()
        known, self._latest = self._latest, {}
        removed: list[Use] = []
        added: list[Use] = []
        for passage, times in _difference(*_changed_passages(self._counted, counted)):
            uses = known.get(passage) or uses_in(passage, self._language)
            if times > 0:
                self._latest[passage] = uses
                added += uses * times
            else:
                removed += uses * -times
        self._counted = counted
        changed = {self._count(use, times) for use, times in _difference(removed, added)}
        for word in changed:
            if forms := self._forms[word]:
                self.words[word] = own_word(forms.values())
            else:
                del self._forms[word]
                self.words.pop(word, None)
        return changed

    def followers(self, context: str) -> list[tuple[str, float]]:
        followers = self._followers.get(context)
        return [*followers.items()] if followers else []

    def _to_last_telling_word(self, text: str) -> str:
        *chunks, rest = text[-_MOST_UNCOUNTED:].split(" ")
        end = len(text)
        # A line that was cut back to a capitalised word would pass for an entry in a list of names.
        while not rest and chunks[1:] and chunks[-1] in self._common_words and chunks[-2].islower():
            end -= len(chunks.pop()) + 1
        return text[:end]

    def _count(self, use: Use, times: int) -> str:
        """Returns the word."""
        form, word, count, vote, contexts = use
        forms = self._forms.setdefault(word, {})
        _, _, uses, votes, _ = forms.pop(form, (word, form, 0, 0, False))
        uses, votes = uses + count * times, votes + vote * times
        if uses or votes:
            forms[form] = word, form, uses, votes, False
        for context in contexts:
            followers = self._followers.setdefault(context, {})
            if left := followers.pop(word, 0) + times:
                followers[word] = left
            elif not followers:
                del self._followers[context]
        return word


def _changed_passages(old: str, new: str) -> tuple[list[str], list[str]]:
    """Each text's passages, from the first that differs to the last."""
    start, ending = shared_ends(old, new)
    earlier = _LAST_PASSAGE_END.search(new, 0, start)
    later = _PASSAGE_END.search(new, len(new) - ending + _LOOK_BEHIND) if ending else None
    start, ending = earlier.end() if earlier else 0, len(new) - later.start() if later else 0
    return (
        _PASSAGE_END.split(old[start : len(old) - ending]),
        _PASSAGE_END.split(new[start : len(new) - ending]),
    )


def _difference(old: Iterable[T], new: Iterable[T]) -> list[tuple[T, int]]:
    """How many times more each item is in `new`. Counter takes several times as long."""
    times: dict[T, int] = {}
    for item in new:
        times[item] = times.get(item, 0) + 1
    for item in old:
        if left := times.pop(item, 0) - 1:
            times[item] = left
    return [*times.items()]
