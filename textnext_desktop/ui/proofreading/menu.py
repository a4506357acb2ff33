"""The text's context menu: corrections on a flagged word, and the editing commands elsewhere."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction

from textnext_desktop.ui.proofreading.marks import Mark, MarkedSentence, Marks
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.menu import Menu

_CORRECTIONS = 4


class ContextMenu(QObject):
    def __init__(self, editor: Editor, marks: Marks) -> None:
        super().__init__(editor)
        self._editor, self._marks = editor, marks
        self.edit_actions: Sequence[QAction] = ()

    def open(self, place: QPoint) -> None:
        editor, caret, marks = self._editor, self._editor.textCursor(), list[Mark]()
        start, end, changes = (
            caret.selectionStart(),
            caret.selectionEnd(),
            editor.text_document.changes,
        )

        def found(sentence: MarkedSentence) -> None:
            marks.extend(m for m in sentence.marks if m.span[0] <= start and end <= m.span[1])

        def done() -> None:
            if editor.text_document.changes != changes:
                return
            menu = Menu(editor.window())
            if marks:
                self._offer(marks[0], menu)
            else:
                menu.addActions(self.edit_actions)
                menu.popup(place)

        self._marks.check(range(start, start), start, found, done, is_urgent=True)

    def _offer(self, mark: Mark, menu: Menu) -> None:
        editor = self._editor
        for correction in mark.corrections[:_CORRECTIONS]:
            menu.add(correction, partial(self._correct, mark, correction))
        menu.addSeparator()
        if mark.can_be_added:
            menu.add(
                tr("Add “{written}” to my words", written=mark.written),
                partial(self._marks.add_word, mark),
            )
        menu.add(tr("Ignore once"), partial(self._marks.ignore, mark))
        menu.add(tr("Leave it"), lambda: None)
        menu.setActiveAction(menu.actions()[0 if mark.corrections else -1])
        below = editor.cursorRect(editor.text_document.selection(*[mark.span[0]] * 2)).bottomLeft()
        menu.popup(editor.viewport().mapToGlobal(below))

    def _correct(self, mark: Mark, correction: str) -> None:
        if mark.is_intact:
            self._marks.correct(mark, correction)
