"""Reading an editor's text aloud, with a highlight on the word being read."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.text.document import Document, utf16_length
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.text.highlight import Highlight


@dataclass(frozen=True)
class _Passage:
    text: str
    position: int
    version: tuple[Document, int]


class Reader(QObject):
    """An edit ends the highlight, while the voice goes on."""

    def __init__(self, editor: Editor, speech: Speech) -> None:
        super().__init__(editor)
        self._editor, self._speech = editor, speech
        self.highlight = Highlight(editor)
        self._said = ""
        self._passage: _Passage | None = None
        speech.started.connect(self._note_start)
        speech.reading.connect(self._mark)
        speech.finished.connect(self._end)
        # The editor's own signal waits for the end of an edit, and the page repaints before that.
        editor.textChanged.connect(self._end_if_edited)
        editor.changed.connect(self._end_if_edited)

    def read(self, start: int, end: int) -> None:
        """The text between these positions of the document."""
        self._speech.say(self._editor.text_document.text_between(start, end))
        self._follow_from(start)

    def read_all(self) -> None:
        self.read(0, self._editor.text_document.characterCount())

    def read_at_caret(self) -> None:
        """The selection, or else the sentence up to the caret."""
        cursor = self._editor.textCursor()
        if cursor.hasSelection():
            self.read(cursor.selectionStart(), cursor.selectionEnd())
            return
        distance = self._speech.speak_sentence()
        before = self._editor.text_around_caret(2 * max(distance, 0))[0]
        self._follow_from(cursor.position() - utf16_length(before[len(before) - distance :]))

    def _note_start(self, text: str) -> None:
        self._said = text

    def _follow_from(self, position: int) -> None:
        if self._speech.is_speaking:
            self._passage = _Passage(self._said, position, self._version())

    def _version(self) -> tuple[Document, int]:
        return self._editor.text_document, self._editor.text_document.changes

    def _mark(self, start: int, end: int) -> None:
        if passage := self._passage:
            first = passage.position + utf16_length(passage.text[:start])
            last = first + utf16_length(passage.text[start:end])
            self.highlight.mark(self._editor.text_document.selection(first, last))

    def _end_if_edited(self) -> None:
        if self._passage and self._passage.version != self._version():
            self._end()

    def _end(self) -> None:
        self._said, self._passage = "", None
        self.highlight.mark(None)
