"""Asking once for the writer's name, address and e-mail, which are then kept as snippets."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPlainTextEdit, QWidget

from textnext_desktop.message import Message
from textnext_desktop.personal.snippets import DETAILS, Snippet, snippet_problem
from textnext_desktop.session.worker import Worker
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.details_page import detail_titles
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    TARGET_SIZE,
    message_label,
    name_scrolling_area,
    push_button,
    resize_within_screen,
    show_and_announce,
)

_PROMISE = Message("They stay on this computer. To change them later, see Words → Snippets.")


class DetailsDialog(QDialog):
    stored = Signal()
    """With the wanted one among them."""

    def __init__(
        self, worker: Worker, wanted: str, keyboard: KeyboardMaker | None, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("My details"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._wanted, self._requests = wanted, Requests(worker, self)
        address = QPlainTextEdit(tabChangesFocus=True)
        address.setMinimumHeight(TARGET_SIZE)
        name_scrolling_area(address, tr("Address"))
        self.fields: dict[str, QLineEdit | QPlainTextEdit] = {
            trigger: address if trigger == "myaddress" else QLineEdit() for trigger in DETAILS
        }
        layout, titles = column(), detail_titles()
        for trigger, field in self.fields.items():
            field.setAccessibleName(titles[trigger])
            layout.addLayout(row(label := QLabel(titles[trigger]), field, growing=field))
            label.setMinimumWidth(2 * TARGET_SIZE)
        self.message = message_label(translated(_PROMISE))
        buttons = push_button(tr("Save"), self._save), push_button(tr("Cancel"), self.reject)
        layout.addLayout(row(self.message, *buttons, growing=self.message))
        if keyboard:
            layout.addWidget(keyboard(self._field))
        self.setLayout(layout)
        self.fields[wanted].setFocus()
        resize_within_screen(self, 760, 520 if keyboard else 300)
        self._requests.run(lambda assistant: assistant.profile.snippets.all, self._show)

    def _field(self) -> QWidget:
        focused = (field for field in self.fields.values() if field is self.focusWidget())
        return next(focused, self.fields[self._wanted])

    def _show(self, snippets: tuple[Snippet, ...]) -> None:
        for snippet in snippets:
            if (field := self.fields.get(snippet.trigger)) and not _text_of(field):
                show = field.setText if isinstance(field, QLineEdit) else field.setPlainText
                show(snippet.text)

    def _save(self) -> None:
        written = [Snippet(t, text) for t, f in self.fields.items() if (text := _text_of(f))]
        if problem := next(filter(None, map(snippet_problem, written)), ""):
            show_and_announce(self.message, translated(problem))
        else:
            self._requests.run(
                lambda a: all(a.profile.replace_snippet(each.trigger, each) for each in written),
                self._finish,
            )

    def _finish(self, is_stored: bool) -> None:
        if not is_stored:
            show_and_announce(
                self.message, tr("That could not be saved. The main window says why.")
            )
            return
        if _text_of(self.fields[self._wanted]):
            self.stored.emit()
        self.accept()


def _text_of(field: QLineEdit | QPlainTextEdit) -> str:
    return (field.text() if isinstance(field, QLineEdit) else field.toPlainText()).strip()
