"""A question whose answers are the rows of a list."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QDialog, QWidget

from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import message_label, push_button, resize_within_screen
from textnext_desktop.ui.widgets.table import Table


@dataclass(frozen=True)
class Question:
    title: str
    text: str
    rows: Sequence[tuple[str, str]]
    """An answer, and what helps to judge it."""
    proposal: str
    allows_several: bool = False


class ChoiceDialog(QDialog):
    def __init__(self, question: Question, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(question.title)
        self.setAccessibleDescription(question.text)
        self.label = message_label(question.text)
        self.table = Table(question.title, "")
        if question.allows_several:
            self.table.setSelectionMode(Table.SelectionMode.MultiSelection)
        self.table.show_rows(sorted(question.rows, key=lambda each: each[0] != question.proposal))
        first = self.table.topLevelItem(0)
        if first and first.text(0) == question.proposal:
            self.table.setCurrentItem(first)
        self._learn = push_button(tr("Learn"), self.accept)
        self._learn.setDefault(True)
        buttons = row(None, self._learn, push_button(tr("Leave out"), self.reject))
        self.setLayout(column(self.label, self.table, buttons, growing=self.table))
        self.table.itemSelectionChanged.connect(self._enable)
        self._enable()
        if self.table.chosen:
            self._learn.setFocus()
        resize_within_screen(self, 640, 440)

    @property
    def answers(self) -> list[str]:
        return self.table.chosen if self.result() == QDialog.DialogCode.Accepted else []

    def _enable(self) -> None:
        self._learn.setEnabled(bool(self.table.chosen))
