"""Dialogs that ask one thing. What they show is never read as markup."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import TARGET_SIZE

Button = QMessageBox.StandardButton


def ask(
    parent: QWidget,
    question: str,
    buttons: Button,
    default: Button,
    titles: Mapping[Button, str] | None = None,
) -> int:
    box = QMessageBox(QMessageBox.Icon.Warning, "TextNext", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setDefaultButton(default)
    for button in box.buttons():
        button.setText((titles or {}).get(box.standardButton(button), button.text()))
        button.setMinimumWidth(max(2 * TARGET_SIZE, button.sizeHint().width()))
    choice = box.exec()
    box.deleteLater()
    return choice


def confirm(parent: QWidget, question: str) -> bool:
    """Yes or Cancel, with Cancel as the default."""
    return ask(parent, question, Button.Yes | Button.Cancel, Button.Cancel) == Button.Yes


def file_types(title: str, patterns: str) -> str:
    """A file dialog's filter: these, or all files."""
    everything = tr("All files")
    return f"{title} ({patterns});;{everything} (*)"


def ask_where_to_save(parent: QWidget, title: str, proposal: Path, types: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(proposal), types)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(names[0]) if names else None


def documents_folder() -> Path:
    name = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(name) if Path(name).is_dir() else Path.home()
