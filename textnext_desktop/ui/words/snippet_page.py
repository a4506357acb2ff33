"""Writing and changing snippets."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from textnext_desktop.personal.snippets import Snippet, snippet_problem
from textnext_desktop.ui.text.document import PARAGRAPH_BREAK
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import name_scrolling_area, push_button
from textnext_desktop.ui.widgets.questions import Button, ask, confirm
from textnext_desktop.ui.widgets.table import Table

_BLANK = Snippet("", "")


class SnippetPage(QWidget):
    replaced = Signal(str, object)
    """The old trigger, and the snippet that takes its place, if any."""
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._snippets: dict[str, Snippet] = {}
        self._opened = _BLANK
        self.table = Table(tr("Snippets"), tr("No snippets yet"))
        self.trigger = QLineEdit(placeholderText=tr("Trigger, such as sig"))
        self.trigger.setAccessibleName(tr("Trigger"))
        self.text = QPlainTextEdit(
            placeholderText=tr("The text that it offers"), tabChangesFocus=True
        )
        name_scrolling_area(self.text, tr("Snippet text"))
        layout = QGridLayout(self)
        layout.addWidget(self.table, 0, 0, 3, 1)
        layout.addWidget(self.trigger, 0, 1, 1, 3)
        layout.addWidget(self.text, 1, 1, 1, 3)
        layout.setColumnStretch(0, 3)
        actions = {tr("Save snippet"): self.save, tr("New"): self._new, tr("Delete"): self._delete}
        for column, (title, action) in enumerate(actions.items(), start=1):
            layout.addWidget(push_button(title, action), 2, column)
            layout.setColumnStretch(column, 1)
        self.table.itemSelectionChanged.connect(self._open_chosen)

    def show_snippets(self, snippets: Sequence[Snippet]) -> None:
        self._snippets = {snippet.trigger: snippet for snippet in snippets}
        self.table.show_rows(
            (snippet.trigger, " ".join(snippet.text[:80].split())) for snippet in snippets
        )

    def may_leave(self) -> bool:
        """Ask about a snippet that differs from the stored one. Returns False to stay."""
        written = self._written()
        if written in (_BLANK, self._snippets.get(written.trigger)):
            return True
        choice = ask(
            self,
            tr("Save this snippet?"),
            Button.Save | Button.Discard | Button.Cancel,
            Button.Save,
        )
        if choice == Button.Discard:
            self._open(_BLANK)
        return choice == Button.Discard or (choice == Button.Save and self.save())

    def save(self) -> bool:
        written = self._written()
        problem = snippet_problem(written)
        if written.trigger != self._opened.trigger and written.trigger in self._snippets:
            problem = tr("Another snippet has that trigger.")
        if problem:
            self.refused.emit(translated(problem))
        else:
            self.replaced.emit(self._opened.trigger, written)
            self._opened = written
        return not problem

    def _written(self) -> Snippet:
        text = self.text.document().toRawText().replace(PARAGRAPH_BREAK, "\n")
        return Snippet(self.trigger.text().strip(), text.replace("\u2028", "\n"))

    def _open(self, snippet: Snippet) -> None:
        self._opened = snippet
        self.trigger.setText(snippet.trigger)
        self.text.setPlainText(snippet.text)

    def _open_chosen(self) -> None:
        for trigger in self.table.chosen:
            if self.may_leave():
                self._open(self._snippets[trigger])

    def _new(self) -> None:
        if self.may_leave():
            self._open(_BLANK)
            self.table.clearSelection()
            self.trigger.setFocus()

    def _delete(self) -> None:
        trigger = self._opened.trigger
        if trigger and confirm(self, tr("Delete the snippet “{trigger}”?", trigger=trigger)):
            self.replaced.emit(trigger, None)
            self._open(_BLANK)
