"""Choosing a file with large targets and an on-screen keyboard, which the system's dialog lacks."""

import os
from pathlib import Path

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.look import (
    TARGET_SIZE,
    message_label,
    push_button,
    resize_within_screen,
)
from textnext_desktop.ui.widgets.questions import Button, ask
from textnext_desktop.ui.widgets.table import Table

_FOLDER = "folder"
_MOST_LISTED = 2000


class FileChooser(QDialog):
    def __init__(
        self, parent: QWidget, folder: Path, name: str, keyboard: KeyboardMaker | None
    ) -> None:
        """With a name, it is for saving."""
        super().__init__(parent)
        self.chosen: Path | None = None
        self.wants_system_dialog = False
        self._proposal = name
        self._folder = folder
        self.setWindowTitle("Save as" if name else "Open")
        self.name = QLineEdit(name, placeholderText="File name")
        self.name.setAccessibleName("File name")
        self.name.setSelection(0, len(name))
        self.table = Table("Files", "This folder is empty")
        self.table.setMinimumHeight(2 * TARGET_SIZE + 2)
        self.table.itemClicked.connect(lambda item: self._pick(item.text(0)))
        self.table.itemActivated.connect(lambda item: self._activate(item.text(0)))
        self._place = message_label()
        confirm = push_button("Save" if name else "Open", self._confirm)
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self._place, stretch=1)
        top.addWidget(push_button("Up one folder", lambda: self._enter(self._folder.parent)))
        if self._is_saving:
            top.addWidget(push_button("New folder", self._make_folder))
        top.addWidget(push_button("System dialog…", self._hand_over))
        for control in (self.name, confirm, push_button("Cancel", self.reject)):
            bottom.addWidget(control)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.table, stretch=1)
        column.addLayout(bottom)
        if keyboard:
            column.addWidget(keyboard(self._name_to_type_in))
        confirm.setDefault(True)
        self._enter(folder)
        self.name.setFocus()
        resize_within_screen(self, 760, 640)

    @property
    def _is_saving(self) -> bool:
        return bool(self._proposal)

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as entries:
                shown = [(not e.is_dir(), e.name) for e in entries if not e.name.startswith(".")]
        except OSError as error:
            self._place.setText(f"{folder} cannot be read: {error.strerror}.")
            return
        self._folder = folder
        self._place.setText(f"In {folder}")
        shown.sort(key=lambda entry: (entry[0], entry[1].casefold()))
        self.table.show_rows((n, "" if is_file else _FOLDER) for is_file, n in shown[:_MOST_LISTED])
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
        """A name that was only proposed gives way to the first key."""
        if not self.name.hasFocus():
            self.name.setFocus()
            if not self.name.isModified():
                self.name.selectAll()
        return self.name

    def _make_folder(self) -> None:
        if (name := self.name.text().strip()) in ("", self._proposal):
            self._place.setText("Type the folder's name below, then press New folder.")
            return
        try:
            (self._folder / name).mkdir()
        except OSError as error:
            self._place.setText(f"{name} cannot be made: {error.strerror}.")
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
        if not self._is_saving and not os.path.lexists(path):
            self._place.setText(f"There is no {path}.")
        elif not (self._is_saving and os.path.lexists(path)) or self._may_replace(path):
            self.chosen = path
            self.accept()

    def _may_replace(self, path: Path) -> bool:
        question = f"{path.name} exists already. Replace it?"
        return ask(self, question, Button.Yes | Button.Cancel, Button.Cancel) == Button.Yes

    def _hand_over(self) -> None:
        self.wants_system_dialog = True
        self.reject()
