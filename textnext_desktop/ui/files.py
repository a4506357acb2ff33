"""New, Open and Save, and the questions that keep text from being lost."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from textnext_desktop.storage.text_file import TextEncoding, fingerprint, read_text, write_text
from textnext_desktop.ui.editor import Editor
from textnext_desktop.ui.questions import Button, ask, ask_where_to_save, documents_folder

_FILE_TYPES = "Text files (*.txt *.md *.text);;All files (*)"


@dataclass(frozen=True)
class OpenFile:
    path: Path | None = None
    encoding: TextEncoding = field(default_factory=TextEncoding)
    on_disk: int | None = None
    """The file's fingerprint when it was last opened or saved."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else "Untitled"


class Files(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor
        self.current = OpenFile()

    def new(self) -> None:
        if self.may_drop_text():
            self._show("", OpenFile())

    def choose_and_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._editor, "Open", str(self._folder()), _FILE_TYPES
        )
        if name and self.may_drop_text():
            self.open(Path(name))

    def open(self, path: Path) -> None:
        """A file that does not exist yet opens empty, and the first save makes it."""
        try:
            on_disk = fingerprint(path) if path.is_file() else None
            text, encoding = read_text(path)
        except FileNotFoundError:
            self._show("", OpenFile(path))
        except OSError as error:
            self.failed.emit(f"{path} cannot be opened: {error.strerror}.")
        except UnicodeError:
            self.failed.emit(f"{path} cannot be opened: it is marked as UTF-16, but is not.")
        else:
            self._show(text, OpenFile(path, encoding, on_disk))

    def save(self) -> bool:
        path = self.current.path
        if path is None:
            return self.save_as()
        if path.is_file() and fingerprint(path) != self.current.on_disk:
            question = (
                f"Another program has changed {path.name} since it was opened here. Save your "
                "text under another name? To replace the changes, choose the same name."
            )
            return self._agrees(question) and self.save_as()
        return self._write(path, self.current.encoding)

    def save_as(self) -> bool:
        proposal = self.current.path or self._folder() / "Untitled.txt"
        path = ask_where_to_save(self._editor, "Save as", proposal, _FILE_TYPES)
        return path is not None and self._write(path, self.current.encoding)

    def may_drop_text(self) -> bool:
        if not self._editor.document().isModified():
            return True
        question = f"Save the changes to {self.current.name}?"
        choice = ask(
            self._editor, question, Button.Save | Button.Discard | Button.Cancel, Button.Save
        )
        return choice == Button.Discard or (choice == Button.Save and self.save())

    def _write(self, path: Path, encoding: TextEncoding) -> bool:
        try:
            write_text(path, self._editor.text_document.text_for_file(), encoding)
        except UnicodeEncodeError as error:
            question = (
                f"{path.name} is in {encoding.name}, which has no “{error.object[error.start]}”. "
                "Save it as UTF-8, which has every character?"
            )
            return self._agrees(question) and self._write(path, TextEncoding())
        except OSError as error:
            question = (
                f"{path} was not saved: {error.strerror}. Your text is still here. "
                "Save it somewhere else?"
            )
            return self._agrees(question) and self.save_as()
        self.current = OpenFile(path, encoding, fingerprint(path))
        self._editor.document().setModified(False)
        self._editor.settle()
        self.changed.emit()
        return True

    def _show(self, text: str, file: OpenFile) -> None:
        self.current = file
        self._editor.load(text)
        self.changed.emit()

    def _folder(self) -> Path:
        return self.current.path.parent if self.current.path else documents_folder()

    def _agrees(self, question: str) -> bool:
        return ask(self._editor, question, Button.Save | Button.Cancel, Button.Save) == Button.Save
