"""Choosing a file with large targets and an on-screen keyboard, which the system's dialog lacks."""

import os
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from textnext_desktop.causes import cause_of
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    TARGET_SIZE,
    message_label,
    push_button,
    resize_within_screen,
)
from textnext_desktop.ui.widgets.questions import confirm
from textnext_desktop.ui.widgets.table import Table

_MOST_LISTED = 2000


class FileChooser(QDialog):
    def __init__(
        self, parent: QWidget, folder: Path, name: str, keyboard: KeyboardMaker | None
    ) -> None:
        """With a name to propose it is a Save dialog, and without one an Open dialog."""
        super().__init__(parent)
        self.chosen: Path | None = None
        self._wants_system_dialog = False
        self._proposal, self._is_saving = name, bool(name)
        self._folder = folder
        self.setWindowTitle(tr("Save as") if name else tr("Open"))
        self.name = QLineEdit(name, placeholderText=tr("File name"))
        self.name.setAccessibleName(tr("File name"))
        self.name.setSelection(0, len(name))
        self.table = Table(tr("Files"), tr("This folder is empty"))
        self.table.setMinimumHeight(2 * TARGET_SIZE + 2)
        self.table.itemClicked.connect(lambda item: self._pick(item.text(0)))
        self.table.itemActivated.connect(lambda item: self._activate(item.text(0)))
        self._place = message_label()
        choose = push_button(tr("Save") if name else tr("Open"), self._confirm)
        up = push_button(tr("Up one folder"), lambda: self._enter(self._folder.parent))
        top = row(self._place, up, growing=self._place)
        if self._is_saving:
            top.addWidget(push_button(tr("New folder"), self._make_folder))
        top.addWidget(push_button(tr("System dialog…"), self._hand_over))
        bottom = row(self.name, choose, push_button(tr("Cancel"), self.reject))
        keys = [keyboard(self._name_to_type_in)] if keyboard else []
        self.setLayout(column(top, self.table, bottom, *keys, growing=self.table))
        choose.setDefault(True)
        self._enter(folder)
        self.name.setFocus()
        resize_within_screen(self, 760, 640)

    def run(self) -> bool:
        """Show it until it is closed. Returns False if the system's dialog was asked for."""
        self.exec()
        self.deleteLater()
        return not self._wants_system_dialog

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as entries:
                shown = [(not e.is_dir(), e.name) for e in entries if not e.name.startswith(".")]
        except OSError as error:
            self._place.setText(
                tr("{folder} cannot be read: {cause}.", folder=folder, cause=cause_of(error))
            )
            return
        self._folder = folder
        self._place.setText(tr("In {folder}", folder=folder))
        shown.sort(key=lambda entry: (entry[0], entry[1].casefold()))
        self.table.show_rows(
            (n, "" if is_file else tr("folder")) for is_file, n in shown[:_MOST_LISTED]
        )
        self.table.scrollToTop()

    def _pick(self, name: str) -> None:
        if os.path.isdir(self._folder / name):  # noqa: PTH112  (it never raises)
            self._enter(self._folder / name)
            if self._is_saving:
                self._name_to_type_in()
        else:
            self.name.setText(name)

    def _activate(self, name: str) -> None:
        is_folder = os.path.isdir(self._folder / name)  # noqa: PTH112
        self._pick(name)
        if not is_folder:
            self._confirm()

    def _name_to_type_in(self) -> QLineEdit:
        """The name field, focused. A proposed name is selected, so the first key replaces it."""
        if not self.name.hasFocus():
            self.name.setFocus()
            if not self.name.isModified():
                self.name.selectAll()
        return self.name

    def _make_folder(self) -> None:
        if (name := self.name.text().strip()) in ("", self._proposal):
            self._place.setText(tr("Type the folder's name below, then press New folder."))
            return
        try:
            (self._folder / name).mkdir()
        except OSError as error:
            self._place.setText(
                tr("{name} cannot be made: {cause}.", name=name, cause=cause_of(error))
            )
            return
        self._enter(self._folder / name)
        self.name.setText(self._proposal)
        self.name.selectAll()

    def _confirm(self) -> None:
        if not (name := self.name.text().strip()):
            return
        path = self._folder / os.path.expanduser(name)  # noqa: PTH111
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path)
            self.name.clear()
            return
        if self._is_saving and not path.suffix and not os.path.lexists(path):
            path = path.with_name(f"{path.name}.txt")
        exists, question = (
            os.path.lexists(path),
            tr("{name} exists already. Replace it?", name=path.name),
        )
        if not (self._is_saving or exists):
            self._place.setText(tr("There is no {path}.", path=path))
        elif not (self._is_saving and exists) or confirm(self, question):
            self.chosen = path
            self.accept()

    def _hand_over(self) -> None:
        self._wants_system_dialog = True
        self.reject()
