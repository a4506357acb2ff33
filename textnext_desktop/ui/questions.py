"""Dialogs that ask one thing. What they show is never read as markup."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from textnext_desktop.ui.look import TARGET_SIZE

Button = QMessageBox.StandardButton


def ask(
    parent: QWidget,
    question: str,
    buttons: QMessageBox.StandardButton,
    default: QMessageBox.StandardButton,
) -> int:
    box = QMessageBox(QMessageBox.Icon.Warning, "TextNext", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setDefaultButton(default)
    for button in box.buttons():
        button.setMinimumSize(2 * TARGET_SIZE, TARGET_SIZE)
    choice = box.exec()
    box.deleteLater()
    return choice


def ask_where_to_save(parent: QWidget, title: str, proposal: Path, file_types: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(proposal), file_types)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(proposal.suffix)
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(names[0]) if names else None


def documents_folder() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
