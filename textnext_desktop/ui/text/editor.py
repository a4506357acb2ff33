"""The text area: a TextTarget. Every key, on-screen or physical, becomes a session's event."""

import sys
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
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.events import Change, Edit, Erased, Typed, TypingState
from textnext_desktop.session.history import History, Moment, Savings
from textnext_desktop.session.learning import Passage
from textnext_desktop.session.session import Session
from textnext_desktop.text.limits import LINE_TOO_LONG
from textnext_desktop.ui.text.blinking import Blinking
from textnext_desktop.ui.text.document import Document, utf16_length
from textnext_desktop.ui.text.input_queue import InputQueue
from textnext_desktop.ui.text.page import Page
from textnext_desktop.ui.text.typed_text import TypedText
from textnext_desktop.ui.text.undo import is_undo_too_long, trim_undo
from textnext_desktop.ui.translation import tr

_SHIFT_TAB = (Qt.Key.Key_Tab, Qt.KeyboardModifier.ShiftModifier)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
_IS_MAC = sys.platform == "darwin"
_MAC_CAPS_LOCK = 1 << 16


class Editor(Page):
    changed = Signal()
    """The text, the caret or the selection changed. A key sends it once."""
    word_ended = Signal()
    """A space or a line break was typed straight after other keys."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.is_editing = False
        self._is_composing = False
        self._joins_last_undo = False
        self._typed_at: tuple[int, int] | None = None
        self._typed_text = TypedText()
        self.input_queue = InputQueue(self)
        # By default macOS passes over the buttons, and F6 would have nowhere to go.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        QApplication.clipboard().dataChanged.connect(self._settle_if_copied)
        self.changed.connect(Blinking(self).resume)
        self._show_text("")
        self.changed.connect(session.ask)
        for signal in (self.cursorPositionChanged, self.selectionChanged, self.textChanged):
            signal.connect(self._note_change)

    def load(self, text: str) -> None:
        self.session.settle(is_finished=True)
        self._show_text(text)

    def _show_text(self, text: str) -> None:
        self.setExtraSelections([])
        self.text_document.deleteLater()
        self._history, self._typed_at = History(), None
        self.show_document(Document(text, self))
        self.text_document.undoCommandAdded.connect(self._forget_undone_keys)
        self._note_change()

    @property
    def savings(self) -> Savings:
        return self._history.savings_at(self.document().availableUndoSteps())

    @property
    def state(self) -> TypingState:
        step, cursor = self.document().availableUndoSteps(), self.textCursor()
        return self._history.state_at(step, -1 if cursor.hasSelection() else cursor.position())

    @property
    def is_typing(self) -> bool:
        """Whether the text and the caret are as the last key left them."""
        cursor = self.textCursor()
        place = (self.text_document.changes, cursor.position())
        return place == self._typed_at and not cursor.hasSelection()

    @property
    def takes_suggestions(self) -> bool:
        return not (self._is_composing or self.textCursor().hasSelection())

    def take_typed(self, *, is_finished: bool) -> list[Passage]:
        return self._typed_text.take(self.text_document, None if is_finished else self.textCursor())

    def may_learn(self, word: QTextCursor) -> bool:
        return self.session.learning.is_on() and self._typed_text.holds(word)

    def text_around_caret(self, reach: int) -> tuple[str, str]:
        start, end = self.textCursor().selectionStart(), self.textCursor().selectionEnd()
        between = self.text_document.text_between
        return between(start - reach, start), between(end, end + reach)

    def can_apply(self, edit: Edit) -> bool:
        return True

    def apply(self, change: Change) -> bool:
        # Undo takes back a typed word at a time, and never reaches past the last save.
        is_typed = isinstance(change.event, Typed)
        joined = is_typed and self._joins_last_undo and self.document().isModified()
        follows_key = self.is_typing and not self.state.provisional_space
        with self._editing():
            savings = self.savings.after_key(change.edit)
            if change.edit != Edit():
                is_marked = change.is_learnable
                mark = self._typed_text.mark(self.textCursor()) if is_marked else QTextCharFormat()
                self._write(change.edit, mark, joined=joined)
            self._record(change, savings)
        if is_typed and follows_key and change.edit.insert.isspace():
            self.word_ended.emit()
        return True

    def insert(self, text: str) -> None:
        """In place of the selection, with no typing rule, and not to be learned."""
        self._write(Edit(text), QTextCharFormat(), joined=False)

    def correct(self, word: QTextCursor, correction: str) -> None:
        """One undo step, which leaves the caret and the typing as they are. It is not learned."""
        if not self._has_room(word, correction):
            return
        caret, state, savings, was_typing = (
            self.textCursor(),
            self.state,
            self.savings,
            self.is_typing,
        )
        with self._editing():
            caret.beginEditBlock()
            QTextCursor(word).insertText(correction, QTextCharFormat())
            if not caret.hasSelection():
                # Redo leaves the caret at a step's last change, which must not be the word.
                caret.insertText(" ")
                caret.deletePreviousChar()
            caret.endEditBlock()
            caret.clearSelection()
            self.setTextCursor(caret)
            self._joins_last_undo = False
            self._remember(state, savings, is_typing=was_typing)

    def undo_if_too_long(self) -> bool:
        """Joining lines can pass the limit too, and the saved file would then not open."""
        if not self.text_document.has_long_line:
            return False
        self.undo()
        self.text_document.clearUndoRedoStacks(Document.Stacks.RedoStack)
        self.refused.emit(tr("That was taken back: {cause}.", cause=LINE_TOO_LONG))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = event.key(), event.modifiers()
        # Some switch and macro tools send a line feed for Enter.
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or (event.text() == "\n" and not modifiers):
            self.session.type(Typed("\n"))
            self.session.settle()
            if is_undo_too_long(self):
                with self._editing():
                    self._history.drop_first(trim_undo(self))
        elif key == Qt.Key.Key_Backspace and not self.textCursor().hasSelection():
            with self._editing():
                change, savings = self.session.change_for(Erased()), self.savings
                super().keyPressEvent(event)
                self._record(change, savings)
        elif key == Qt.Key.Key_Backtab or (key, modifiers) == _SHIFT_TAB:
            self.window().focusPreviousChild()
        elif key == Qt.Key.Key_F6 or (key == Qt.Key.Key_Tab and modifiers & _COMMAND_KEYS):
            self.window().focusNextChild()
        elif key == Qt.Key.Key_CapsLock:
            # macOS holds the key down while the lock is on. Elsewhere the next letter tells.
            self.session.set_caps_lock(_IS_MAC)
        elif modifiers == Qt.KeyboardModifier.AltModifier and "a" <= event.text() <= "z":
            event.ignore()
        elif _is_text(event):
            if (caps_lock := _caps_lock_in(event)) is not None:
                self.session.caps_lock = caps_lock
            self.session.type(Typed(event.text()))
        else:
            super().keyPressEvent(event)
        self.undo_if_too_long()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if _IS_MAC and event.key() == Qt.Key.Key_CapsLock:
            self.session.set_caps_lock(False)
        super().keyReleaseEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Dead keys and input methods: what they commit is typed like any other key."""
        with self._editing():
            self._is_composing = bool(event.preeditString())
            if event.replacementLength() or event.replacementStart():
                self._joins_last_undo = False
            elif event.commitString():
                super().inputMethodEvent(QInputMethodEvent())
                self.session.type(Typed(event.commitString()))
                event = QInputMethodEvent(event.preeditString(), event.attributes())
            super().inputMethodEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasText():
            # Half an emoji could be saved in no encoding.
            self.insert(source.text().encode(errors="replace").decode())

    def _record(self, change: Change, savings: Savings) -> None:
        is_typed = isinstance(change.event, Typed)
        self._joins_last_undo = is_typed and bool(change.edit.insert[-1:].strip())
        self._remember(change.state, savings, is_typing=True)

    def _remember(self, state: TypingState, savings: Savings, *, is_typing: bool) -> None:
        step, caret = self.document().availableUndoSteps(), self.textCursor().position()
        self._history.record(Moment(step, caret, state, savings))
        self._typed_at = (self.text_document.changes, caret) if is_typing else None

    def _has_room(self, place: QTextCursor, text: str) -> bool:
        if problem := self.text_document.problem_with(place, text):
            self.refused.emit(tr("That was not added: {cause}.", cause=problem))
        return not problem

    def _settle_if_copied(self) -> None:
        if self.hasFocus() and self.textCursor().hasSelection():
            self.session.settle()

    def _forget_undone_keys(self) -> None:
        """A paste or a cut takes the place of the steps that were undone before it."""
        if not self.is_editing:
            self._history.forget_from(self.document().availableUndoSteps())

    def _write(self, edit: Edit, mark: QTextCharFormat, *, joined: bool) -> None:
        cursor = self.textCursor()
        before, after = self.text_around_caret(2 * max(edit.remove_before, edit.remove_after))
        start = cursor.selectionStart() - utf16_length(before[::-1][: edit.remove_before])
        end = cursor.selectionEnd() + utf16_length(after[: edit.remove_after])
        place = self.text_document.selection(start, end)
        if not self._has_room(place, edit.insert + edit.insert_after):
            return
        if joined:
            cursor.joinPreviousEditBlock()
        else:
            cursor.beginEditBlock()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        # With no format given, text would copy its neighbour's marks and unusual line ending.
        cursor.insertText(edit.insert + edit.insert_after, mark)
        cursor.endEditBlock()
        cursor.setPosition(cursor.position() - utf16_length(edit.insert_after))
        self.setTextCursor(cursor)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        was_editing, self.is_editing = self.is_editing, True
        try:
            yield
        finally:
            self.is_editing = was_editing
        if not was_editing:
            self.changed.emit()

    def _note_change(self) -> None:
        if not self.is_editing:
            self._joins_last_undo = False
            self.changed.emit()


def _caps_lock_in(event: QKeyEvent) -> bool | None:
    """Qt does not tell its state, but a real key may."""
    if _IS_MAC:
        # There a key has no scan code, and Shift does not undo the lock.
        is_real = event.nativeVirtualKey() or event.nativeModifiers()
        return bool(event.nativeModifiers() & _MAC_CAPS_LOCK) if is_real else None
    if not event.nativeScanCode() or event.text().swapcase() == event.text():
        return None
    return event.text().isupper() and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier


def _is_text(event: QKeyEvent) -> bool:
    text, modifiers = event.text(), event.modifiers()
    # Windows reports AltGr as Ctrl+Alt.
    if modifiers & _COMMAND_KEYS and not modifiers & Qt.KeyboardModifier.AltModifier:
        return False
    return text == "\t" or (bool(text) and unicodedata.category(text[0]) != "Cc")
