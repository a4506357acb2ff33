"""A list of words, and the buttons that act on the chosen ones."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import push_button
from textnext_desktop.ui.widgets.table import Table


class WordPage(QWidget):
    def __init__(self, table: Table, actions: dict[str, Callable[[list[str]], None]]) -> None:
        super().__init__()
        self.table = table
        table.setSelectionMode(Table.SelectionMode.MultiSelection)
        self._buttons = [
            push_button(title, partial(self._act_on_chosen, act)) for title, act in actions.items()
        ]
        self.setLayout(row(table, column(*self._buttons, None), growing=table))
        table.itemSelectionChanged.connect(self._enable_buttons)

    def show_rows(self, rows: Iterable[tuple[str, str]]) -> None:
        self.table.show_rows(rows)
        self._enable_buttons()

    def _act_on_chosen(self, act: Callable[[list[str]], None]) -> None:
        act(self.table.chosen)

    def _enable_buttons(self) -> None:
        for button in self._buttons:
            button.setEnabled(bool(self.table.chosen))
