"""The text area. Every key, on-screen or physical, becomes an event for the typing rules."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from textnext_desktop.editing.events import (
    Accepted,
    Edit,
    Erased,
    Event,
    Surroundings,
    Typed,
    TypingState,
)
from textnext_desktop.editing.rules import apply_event
from textnext_desktop.editing.savings import Savings
from textnext_desktop.text.language import Language
from textnext_desktop.ui.document import PARAGRAPH_BREAK, Document, utf16_length
from textnext_desktop.ui.look import scaled_font

_NEARBY = 2000
_SHIFT_TAB = (Qt.Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class Editor(QPlainTextEdit):
    changed = Signal()
    """The text, the caret or the selection changed. A key sends it once."""

    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language = language
        self.setAccessibleName("Text")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(scaled_font(self.font(), 1.45))
        self.setCursorWidth(2)
        self.is_editing = False
        self._is_composing = False
        self._state = TypingState()
        self._joins_last_undo = False
        self._savings_by_step: dict[int, Savings] = {}
        self.text_document = Document("", self)
        self.load("")
        for signal in (self.cursorPositionChanged, self.selectionChanged, self.textChanged):
            signal.connect(self._start_afresh)

    def load(self, text: str) -> None:
        self.text_document.deleteLater()
        self.text_document = Document(text, self)
        self.text_document.setDefaultFont(self.font())
        self._savings_by_step = {0: Savings()}
        self.setDocument(self.text_document)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance("0000"))
        self._start_afresh()

    @property
    def savings(self) -> Savings:
        """Kept for each undo step, so that undoing an accept takes its saving back."""
        step = self.document().availableUndoSteps()
        return next(kept for at, kept in reversed(self._savings_by_step.items()) if at <= step)

    @property
    def takes_suggestions(self) -> bool:
        return not (self._is_composing or self.textCursor().hasSelection())

    def text_before_caret(self) -> str:
        position = self.textCursor().selectionStart()
        return self.text_document.text_between(position - _NEARBY, position)

    def surroundings(self) -> Surroundings:
        position = self.textCursor().selectionEnd()
        after = self.text_document.text_between(position, position + _NEARBY)
        return Surroundings(self.text_before_caret().rpartition("\n")[2], after.partition("\n")[0])

    def accept(self, word: str) -> None:
        if word and self.takes_suggestions:
            self._handle(Accepted(word))

    def type_text(self, text: str) -> None:
        self._handle(Typed(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.type_text("\n")
        elif key == Qt.Key.Key_Backspace and not self.textCursor().hasSelection():
            with self._editing():
                _, self._state = apply_event(
                    self.surroundings(), self._state, Erased(), self.language
                )
                self._joins_last_undo = False
                super().keyPressEvent(event)
        elif key == Qt.Key.Key_Backtab or (key, modifiers) == _SHIFT_TAB:
            self.window().focusPreviousChild()
        elif key == Qt.Key.Key_F6 or (key == Qt.Key.Key_Tab and modifiers & _COMMAND_KEYS):
            self.window().focusNextChild()
        elif _is_text(event):
            self.type_text(event.text())
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Dead keys and input methods: what they commit is typed like any other key."""
        with self._editing():
            self._is_composing = bool(event.preeditString())
            if event.replacementLength() or event.replacementStart():
                self._state, self._joins_last_undo = TypingState(), False
            elif event.commitString():
                super().inputMethodEvent(QInputMethodEvent())
                self._apply(Typed(event.commitString()))
                event = QInputMethodEvent(event.preeditString(), event.attributes())
            super().inputMethodEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own would turn no-break spaces into spaces.
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace(PARAGRAPH_BREAK, "\n"))
        return data

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasText():
            self._write(Edit(source.text()), joined=False)

    def _handle(self, event: Event) -> None:
        with self._editing():
            self._apply(event)

    def _apply(self, event: Event) -> None:
        edit, self._state = apply_event(self.surroundings(), self._state, event, self.language)
        savings = self.savings.after_key(edit)
        is_typing = isinstance(event, Typed)
        if edit != Edit():
            # Undo takes back a typed word at a time, and never reaches past the last save.
            joined = is_typing and self._joins_last_undo and self.document().isModified()
            self._write(edit, joined=joined)
        self._joins_last_undo = is_typing and bool(edit.insert[-1:].strip())
        step = self.document().availableUndoSteps()
        while self._savings_by_step and next(reversed(self._savings_by_step)) >= step:
            self._savings_by_step.popitem()
        self._savings_by_step[step] = savings

    def _write(self, edit: Edit, *, joined: bool) -> None:
        cursor = self.textCursor()
        around = self.surroundings()
        start = cursor.selectionStart() - utf16_length(around.before[::-1][: edit.remove_before])
        end = cursor.selectionEnd() + utf16_length(around.after[: edit.remove_after])
        if joined:
            cursor.joinPreviousEditBlock()
        else:
            cursor.beginEditBlock()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        # A blank format, or a new line would copy the unusual ending of its neighbour.
        cursor.insertText(edit.insert + edit.insert_after, QTextCharFormat())
        cursor.endEditBlock()
        cursor.setPosition(cursor.position() - utf16_length(edit.insert_after))
        self.setTextCursor(cursor)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        self.is_editing = True
        try:
            yield
        finally:
            self.is_editing = False
        self.changed.emit()

    def _start_afresh(self) -> None:
        if not self.is_editing:
            self._state, self._joins_last_undo = TypingState(), False
            self.changed.emit()


def _is_text(event: QKeyEvent) -> bool:
    text, modifiers = event.text(), event.modifiers()
    # Windows reports AltGr as Ctrl+Alt.
    if modifiers & _COMMAND_KEYS and not modifiers & Qt.KeyboardModifier.AltModifier:
        return False
    return text == "\t" or (bool(text) and unicodedata.category(text[0]) != "Cc")
