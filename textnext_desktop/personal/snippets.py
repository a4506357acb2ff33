"""Short triggers that offer longer texts."""

from dataclasses import dataclass

import ahocorasick

from textnext_desktop.message import Message

LONGEST_TRIGGER = 40
LONGEST_TEXT = 20_000
DETAILS = {"myname": Message("Name"), "myaddress": Message("Address"), "myemail": Message("E-mail")}
"""The triggers of the snippets that the keyboard has keys for, and those keys' titles."""


@dataclass(frozen=True)
class Snippet:
    trigger: str
    text: str


def snippet_problem(snippet: Snippet) -> str:
    """Why it cannot be stored, or nothing."""
    if not snippet.trigger or snippet.trigger != snippet.trigger.strip():
        return Message("A trigger cannot be empty, or begin or end with a space.")
    if len(snippet.trigger) > LONGEST_TRIGGER:
        return Message(
            "A trigger has {longest_trigger} characters at most.", longest_trigger=LONGEST_TRIGGER
        )
    if not snippet.text.strip():
        return Message("Write the text that the trigger should offer.")
    if len(snippet.text) > LONGEST_TEXT:
        return Message(
            "A snippet has {longest_text:,} characters at most.", longest_text=LONGEST_TEXT
        )
    return ""


class SnippetMatcher:
    def __init__(self, texts: dict[str, str]) -> None:
        self.all = tuple(Snippet(*pair) for pair in sorted(texts.items()))
        self._automaton = ahocorasick.Automaton()
        for snippet in self.all:
            self._automaton.add_word(snippet.trigger, snippet)
        for snippet in self.all:
            # As it is typed at a sentence's start.
            capital = snippet.trigger[:1].upper() + snippet.trigger[1:]
            if capital not in self._automaton:
                self._automaton.add_word(capital, Snippet(capital, snippet.text))
        self._automaton.make_automaton()

    def triggered_by(self, before: str) -> Snippet | None:
        """The longest trigger that the text ends with, unless it is only the end of a word."""
        tail = f" {before[-LONGEST_TRIGGER - 1 :]}"
        found: list[Snippet] = [
            snippet
            for end, snippet in (self._automaton.iter(tail) if self.all else ())
            if end == len(tail) - 1
            and not (snippet.trigger[0].isalnum() and tail[end - len(snippet.trigger)].isalnum())
        ]
        return max(found, key=lambda snippet: len(snippet.trigger), default=None)
