"""Phrases in groups, each spoken by one choice. Every edit gives a new value."""

import tomllib
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.message import Message
from textnext_desktop.storage.spoken import (
    LONGEST_GROUP_NAME,
    LONGEST_PHRASE,
    PhraseGroup,
    PhraseGroups,
    groups_from_json,
)

MOST_GROUPS = 40
MOST_IN_GROUP = 200
T = TypeVar("T")


class PhraseError(ValueError):
    """An edit that is refused. Its message is for the user."""


@dataclass(frozen=True)
class QuickPhrases:
    """Edits raise PhraseError. They go by name and text, as another window may move things."""

    groups: PhraseGroups

    def add_group(self, name: str) -> "QuickPhrases":
        if len(self.groups) >= MOST_GROUPS:
            raise PhraseError(
                Message("There are {most_groups} groups at most.", most_groups=MOST_GROUPS)
            )
        return QuickPhrases((*self.groups, PhraseGroup(_new_name(name, self.groups), ())))

    def rename_group(self, name: str, new_name: str) -> "QuickPhrases":
        group = self._group(name)
        new_name = _new_name(new_name, self.remove_group(name).groups)
        return QuickPhrases(_replaced(self.groups, group, [group._replace(name=new_name)]))

    def move_group(self, name: str, place: int) -> "QuickPhrases":
        """To this index, or as near to it as there is one. So is a phrase."""
        return QuickPhrases(_inserted(self.remove_group(name).groups, self._group(name), place))

    def remove_group(self, name: str) -> "QuickPhrases":
        return QuickPhrases(_replaced(self.groups, self._group(name), []))

    def add_phrase(self, name: str, text: str, place: int = MOST_IN_GROUP) -> "QuickPhrases":
        phrases = self._group(name).phrases
        if len(phrases) >= MOST_IN_GROUP:
            raise PhraseError(
                Message("A group has {most_in_group} phrases at most.", most_in_group=MOST_IN_GROUP)
            )
        return self._with(name, _inserted(phrases, _new_phrase(text, phrases), place))

    def change_phrase(self, name: str, text: str, new_text: str) -> "QuickPhrases":
        new_text = _new_phrase(new_text, self.remove_phrase(name, text)._group(name).phrases)
        return self._with(name, _replaced(self._group(name).phrases, text, [new_text]))

    def move_phrase(self, name: str, text: str, place: int, to_group: str = "") -> "QuickPhrases":
        without = self.remove_phrase(name, text)
        if to_group not in ("", name):
            return without.add_phrase(to_group, text, place)
        return self._with(name, _inserted(without._group(name).phrases, text, place))

    def remove_phrase(self, name: str, text: str) -> "QuickPhrases":
        if text not in (phrases := self._group(name).phrases):
            raise PhraseError(Message("That phrase is no longer there."))
        return self._with(name, _replaced(phrases, text, []))

    def _group(self, name: str) -> PhraseGroup:
        for group in self.groups:
            if group.name == name:
                return group
        raise PhraseError(Message("That group is no longer there."))

    def _with(self, name: str, phrases: tuple[str, ...]) -> "QuickPhrases":
        return QuickPhrases(_replaced(self.groups, self._group(name), [PhraseGroup(name, phrases)]))


def starting_phrases(language_code: str) -> QuickPhrases:
    """No groups, if the language has no file in resources/phrases."""
    files = {path.stem: path for path in (RESOURCES / "phrases").glob("*.toml")}
    text = files[language_code].read_text(encoding="utf-8") if language_code in files else ""
    return QuickPhrases(groups_from_json([list(pair) for pair in tomllib.loads(text).items()]))


def _new_name(name: str, others: PhraseGroups) -> str:
    name = _line(name, Message("A group's name"), LONGEST_GROUP_NAME)
    if name.casefold() in (other.name.casefold() for other in others):
        raise PhraseError(Message("Another group has that name."))
    return name


def _new_phrase(text: str, others: Sequence[str]) -> str:
    if (text := _line(text, Message("A phrase"), LONGEST_PHRASE)) in others:
        raise PhraseError(Message("The group has that phrase already."))
    return text


def _line(text: str, what: str, longest: int) -> str:
    if not (line := " ".join(text.split())):
        raise PhraseError(Message("{what} cannot be empty.", what=what))
    if len(line) > longest:
        raise PhraseError(
            Message("{what} has {longest:,} characters at most.", what=what, longest=longest)
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise PhraseError(
            Message("{what} cannot hold a control character, or half of an emoji.", what=what)
        )
    return line


def _replaced(items: Sequence[T], old: T, new: Iterable[T]) -> tuple[T, ...]:
    place = items.index(old)
    return (*items[:place], *new, *items[place + 1 :])


def _inserted(items: Sequence[T], new: T, place: int) -> tuple[T, ...]:
    return (*items[: max(place, 0)], new, *items[max(place, 0) :])
