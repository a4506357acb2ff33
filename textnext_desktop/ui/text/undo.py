"""A bound on the undo history, for which Qt has no setting."""

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextEdit

# In Qt's steps, of which a typed letter is about one.
_MOST_STEPS = 8000
_KEPT_STEPS = 3000


def is_undo_too_long(editor: QPlainTextEdit) -> bool:
    document = editor.document()
    return document.availableUndoSteps() > _MOST_STEPS and not document.isRedoAvailable()


def trim_undo(editor: QPlainTextEdit) -> int:
    """Returns how many steps were dropped.

    Qt can only drop all that lies behind, so the steps to keep are undone for a moment.
    """
    document, caret = editor.document(), editor.textCursor().position()
    steps, scroll = document.availableUndoSteps(), editor.verticalScrollBar().value()
    editor.blockSignals(True)
    while document.availableUndoSteps() > steps - _KEPT_STEPS:
        document.undo()
    dropped = document.availableUndoSteps()
    document.clearUndoRedoStacks(QTextDocument.Stacks.UndoStack)
    while document.isRedoAvailable():
        document.redo()
    # The step at which it was saved is now miscounted.
    document.setModified(False)
    document.setModified(True)
    editor.blockSignals(False)
    cursor = editor.textCursor()
    cursor.setPosition(caret)
    editor.setTextCursor(cursor)
    editor.verticalScrollBar().setValue(scroll)
    return dropped
