"""A Qt document that gives back exactly the text it was given, and counts its words."""

import os
import re
from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QPlainTextDocumentLayout

PARAGRAPH_BREAK = "\u2029"
# Qt turns each of these into a paragraph break, and forgets which it was.
_LINE_ENDING = re.compile("\r\n|[\r\n\u2029\ufdd0\ufdd1]")
_ENDING_PROPERTY = QTextFormat.Property.UserProperty.value
_WORD = re.compile(r"\w\S*")


def utf16_length(text: str) -> int:
    """Qt counts positions in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Document(QTextDocument):
    """New lines get the file's commonest ending. A line with another carries it in the format of
    its paragraph break, where it follows every edit and undo.
    """

    def __init__(self, text: str, parent: QObject) -> None:
        super().__init__(parent)
        self.setDocumentLayout(QPlainTextDocumentLayout(self))
        endings = _LINE_ENDING.findall(text)
        ordinary = Counter(ending for ending in endings if ending.isascii())
        self._usual_ending: str = max(ordinary, key=ordinary.__getitem__, default=os.linesep)
        self._has_other_endings = any(ending != self._usual_ending for ending in endings)
        self.setUndoRedoEnabled(False)
        cursor = QTextCursor(self)
        cursor.beginEditBlock()
        # Qt would take a first U+FEFF for a byte-order mark, and drop it.
        cursor.insertText(f" {text}")
        cursor.setPosition(0)
        cursor.setPosition(1, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for line, ending in enumerate(endings, start=1):
            if ending != self._usual_ending:
                marked = QTextCharFormat()
                marked.setProperty(_ENDING_PROPERTY, ending)
                QTextCursor(self.findBlockByNumber(line)).setBlockCharFormat(marked)
        cursor.endEditBlock()
        self.setUndoRedoEnabled(True)
        self.setModified(False)
        self._words_by_line = [len(_WORD.findall(line)) for line in _LINE_ENDING.split(text)]
        self.word_count = sum(self._words_by_line)
        self.contentsChange.connect(self._recount)

    def text_for_file(self) -> str:
        # toPlainText would turn no-break spaces into spaces.
        raw = self.toRawText()
        if not self._has_other_endings:
            return raw.replace(PARAGRAPH_BREAK, self._usual_ending)
        first, *lines = raw.split(PARAGRAPH_BREAK)
        endings = (
            block.charFormat().stringProperty(_ENDING_PROPERTY) or self._usual_ending
            for block in self._blocks(1, len(lines))
        )
        return first + "".join(ending + line for ending, line in zip(endings, lines, strict=True))

    def text_between(self, start: int, end: int) -> str:
        cursor = QTextCursor(self)
        cursor.setPosition(max(start, 0))
        cursor.setPosition(min(end, self.characterCount() - 1), QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText().replace(PARAGRAPH_BREAK, "\n")

    def _recount(self, position: int, _removed: int, added: int) -> None:
        first = self.findBlock(position).blockNumber()
        last = self.findBlock(min(position + added, self.characterCount() - 1)).blockNumber()
        counts = [len(_WORD.findall(block.text())) for block in self._blocks(first, last)]
        replaced = slice(first, last + 1 + len(self._words_by_line) - self.blockCount())
        self.word_count += sum(counts) - sum(self._words_by_line[replaced])
        self._words_by_line[replaced] = counts

    def _blocks(self, first: int, last: int) -> Iterator[QTextBlock]:
        block = self.findBlockByNumber(first)
        for _ in range(first, last + 1):
            yield block
            block = block.next()
