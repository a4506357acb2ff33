"""Which text the writer typed, and has not been handed over for learning yet.

Typed characters carry the number of their round in their format, so the mark follows every edit and
undo. Opened and pasted text has none.
"""

import re

from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextFormat

from textnext_desktop.personal.learnable import GAP
from textnext_desktop.ui.document import utf16_length

_ROUND_PROPERTY = QTextFormat.Property.UserProperty.value + 1
_CHUNK = re.compile(r"(\s*)(\S+)")


class TypedText:
    def __init__(self) -> None:
        self._round = 1
        self._places: list[QTextCursor] = []

    def format(self) -> QTextCharFormat:
        marked = QTextCharFormat()
        marked.setProperty(_ROUND_PROPERTY, self._round)
        return marked

    def note(self, cursor: QTextCursor) -> None:
        """Remembering the paragraphs saves searching a long document."""
        if not self._places or self._places[-1].block() != cursor.block():
            self._places.append(QTextCursor(cursor))
            self._places[-1].setKeepPositionOnInsert(True)

    def take(self) -> str:
        """What was typed in this round and is still there. A new round begins."""
        blocks = {place.blockNumber(): place.block() for place in self._places}
        text = "\n".join(self._fresh_text(block) for _, block in sorted(blocks.items()))
        self._places.clear()
        self._round += 1
        return text

    def _fresh_text(self, block: QTextBlock) -> str:
        rounds = [0] * block.length()
        for span in block.textFormats():
            rounds[span.start : span.start + span.length] = [
                span.format.intProperty(_ROUND_PROPERTY)
            ] * span.length
        chunks, end = [], 0
        for space, chunk in _CHUNK.findall(block.text()):
            start = end + len(space)
            end = start + utf16_length(chunk)
            is_fresh = min(rounds[start:end]) > 0 and self._round in rounds[start:end]
            chunks.append(chunk if is_fresh else GAP)
        return " ".join(chunks)
