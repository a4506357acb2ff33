"""The line that is written and then spoken."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor

from textnext_desktop.session.events import Accepted, Change, Edit, TypingState
from textnext_desktop.session.learning import LearningPolicy, Passage
from textnext_desktop.session.session import Session
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.text.undo import is_undo_too_long
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import name_scrolling_area


class Line(Editor):
    """To the session it follows the lines that were just said. Only a spoken line is learned."""

    entered = Signal()

    def __init__(self, session: Session, learning: LearningPolicy) -> None:
        """The policy must be its own, since each tells of an erasure only once."""
        super().__init__(session)
        self.earlier = ""
        """The lines before this one, each with its line break."""
        self._learning, self._first_step = learning, 0
        self._is_private = self._was_private = False
        name_scrolling_area(self, tr("Line to speak"))
        self.setPlaceholderText(tr("What do you want to say?"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.changed.connect(self.note_pause)
        self.menu_wanted.connect(self._show_menu)

    @property
    def text(self) -> str:
        return self.text_document.text_between(0, self.text_document.characterCount())

    def note_pause(self) -> None:
        """A line that stood here in a pause is not kept, even if Undo or Redo brings it back."""
        # While the font changes, `document()` is an empty stand-in.
        is_interrupted, document = self._learning.was_interrupted(), self.text_document
        step = document.availableUndoSteps()
        if document.isEmpty():
            self._is_private = self._was_private and document.isRedoAvailable()
            self._first_step = step
        else:
            is_brought_back = step < self._first_step or document.isRedoAvailable()
            self._is_private |= is_interrupted or (is_brought_back and self._was_private)
            self._was_private |= self._is_private

    def take_spoken(self) -> list[Passage] | None:
        """Clears the line. Returns what was typed in it, or None if nothing of it may be kept."""
        self.note_pause()
        typed, is_private = super().take_typed(is_finished=True), self._is_private
        self.wipe()
        return None if is_private else list(map(self._after_earlier, typed))

    def wipe(self) -> None:
        """In one step, which Undo takes back."""
        if is_undo_too_long(self):
            self.forget_undo()
        self.replace_with("")

    def forget_undo(self) -> None:
        self.load(self.text)
        self._first_step = 0
        self.moveCursor(QTextCursor.MoveOperation.End)

    def restore(self, text: str, caret: int) -> None:
        """It is not learned, since it may have been written in a pause."""
        self.load(text)
        self.setTextCursor(self.text_document.selection(caret, caret))
        self._is_private = self._was_private = True

    def replace_with(self, text: str) -> None:
        edit = Edit(text and f"{text} ", remove_before=len(self.text))
        state = TypingState(provisional_space=bool(text))
        with self._editing():
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.apply(Change(Accepted(text), edit, state, self._learning.is_on()))

    def take_typed(self, *, is_finished: bool) -> list[Passage]:
        return []

    def text_around_caret(self, reach: int) -> tuple[str, str]:
        before, after = super().text_around_caret(reach)
        return (self.earlier + before)[-reach:] if reach else "", after

    def can_apply(self, edit: Edit) -> bool:
        return edit.remove_before <= self.textCursor().selectionStart()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.text() == "\n":
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _after_earlier(self, passage: Passage) -> Passage:
        """An earlier line may have announced a secret."""
        shift = len(self.earlier)
        typed = [range(part.start + shift, part.stop + shift) for part in passage.typed]
        return replace(passage, text=self.earlier + passage.text, typed=typed)

    def _show_menu(self, place: QPoint) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(place)
