"""The focused field's text as far as it is known, and how an edit is made there.

A field that tells its surrounding text can delete it too, so there letters go in at once. In any
other, the word stays pre-edit text until it is finished, since a correction must replace it.
"""

from collections import deque

import regex
from rapidfuzz.distance import Prefix

from textnext_desktop.desktop.ibus.keys import LEFT
from textnext_desktop.desktop.ibus.wire import Output
from textnext_desktop.personal.document import DOCUMENT_CHARACTERS
from textnext_desktop.session.events import Edit, Surroundings, TypingState

_LEFT_KEYCODE = 105
_LAST_CHUNK = regex.compile(r" ?(\S{0,60})\Z", regex.REVERSE)
_COMPARED = 40


class Field:
    def __init__(self, output: Output) -> None:
        self._output = output
        self.before = self.after = ""
        """`before` ends with what is held."""
        self.held = ""
        self.is_told = False
        """Whether the field tells its surrounding text."""
        self._unconfirmed = deque[tuple[str, str]](maxlen=8)

    @property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.before.rpartition("\n")[2], self.after.partition("\n")[0])

    def take_report(self, before: str, after: str) -> bool:
        """Returns whether it is news. Reports lag behind keys, so most only confirm."""
        self.is_told = True
        reported = _near(before, after)
        is_news = reported != self._expected()
        if is_news and reported in self._unconfirmed:
            return False
        self._unconfirmed.clear()
        self.before = before[-DOCUMENT_CHARACTERS:] + self.held
        self.after = after[:DOCUMENT_CHARACTERS]
        return is_news

    def forget(self) -> None:
        """What was held has been committed, by us or by IBus."""
        self.before = self.after = self.held = ""
        self._unconfirmed.clear()

    def expect_a_jump(self) -> None:
        """A key went on to the application, which may move the caret or change any text."""
        self._unconfirmed.clear()
        if not self.is_told:
            self.forget()

    def passes_through(self, edit: Edit, key_text: str) -> bool:
        """Whether the key may simply go on to the application, which is then noted."""
        if self.held or not self.is_told or edit != Edit(key_text):
            return False
        self._expect(self.before + key_text, self.after)
        return True

    def erase(self) -> bool:
        """Returns whether that was done here, and is not left to the application."""
        if self.held:
            self.before = self.before[:-1]
            self._hold(self.held[:-1])
            return True
        self._expect(self.before[:-1], self.after)
        return False

    def apply(self, edit: Edit, state: TypingState) -> None:
        written = self.before.removesuffix(self.held)
        before = self.before[: len(self.before) - edit.remove_before] + edit.insert
        kept = Prefix.similarity(written, before)
        held = " " if state.provisional_space else ""
        if not self.is_told:
            # A supplied space is held with it, since an address takes that back.
            word = _LAST_CHUNK.match(before[kept:].removesuffix(held))
            held = (word[not state.after_supplied_space] if word else "") + held
        kept = min(kept, len(before) - len(held))
        self._unconfirmed.append(self._expected())
        committed = before[kept : len(before) - len(held)] + edit.insert_after
        if committed or kept < len(written) or edit.remove_after:
            self._hold("")
        if kept < len(written) or edit.remove_after:
            self._output.delete(len(written) - kept, edit.remove_after)
            self._unconfirmed.append(_near(written[:kept], self.after[edit.remove_after :]))
        if committed:
            self._output.commit(committed)
        for _ in edit.insert_after:
            self._output.press(LEFT, _LEFT_KEYCODE)
        self.before = before[-DOCUMENT_CHARACTERS:]
        self.after = edit.insert_after + self.after[edit.remove_after :]
        self._hold(held)

    def can_apply(self, edit: Edit) -> bool:
        """What was committed to a field that cannot delete may only be added to."""
        before = self.before[: len(self.before) - edit.remove_before] + edit.insert
        return self.is_told or before.startswith(self.before.removesuffix(self.held))

    def release(self) -> None:
        if held := self.held:
            self._unconfirmed.append(self._expected())
            self._hold("")
            self._output.commit(held)

    def _hold(self, text: str) -> None:
        if text != self.held:
            self.held = text
            self._output.preedit(text)

    def _expect(self, before: str, after: str) -> None:
        self._unconfirmed.append(self._expected())
        self.before, self.after = before[-DOCUMENT_CHARACTERS:], after

    def _expected(self) -> tuple[str, str]:
        return _near(self.before.removesuffix(self.held), self.after)


def _near(before: str, after: str) -> tuple[str, str]:
    """Some fields tell only the caret's line, or a part of it."""
    return before.rpartition("\n")[2][-_COMPARED:], after.partition("\n")[0][:_COMPARED]
