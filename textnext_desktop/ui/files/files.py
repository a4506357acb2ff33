"""New, Open and Save, and the questions that keep text from being lost."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QCursor

from textnext_desktop.causes import cause_of
from textnext_desktop.storage.decoding import CODECS, EncodingError
from textnext_desktop.storage.draft_file import Draft
from textnext_desktop.storage.text_file import (
    Origin,
    TextEncoding,
    TextFile,
    UnfitTextError,
    fingerprint,
    read_document,
    reinterpret,
    write_text,
)
from textnext_desktop.ui.files.autosave import Autosave
from textnext_desktop.ui.files.locations import Locations
from textnext_desktop.ui.files.utf8_question import ask_to_convert
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.menu import Menu
from textnext_desktop.ui.widgets.notice import Notice
from textnext_desktop.ui.widgets.questions import Button, ask


class Files(QObject):
    changed = Signal()
    told = Signal(str)

    def __init__(self, editor: Editor, locations: Locations, notice: Notice) -> None:
        super().__init__(editor)
        self._editor, self.locations, self._notice = editor, locations, notice
        self.current = Origin()
        self.autosave = Autosave(editor, lambda: self.current)
        self.autosave.failed.connect(notice.say)

    def start_with(self, path: Path | None) -> None:
        if path:
            self.open(path)
        elif draft := self.autosave.drafts.recover(None):
            self._restore(draft)

    def new(self) -> None:
        if self.may_drop_text():
            self._show("", Origin())

    def choose_and_open(self) -> None:
        if path := self.locations.ask_to_open(self.current.path):
            self.open(path)

    def open(self, path: Path, named: TextEncoding | None = None) -> None:
        """A file that does not exist yet opens empty, and the first save makes it."""
        path = path.absolute()
        try:
            if named and path == self.current.path and self._has_edits_to_carry_over():
                self._reinterpret(path, named)
            else:
                self._open(path, named)
        except OSError as error:
            self._notice.say(
                tr("{path} cannot be opened: {cause}.", path=path, cause=cause_of(error))
            )
        except EncodingError as error:
            self._notice.say(tr("{path} cannot be opened: {cause}.", path=path, cause=error))
            if error.codec:
                lenient = TextEncoding(error.codec, keeps_strays=True)
                self._notice.add_remedy(tr("Open anyway"), partial(self.open, path, lenient))
            self._notice.add_remedy(tr("Choose an encoding"), partial(self._offer_codecs, path))
        except UnfitTextError as error:
            self._notice.say(tr("{path} cannot be opened: {cause}.", path=path, cause=error))

    def save(self) -> bool:
        path = self.current.path
        if path is None:
            return self.save_as()
        if self._is_changed_on_disk():
            choice = ask(
                self._editor,
                tr("Another program has changed {name} since it was opened here.", name=path.name),
                Button.Save | Button.Yes | Button.Cancel,
                Button.Save,
                {
                    Button.Save: tr("Save under another name…"),
                    Button.Yes: tr("Replace its changes"),
                },
            )
            if choice != Button.Yes:
                return choice == Button.Save and self.save_as()
        return self._write(path, self.current.encoding)

    def save_as(self) -> bool:
        path = self.locations.ask_to_save(self.current.path)
        return path is not None and self._write(path, self.current.encoding)

    def may_drop_text(self) -> bool:
        if not self._editor.document().isModified():
            return True
        question = tr("Save the changes to {name}?", name=self.current.name)
        buttons = Button.Save | Button.Discard | Button.Cancel
        choice = ask(self._editor, question, buttons, Button.Save, {Button.Discard: tr("Discard")})
        return choice == Button.Discard or (choice == Button.Save and self.save())

    def look_at_disk(self) -> None:
        if (path := self.current.path) and self._is_changed_on_disk():
            message = tr("Another program has changed {name}.", name=path.name)
            self._notice.offer(message, tr("Reload"), partial(self.open, path))

    def list_recent(self, menu: Menu) -> None:
        paths = [path for path in self.locations.recent() if path.exists()]
        for path in paths:
            menu.add(f"{path.name}  ({path.parent})", partial(self.open, path))
        menu.addSeparator()
        menu.add(tr("Clear this list"), self.locations.forget_recent)
        menu.actions()[-1].setEnabled(bool(paths))

    def list_encodings(self, menu: Menu) -> None:
        if self.current.path and self.current.on_disk is not None:
            self._list_codecs(self.current.path, menu)
        else:
            menu.addAction(tr("A new text is saved as UTF-8")).setEnabled(False)

    def _list_codecs(self, path: Path, menu: Menu) -> None:
        in_use = self.current.encoding.name if path == self.current.path else ""
        for codec, use in CODECS.items():
            name = TextEncoding(codec).name
            reopen = partial(self.open, path, TextEncoding(codec))
            menu.add(f"{name} ({translated(use)})", reopen, checked=name == in_use)

    def _offer_codecs(self, path: Path) -> None:
        menu = Menu(self._editor.window()).fill_when_shown(partial(self._list_codecs, path))
        menu.popup(QCursor.pos())

    def _open(self, path: Path, named: TextEncoding | None) -> None:
        drafts = self.autosave.drafts
        # Its draft comes back, whatever has become of the file.
        has_draft = drafts.has_left_over(path)
        file = None if has_draft else _read_if_there(path, named)
        is_reload = path == self.current.path and self._is_changed_on_disk()
        if not (self._may_reload() if is_reload else self.may_drop_text()):
            return
        if has_draft and (draft := drafts.recover(path)):
            self._restore(draft)
            return
        if has_draft or path == self.current.path:
            # The answer may have been to save it.
            file = _read_if_there(path, named)
        if not file:
            self._show("", Origin(path))
            return
        self._show(file.text, Origin(path, file.encoding, file.fingerprint))
        self.locations.note(path)
        if file.encoding.keeps_strays:
            self.told.emit(tr("Each stray byte shows as a box, and is saved as it was."))
        elif not (named or file.encoding.codec.startswith("utf")):
            self.told.emit(tr("Read as {name}, which is a guess.", name=file.encoding.name))

    def _has_edits_to_carry_over(self) -> bool:
        path, on_disk = self.current.path, self.current.on_disk
        is_as_opened = path and on_disk is not None and fingerprint(path) == on_disk
        return bool(is_as_opened) and self._editor.document().isModified()

    def _reinterpret(self, path: Path, named: TextEncoding) -> None:
        encoding = replace(read_document(path, named).encoding, keeps_strays=True)
        misread = read_document(path, self.current.encoding)
        text = reinterpret(self._editor.text_document.text_for_file(), misread, named.codec)
        caret = self._editor.textCursor().position()
        self._show_unsaved(text, replace(self.current, encoding=encoding), caret)
        self.autosave.renew()
        self.told.emit(tr("Read as {name}. Your changes are not saved yet.", name=encoding.name))

    def _may_reload(self) -> bool:
        question = tr("Discard your unsaved changes, and reload {name}?", name=self.current.name)
        buttons, titles = Button.Discard | Button.Cancel, {Button.Discard: tr("Discard and reload")}
        return (
            not self._editor.document().isModified()
            or ask(self._editor, question, buttons, Button.Cancel, titles) == Button.Discard
        )

    def _is_changed_on_disk(self) -> bool:
        path = self.current.path
        try:
            return bool(path and path.is_file() and fingerprint(path) != self.current.on_disk)
        except OSError:
            return False

    def _write(self, path: Path, encoding: TextEncoding) -> bool:
        self.autosave.flush()
        text = self._editor.text_document.text_for_file()
        try:
            on_disk = write_text(path, text, encoding)
        except UnicodeEncodeError as error:
            choice = ask_to_convert(self._editor, self.current, text, error.object[error.start])
            if choice == Button.Retry and self.current.path:
                self._offer_codecs(self.current.path)
            utf8 = TextEncoding(keeps_strays=encoding.keeps_strays)
            return choice == Button.Save and self._write(path, utf8)
        except OSError as error:
            question = tr(
                "{path} was not saved: {cause}. Your text is still here. Save it somewhere else?",
                path=path,
                cause=cause_of(error),
            )
            choice = ask(self._editor, question, Button.Save | Button.Cancel, Button.Save)
            return choice == Button.Save and self.save_as()
        is_new = path != self.current.path or self.current.on_disk is None
        self.current = Origin(path, encoding, on_disk)
        self._editor.document().setModified(False)
        self.autosave.discard()
        self._editor.session.settle()
        if is_new:
            self.locations.note(path)
        self._notice.withdraw_offer()
        self.changed.emit()
        self.told.emit(tr("Saved."))
        return True

    def _restore(self, draft: Draft) -> None:
        text, path = "".join(draft.lines), draft.origin.path
        with suppress(OSError, EncodingError, UnfitTextError):
            if path and (file := read_document(path, draft.origin.encoding)).text == text:
                self._show(text, Origin(path, file.encoding, file.fingerprint))
                self._editor.setTextCursor(self._editor.text_document.selection(*[draft.caret] * 2))
                return
        self._show_unsaved(text, draft.origin, draft.caret)
        self.autosave.adopt()
        self.told.emit(tr("Your unsaved text is back."))

    def _show_unsaved(self, text: str, origin: Origin, caret: int) -> None:
        self.current = origin
        self._editor.load(text)
        self._editor.document().setModified(True)
        self._editor.setTextCursor(self._editor.text_document.selection(caret, caret))
        self.changed.emit()

    def _show(self, text: str, origin: Origin) -> None:
        self.current = origin
        self._editor.load(text)
        self.autosave.discard()
        self._notice.withdraw_offer()
        self.changed.emit()


def _read_if_there(path: Path, named: TextEncoding | None) -> TextFile | None:
    try:
        return read_document(path, named)
    except FileNotFoundError:
        return None
