"""Which text the writer typed, and has not been handed over for learning yet.

Typed characters carry the number of their round in their format, so the mark follows every edit and
undo. Opened and pasted text has none, nor has what is typed while learning is paused.
"""

import re
from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextFormat

from textnext_desktop.personal.secret_grammar import CUE_REACH
from textnext_desktop.session.learning import Passage
from textnext_desktop.ui.text.document import Document, utf16_length

_ROUND_PROPERTY = QTextFormat.Property.UserProperty.value + 1
_CHUNK = re.compile(r"\S+")


class TypedText:
    def __init__(self) -> None:
        self._round = 1
        self._places: list[QTextCursor] = []
        self._unfinished: QTextCursor | None = None

    def mark(self, cursor: QTextCursor) -> QTextCharFormat:
        """The format for what is typed here. Remembering the paragraph saves a long search."""
        if not self._places or self._places[-1].block() != cursor.block():
            self._places.append(QTextCursor(cursor))
            self._places[-1].setKeepPositionOnInsert(True)
        marked = QTextCharFormat()
        marked.setProperty(_ROUND_PROPERTY, self._round)
        return marked

    def holds(self, word: QTextCursor) -> bool:
        """Whether all of this selection was typed, in any round."""
        probe, marks = QTextCursor(word), []
        for position in range(word.selectionStart() + 1, word.selectionEnd() + 1):
            probe.setPosition(position)
            marks.append(probe.charFormat().intProperty(_ROUND_PROPERTY))
        return all(marks)

    def take(self, document: Document, caret: QTextCursor | None) -> list[Passage]:
        """Ends the round. A word that ends at the caret may go on, and waits for the next."""
        blocks = {place.blockNumber(): place.block() for place in self._places}
        passages, unfinished = [], None
        for _, block in sorted(blocks.items()):
            earlier = document.text_between(block.position() - CUE_REACH, block.position())
            typed = []
            for chunk, start, end in self._typed_chunks(block):
                if caret and caret.position() == end and chunk[0][-1].isalpha():
                    unfinished = document.selection(start, start)
                else:
                    typed.append(range(len(earlier) + chunk.start(), len(earlier) + chunk.end()))
            passages.append(Passage(earlier + block.text(), typed))
        self._round += 1
        self._places, self._unfinished = [], unfinished
        if unfinished:
            self.mark(unfinished)
        return passages

    def _typed_chunks(self, block: QTextBlock) -> Iterator[tuple[re.Match[str], int, int]]:
        """Those that were typed whole, and touched in this round, with their positions."""
        rounds = [0] * block.length()
        for span in block.textFormats():
            number = span.format.intProperty(_ROUND_PROPERTY)
            rounds[span.start : span.start + span.length] = [number] * span.length
        waiting = self._unfinished.position() if self._unfinished else -1
        done = end = 0
        for chunk in _CHUNK.finditer(block.text()):
            start = end + chunk.start() - done
            done, end = chunk.end(), start + utf16_length(chunk[0])
            is_due = self._round in rounds[start:end] or block.position() + start == waiting
            if is_due and min(rounds[start:end]) > 0:
                yield chunk, block.position() + start, block.position() + end
