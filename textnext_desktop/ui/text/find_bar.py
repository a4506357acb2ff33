"""Find and replace."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from textnext_desktop.text.limits import LONGEST_LINE, MOST_CHARACTERS, TOO_LONG
from textnext_desktop.ui.text.document import PARAGRAPH_BREAK
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import GAP, push_button

_Flag = QTextDocument.FindFlag


class FindBar(QWidget):
    told = Signal(str)

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.sought, self.replacement = _field(tr("Find")), _field(tr("Replace with"))
        self._match_case = push_button(tr("Match case"), lambda: None)
        self._whole_words = push_button(tr("Whole words"), lambda: None)
        self._replacing = [
            self.replacement,
            push_button(tr("Replace"), self._replace),
            push_button(tr("Replace all"), self._replace_all),
        ]
        finding = [
            self.sought,
            push_button(tr("Previous"), self.find_previous),
            push_button(tr("Next"), self.find_next),
            self._match_case,
            self._whole_words,
            push_button(tr("Close"), self._close),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(2 * GAP, GAP, 2 * GAP, GAP)
        for row, controls in enumerate((finding, self._replacing)):
            for column, control in enumerate(controls):
                grid.addWidget(control, row, column)
        grid.setColumnStretch(0, 1)
        self.setTabOrder(self.sought, self.replacement)
        for switch in (self._match_case, self._whole_words):
            switch.setCheckable(True)
        self.sought.textEdited.connect(self._find_as_typed)
        self.hide()

    def open(self, *, to_replace: bool) -> None:
        selected = self._editor.textCursor().selectedText()
        if selected and PARAGRAPH_BREAK not in selected:
            self.sought.setText(selected)
        for control in self._replacing:
            control.setVisible(to_replace)
        self.show()
        self.sought.selectAll()
        self.sought.setFocus()

    def find_next(self) -> None:
        self._select(self._editor.textCursor().selectionEnd(), _Flag(0))

    def find_previous(self) -> None:
        self._select(self._editor.textCursor().selectionStart(), _Flag.FindBackward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.replacement.hasFocus():
            self._replace()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.find_previous()
        else:
            self.find_next()

    def _close(self) -> None:
        self._editor.setFocus()
        self.hide()

    def _find_as_typed(self, text: str) -> None:
        if text:
            self._select(self._editor.textCursor().selectionStart(), _Flag(0))

    def _select(self, start: int, direction: QTextDocument.FindFlag) -> None:
        if not self.sought.text():
            self.open(to_replace=self.replacement.isVisible())
            return
        found = self._find(start, direction)
        if found.isNull():
            other_end = self._editor.text_document.characterCount() - 1 if direction else 0
            found = self._find(other_end, direction)
        if not found.isNull():
            self._editor.setTextCursor(found)
        self.told.emit(tr("Not found.") if found.isNull() else "")

    def _find(self, start: int, flags: QTextDocument.FindFlag) -> QTextCursor:
        if self._match_case.isChecked():
            flags |= _Flag.FindCaseSensitively
        if self._whole_words.isChecked():
            flags |= _Flag.FindWholeWords
        return self._editor.text_document.find(_as_searched(self.sought.text()), start, flags)

    def _places(self) -> list[tuple[int, int]]:
        """All at once, since `find` copies the whole paragraph for each."""
        document, sought = self._editor.text_document, _as_searched(self.sought.text())
        if not sought or PARAGRAPH_BREAK in sought:
            return []
        pattern = QRegularExpression.escape(sought)
        if self._whole_words.isChecked():
            pattern = rf"(?<![\p{{L}}\p{{N}}]){pattern}(?![\p{{L}}\p{{N}}])"
        expression = QRegularExpression(("" if self._match_case.isChecked() else "(?i)") + pattern)
        # Qt would take a first U+FEFF for a byte-order mark, so a line break goes ahead.
        text = _as_searched(f"{PARAGRAPH_BREAK}{document.toRawText()}")
        matches, places = expression.globalMatch(text), []
        while matches.hasNext():
            match = matches.next()
            places.append((match.capturedStart() - 1, match.capturedEnd() - 1))
        return places

    def _replace(self) -> None:
        selection = self._editor.textCursor()
        if selection.hasSelection() and self._find(selection.selectionStart(), _Flag(0)) == (
            self._editor.text_document.selection(
                selection.selectionStart(), selection.selectionEnd()
            )
        ):
            self._editor.insert(self.replacement.text())
        self.find_next()

    def _replace_all(self) -> None:
        document, text = self._editor.text_document, self.replacement.text()
        places = self._places()
        growth = len(places) * (len(text) - len(self.sought.text()))
        if document.characterCount() + growth > MOST_CHARACTERS:
            self.told.emit(tr("Nothing was replaced: {cause}.", cause=TOO_LONG))
            return
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        for start, end in reversed(places):
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(text, QTextCharFormat())
        cursor.endEditBlock()
        if not self._editor.undo_if_too_long():
            self.told.emit(tr("Replaced %Ln.", "", len(places)) if places else tr("Not found."))


def _as_searched(text: str) -> str:
    """Qt searches the text with its no-break spaces made ordinary ones."""
    return text.replace("\u00a0", " ")


def _field(name: str) -> QLineEdit:
    field = QLineEdit(placeholderText=name, maxLength=LONGEST_LINE)
    field.setAccessibleName(name)
    return field
