"""A Qt document that gives back exactly the text it was given, and counts its words."""

import os
import re
from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtWidgets import QPlainTextDocumentLayout

from textnext_desktop.message import Message
from textnext_desktop.text.limits import LINE_ENDING, LONGEST_LINE, size_problem

PARAGRAPH_BREAK = "\u2029"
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
        endings = LINE_ENDING.findall(text)
        ordinary = Counter(ending for ending in endings if ending.isascii())
        self._usual_ending: str = max(ordinary, key=ordinary.__getitem__, default=os.linesep)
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
        lines = LINE_ENDING.split(text)
        self._words_by_line = [len(_WORD.findall(line)) for line in lines]
        self.word_count = sum(self._words_by_line)
        self.lines = list(map(str.__add__, ["", *endings], lines))
        """Each with the ending before it. Drafts take these, as copying out of Qt is slow."""
        self.changes = 0
        self.has_long_line = False
        """Whether the last change left a line past the limit."""
        self.contentsChange.connect(self._follow_change)

    def use_layout(self, layout: QPlainTextDocumentLayout) -> None:
        """Qt reports that as a change of all the text, which need not be read again."""
        self.contentsChange.disconnect(self._follow_change)
        self.setDocumentLayout(layout)
        self.contentsChange.connect(self._follow_change)

    def text_for_file(self) -> str:
        return "".join(self.lines)

    def selection(self, start: int, end: int) -> QTextCursor:
        cursor, last = QTextCursor(self), self.characterCount() - 1
        cursor.setPosition(min(max(start, 0), last))
        cursor.setPosition(min(max(end, 0), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def text_between(self, start: int, end: int) -> str:
        return self.selection(start, end).selectedText().replace(PARAGRAPH_BREAK, "\n")

    def problem_with(self, place: QTextCursor, text: str) -> str:
        """Why the text cannot take the place of that selection, or nothing."""
        if "\0" in text:
            return Message("it holds binary data")
        start, end = place.selectionStart(), place.selectionEnd()
        first, last = self.findBlock(start), self.findBlock(end)
        before, after = start - first.position(), last.position() + last.length() - 1 - end
        return size_problem(
            " " * before + text + " " * after,
            self.characterCount() - 1 - (before + end - start + after),
            self.blockCount() - 1 - (last.blockNumber() - first.blockNumber()),
        )

    def _follow_change(self, position: int, _removed: int, added: int) -> None:
        first = self.findBlock(position).blockNumber()
        last = self.findBlock(min(position + added, self.characterCount() - 1)).blockNumber()
        replaced = slice(first, last + 1 + len(self.lines) - self.blockCount())
        blocks = list(self._blocks(first, last))
        texts = [block.text() for block in blocks]
        counts = [len(_WORD.findall(text)) for text in texts]
        self.word_count += sum(counts) - sum(self._words_by_line[replaced])
        self._words_by_line[replaced] = counts
        self.lines[replaced] = map(str.__add__, map(self._ending_before, blocks), texts)
        self.has_long_line = max(map(len, texts)) > LONGEST_LINE
        self.changes += 1

    def _ending_before(self, block: QTextBlock) -> str:
        if not block.position():
            return ""
        return block.charFormat().stringProperty(_ENDING_PROPERTY) or self._usual_ending

    def _blocks(self, first: int, last: int) -> Iterator[QTextBlock]:
        block = self.findBlockByNumber(first)
        for _ in range(first, last + 1):
            yield block
            block = block.next()
