"""Editing the quick phrases. Each change is stored at once."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget
from shiboken6 import isValid

from textnext_desktop.message import Message
from textnext_desktop.ui.access.scan_order import scan_at, scan_first
from textnext_desktop.ui.talk.phrases import PhraseEdit, Phrases
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    GAP,
    TARGET_SIZE,
    message_label,
    push_button,
    resize_within_screen,
    show_and_announce,
)
from textnext_desktop.ui.widgets.menu import Menu
from textnext_desktop.ui.widgets.questions import confirm
from textnext_desktop.ui.widgets.table import Table

_ADVICE = Message("The first six phrases of the first group are always on the screen.")


class PhraseDialog(QDialog):
    """Its buttons act on the chosen phrase, or on the group while none is chosen."""

    def __init__(
        self, phrases: Phrases, group: str, keyboard: KeyboardMaker | None, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Quick phrases"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._phrases, self._group, self._phrase = phrases, group, ""
        self._changing: tuple[str, str] | None = None
        """The group and the phrase whose text is in the field."""
        self.groups, self.texts = (
            Table(tr("Groups"), tr("No groups")),
            Table(tr("Phrases"), tr("No phrases here")),
        )
        self.field = QLineEdit(placeholderText=tr("A new phrase, or a new group's name"))
        self.field.setAccessibleName(tr("Phrase or group name"))
        self.message = message_label(translated(_ADVICE))
        self._change = push_button("", self._begin_change)
        self._remove = push_button("", self._remove_chosen)
        self._up = push_button(tr("Move up"), partial(self._move, -1))
        self._down = push_button(tr("Move down"), partial(self._move, 1))
        self._regroup = push_button(tr("To another group…"), self._offer_groups)
        self._adding = (
            push_button(tr("Add phrase"), self._add),
            push_button(tr("Add group"), self._add_group),
        )
        self._saving = (
            push_button(tr("Save change"), self._save),
            push_button(tr("Cancel"), self._end_change),
        )
        self._lay_out(keyboard)
        for table, choose in ((self.groups, self._choose_group), (self.texts, self._choose_phrase)):
            table.hideColumn(1)
            table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            table.setMinimumHeight(2 * TARGET_SIZE)
            table.itemSelectionChanged.connect(choose)
        self.groups.itemClicked.connect(self._choose_group)
        self.groups.itemActivated.connect(self._choose_group)
        self.field.returnPressed.connect(lambda: self._save() if self._changing else self._add())
        self._show()
        self.field.setFocus()

    def reject(self) -> None:
        if self._may_clear_field():
            super().reject()

    def _lay_out(self, keyboard: KeyboardMaker | None) -> None:
        side = QGridLayout()
        for place, button in enumerate((self._change, self._remove, self._up, self._down)):
            side.addWidget(button, *divmod(place, 2))
        side.addWidget(self._regroup, 2, 0, 1, 2)
        side.setRowStretch(3, 1)
        self.groups.setFixedWidth(4 * TARGET_SIZE)
        lists = row(self.groups, self.texts, side, growing=self.texts)
        close = push_button(tr("Close"), self.reject)
        entry = row(self.field, *self._adding, *self._saving, close, growing=self.field)
        keys = [keyboard(lambda: self.field)] if keyboard else []
        for each in keys:
            # Every letter would otherwise wait for both lists to be scanned.
            scan_first(each)
            scan_at(each.row_count, (*self._adding, *self._saving, close))
        layout = column(lists, self.message, entry, *keys)
        layout.setStretch(0, 1)
        layout.setSpacing(GAP)
        self.setLayout(layout)
        resize_within_screen(self, 780, 700 if keyboard else 520)

    def _names(self) -> list[str]:
        return [group.name for group in self._phrases.groups]

    def _show(self) -> None:
        names = self._names()
        self._group = self._group if self._group in names else "".join(names[:1])
        texts = self._phrases.of(self._group)
        self._phrase = self._phrase if self._phrase in texts else ""
        _fill(self.groups, names, self._group)
        _fill(self.texts, list(texts), self._phrase)
        self._show_buttons()

    def _show_buttons(self) -> None:
        changing, removing = (
            (tr("Change group"), tr("Change phrase")),
            (tr("Remove group"), tr("Remove phrase")),
        )
        widest = max(map(self.fontMetrics().horizontalAdvance, (*changing, *removing)))
        for button, titles in ((self._change, changing), (self._remove, removing)):
            button.setText(titles[bool(self._phrase)])
            button.setMinimumWidth(widest + 5 * GAP)
        for button in (self._change, self._remove, self._up, self._down, self._adding[0]):
            button.setEnabled(bool(self._group))
        self._regroup.setEnabled(bool(self._phrase and self._names()[1:]))
        for button in (*self._adding, *self._saving):
            button.setVisible((button in self._saving) == bool(self._changing))

    def _choose_group(self) -> None:
        self._group, self._phrase = "".join(self.groups.chosen) or self._group, ""
        _fill(self.texts, list(self._phrases.of(self._group)), "")
        self.texts.scrollToTop()
        self._show_buttons()

    def _choose_phrase(self) -> None:
        self._phrase = "".join(self.texts.chosen)
        self._show_buttons()

    def _typed(self) -> str:
        return " ".join(self.field.text().split())

    def _may_clear_field(self) -> bool:
        is_safe = self._typed() in ("", *(self._changing or ()))
        return is_safe or confirm(self, tr("What you typed here is not saved yet. Discard it?"))

    def _edit(self, edit: PhraseEdit, done: str, chosen: tuple[str, str], typed: str = "") -> None:
        """If it works, `chosen` is the group and phrase to choose, and `typed` leaves the field."""

        def finish(problem: str) -> None:
            if not problem:
                self._group, self._phrase = chosen
                if typed and typed == self._typed():
                    self._end_change()
            self._show()
            show_and_announce(self.message, problem or done)

        self._phrases.edit(edit, lambda problem: finish(problem) if isValid(self) else None)

    def _add(self) -> None:
        group, text = self._group, self._typed()
        self._edit(lambda p: p.add_phrase(group, text), tr("Added."), (group, text), text)

    def _add_group(self) -> None:
        name = self._typed()
        self._edit(lambda p: p.add_group(name), tr("Added."), (name, ""), name)

    def _begin_change(self) -> None:
        if self._may_clear_field():
            self._changing = (self._group, self._phrase)
            self.field.setText(self._phrase or self._group)
            self.field.setFocus()
            self._show_buttons()

    def _end_change(self) -> None:
        self._changing = None
        self.field.clear()
        self._show_buttons()

    def _save(self) -> None:
        (group, old), new = self._changing or ("", ""), self._typed()
        if old:
            self._edit(
                lambda p: p.change_phrase(group, old, new), tr("Changed."), (group, new), new
            )
        else:
            self._edit(lambda p: p.rename_group(group, new), tr("Changed."), (new, ""), new)

    def _remove_chosen(self) -> None:
        group, text = self._group, self._phrase
        if text and confirm(self, tr("Remove the phrase “{text}”?", text=text)):
            self._edit(lambda p: p.remove_phrase(group, text), tr("Removed."), (group, ""))
        elif not text and confirm(
            self, tr("Remove the group “{group}”, with all its phrases?", group=group)
        ):
            self._edit(lambda p: p.remove_group(group), tr("Removed."), ("", ""))

    def _move(self, way: int) -> None:
        group, text = chosen = self._group, self._phrase
        if text:
            place = self._phrases.of(group).index(text) + way
            self._edit(lambda p: p.move_phrase(group, text, place), translated(_ADVICE), chosen)
        else:
            place = self._names().index(group) + way
            self._edit(lambda p: p.move_group(group, place), translated(_ADVICE), chosen)

    def _offer_groups(self) -> None:
        menu = Menu(self)
        for name in self._names():
            if name != self._group:
                menu.add(name, partial(self._move_to, name))
        menu.popup(self._regroup.mapToGlobal(self._regroup.rect().bottomLeft()))

    def _move_to(self, other: str) -> None:
        group, text, end = self._group, self._phrase, len(self._phrases.of(other))
        self._edit(lambda p: p.move_phrase(group, text, end, other), tr("Moved."), (other, text))


def _fill(table: Table, texts: list[str], chosen: str) -> None:
    table.show_rows((text, "") for text in texts)
    table.blockSignals(True)
    table.clearSelection()
    if chosen and (item := table.topLevelItem(texts.index(chosen))):
        table.setCurrentItem(item)
        table.scrollToItem(item)
    table.blockSignals(False)
