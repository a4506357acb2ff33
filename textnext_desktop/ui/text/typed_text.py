"""Which text the writer typed, and has not been handed over for learning yet.

Typed characters carry the number of their round in their format, so the mark follows every edit and
undo. Opened and pasted text has none, nor has what is typed while learning is paused.
"""

import re
from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextFormat

from textnext_desktop.personal.secrets import GAP, secret_spans
from textnext_desktop.ui.text.document import Document, utf16_length

_ROUND_PROPERTY = QTextFormat.Property.UserProperty.value + 1
_CHUNK = re.compile(r"\S+")
_CUE_REACH = 400


class TypedText:
    def __init__(self) -> None:
        self._round = 1
        self._places: list[QTextCursor] = []
        self._unfinished: QTextCursor | None = None
        self._is_paused = False

    def set_paused(self, is_paused: bool) -> None:
        """Whoever pauses in mid-paragraph means that paragraph too."""
        self._is_paused = is_paused
        if is_paused:
            self.drop()

    def format(self) -> QTextCharFormat:
        marked = QTextCharFormat()
        if not self._is_paused:
            marked.setProperty(_ROUND_PROPERTY, self._round)
        return marked

    def note(self, cursor: QTextCursor) -> None:
        """Remembering the paragraphs saves searching a long document."""
        if not self._places or self._places[-1].block() != cursor.block():
            self._places.append(QTextCursor(cursor))
            self._places[-1].setKeepPositionOnInsert(True)

    def drop(self) -> None:
        """A new round begins."""
        self._places.clear()
        self._unfinished = None
        self._round += 1

    def take(self, document: Document, caret: QTextCursor | None) -> str:
        """What was typed in this round and is still there. A word that ends at the caret may go
        on, and waits for the next round.
        """
        blocks = {place.blockNumber(): place.block() for place in self._places}
        lines, unfinished = [], None
        for _, block in sorted(blocks.items()):
            earlier = document.text_between(block.position() - _CUE_REACH, block.position())
            chunks = []
            for chunk, start, end, is_fresh in self._chunks(block, earlier):
                if is_fresh and caret and caret.position() == end and chunk[-1].isalpha():
                    is_fresh, unfinished = False, QTextCursor(block)
                    unfinished.setPosition(start)
                chunks.append(chunk if is_fresh else GAP)
            lines.append(" ".join(chunks))
        self.drop()
        if unfinished:
            self._unfinished = unfinished
            self.note(unfinished)
        return "\n".join(lines)

    def _chunks(self, block: QTextBlock, earlier: str) -> Iterator[tuple[str, int, int, bool]]:
        """Each with its positions, and whether it is to be learned now."""
        rounds = [0] * block.length()
        for span in block.textFormats():
            rounds[span.start : span.start + span.length] = [
                span.format.intProperty(_ROUND_PROPERTY)
            ] * span.length
        # What announces a password need not have been typed, or typed in this round.
        text = earlier + block.text()
        secrets = list(secret_spans(text))
        waiting = self._unfinished.position() if self._unfinished else -1
        done, end = len(earlier), 0
        for chunk in _CHUNK.finditer(text, done):
            start = end + chunk.start() - done
            done, end = chunk.end(), start + utf16_length(chunk[0])
            is_due = self._round in rounds[start:end] or block.position() + start == waiting
            is_secret = any(first <= chunk.start() < last for first, last in secrets)
            is_fresh = min(rounds[start:end]) > 0 and is_due and not is_secret
            yield chunk[0], block.position() + start, block.position() + end, is_fresh
