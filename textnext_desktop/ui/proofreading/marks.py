"""Flags as places in the document, which follow its edits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor

from textnext_desktop.prediction.proofreading.flag import Checked, Fault, Flag
from textnext_desktop.session.checking import Check
from textnext_desktop.text.spelling import fold
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.text.document import Document, utf16_length
from textnext_desktop.ui.text.editor import Editor

# A sentence may be wrapped over lines, and a secret announced on an earlier one.
_MARGIN = 1500


@dataclass(frozen=True, eq=False)
class Mark:
    cursor: QTextCursor
    written: str
    fault: Fault
    corrections: tuple[str, ...]
    around: tuple[str, str]
    """The rest of its sentence, before and after."""

    @property
    def span(self) -> tuple[int, int]:
        return self.cursor.selectionStart(), self.cursor.selectionEnd()

    @property
    def is_intact(self) -> bool:
        return self.cursor.selectedText().replace("\u2029", "\n") == self.written

    @property
    def can_be_added(self) -> bool:
        return self.fault in (Fault.SPELLING, Fault.WRONG_WORD)

    def in_sentence(self, correction: str) -> str:
        return correction.join(self.around)


def mark_of(flag: Flag, text: str, document: Document, position: int) -> Mark:
    """The flag's places are in `text`, which stands at this position."""
    before, written = text[: flag.start], text[flag.start : flag.end]
    start = position + utf16_length(before)
    cursor = document.selection(start, start + utf16_length(written))
    cursor.setKeepPositionOnInsert(True)
    return Mark(cursor, written, flag.fault, flag.corrections, (before, text[flag.end :]))


@dataclass(frozen=True)
class MarkedSentence:
    start: int
    end: int
    text: str
    marks: list[Mark]


class Marks(QObject):
    """It has one part of the document checked at a time. A new request ends the last."""

    freed = Signal()
    """An urgent request is over."""
    dismissed = Signal(Mark)
    word_added = Signal(str)

    def __init__(self, editor: Editor, requests: Requests) -> None:
        super().__init__(editor)
        self._editor, self._requests = editor, requests
        self._serial = 0
        self._ignored: list[Mark] = []
        self.is_urgent = False

    def check(
        self,
        span: range,
        first: int,
        found: Callable[[MarkedSentence], None],
        done: Callable[[], None],
        *,
        is_urgent: bool = False,
        unfinished: int | None = None,
    ) -> None:
        """Sentences that were edited meanwhile are not passed on. A word ends at `unfinished`."""
        document = self._editor.text_document
        start = document.findBlock(max(span.start - _MARGIN, 0)).position()
        last = document.findBlock(min(span.stop + _MARGIN, document.characterCount() - 1))
        text = document.text_between(start, last.position() + last.length())

        def place(position: int) -> int:
            return len(document.text_between(start, position))

        def receive(serial: int, checked: Checked | None) -> None:
            if serial != self._serial or document is not self._editor.text_document:
                return
            if not checked:
                self.stop()
                done()
            elif sentence := self._marked(checked, start + utf16_length(text[: checked.start])):
                found(sentence)

        self._serial += 1
        self.is_urgent, deliver = is_urgent, partial(receive, self._serial)
        gap = (0, 0) if unfinished is None else (place(unfinished) - 1, place(unfinished))
        check = Check(text, range(place(span.start), place(span.stop)), place(first), gap)
        self._requests.worker.check(
            check, lambda each: self._requests.later(partial(deliver, each))
        )

    def if_unable(self, then: Callable[[], None]) -> None:
        """Calls back if the model cannot tell which words are right."""
        self._requests.run(
            lambda assistant: assistant.predictor and not assistant.predictor.proofreader.is_able,
            lambda is_unable: then() if is_unable else None,
        )

    def stop(self) -> None:
        self._serial += 1
        self._requests.worker.stop_checking()
        was_urgent, self.is_urgent = self.is_urgent, False
        if was_urgent:
            self.freed.emit()

    def forget(self) -> None:
        """For another document."""
        self._ignored = []
        self.stop()

    def ignore(self, mark: Mark) -> None:
        self._ignored = [*(other for other in self._ignored if other.is_intact), mark]
        self.dismissed.emit(mark)

    def correct(self, mark: Mark, correction: str) -> Mark:
        """Returns the corrected place, which is not flagged again: the writer has just chosen."""
        start = mark.span[0]
        self._editor.correct(mark.cursor, correction)
        flag = Flag(0, len(correction), mark.fault, ())
        self.ignore(corrected := mark_of(flag, correction, self._editor.text_document, start))
        return corrected

    def add_word(self, mark: Mark) -> None:
        # A real word's capital only opened the sentence.
        word = fold(mark.written) if mark.fault is Fault.WRONG_WORD else mark.written
        self._requests.run(
            lambda assistant: assistant.add(word), lambda _: self.word_added.emit(word)
        )

    def _marked(self, checked: Checked, start: int) -> MarkedSentence | None:
        document, end = self._editor.text_document, start + utf16_length(checked.text)
        if document.text_between(start, end + 1).rstrip() != checked.text:
            return None
        ignored = {mark.span for mark in self._ignored if mark.is_intact} if checked.flags else ()
        flags = (flag.moved(-checked.start) for flag in checked.flags)
        marks = (mark_of(flag, checked.text, document, start) for flag in flags)
        return MarkedSentence(start, end, checked.text, [m for m in marks if m.span not in ignored])
