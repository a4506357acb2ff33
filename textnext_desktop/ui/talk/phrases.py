"""The quick phrases as they are stored, and the page that speaks them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from textnext_desktop.message import Message
from textnext_desktop.personal.quick_phrases import PhraseError, QuickPhrases
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.spoken import PhraseGroups
from textnext_desktop.ui.access.scan_order import scan_first
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.talk.buttons import ButtonGrid
from textnext_desktop.ui.translation import menu_languages, title_in, tr, translated
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, push_button

PhraseEdit = Callable[[QuickPhrases], QuickPhrases]
SAVED = Message("Saved", "The name of a group of phrases")


class Phrases(QObject):
    changed = Signal()

    def __init__(self, worker: Worker, owner: QObject) -> None:
        super().__init__(owner)
        self._requests = Requests(worker, self)
        self.groups: PhraseGroups = ()

    def of(self, group: str) -> tuple[str, ...]:
        return dict(self.groups).get(group, ())

    def read(self) -> None:
        self._requests.run(lambda a: a.profile.quick_phrases(a.language.code).groups, self._take)

    def edit(self, edit: PhraseEdit, then: Callable[[str], object]) -> None:
        """`then` is told why it failed, or nothing, once `groups` is up to date."""

        def attempt(assistant: Assistant) -> tuple[PhraseGroups, str]:
            profile, code = assistant.profile, assistant.language.code
            try:
                problem = "" if profile.edit_phrases(code, edit) else tr("That could not be saved.")
            except PhraseError as error:
                problem = translated(str(error))
            return profile.quick_phrases(code).groups, problem

        def finish(outcome: tuple[PhraseGroups, str]) -> None:
            self._take(outcome[0])
            then(outcome[1])

        self._requests.run(attempt, finish)

    @property
    def group_for_saved(self) -> str:
        """One that was made while the menus had another language stays in use."""
        titles = {title_in(code, SAVED).casefold() for code in menu_languages()}
        names = (group.name for group in self.groups if group.name.casefold() in titles)
        return next(names, translated(SAVED))

    def save(self, text: str, then: Callable[[str], object]) -> None:
        name = self.group_for_saved

        def with_text(phrases: QuickPhrases) -> QuickPhrases:
            is_there = name in dict(phrases.groups)
            return (phrases if is_there else phrases.add_group(name)).add_phrase(name, text)

        self.edit(with_text, then)

    def _take(self, groups: PhraseGroups) -> None:
        if groups != self.groups:
            self.groups = groups
            self.changed.emit()


class PhrasePage(QWidget):
    finished = Signal()
    edit_wanted = Signal()

    def __init__(self, phrases: Phrases) -> None:
        super().__init__()
        self._phrases, self.group = phrases, ""
        self.groups = ButtonGrid(tr("Groups"), 1, 7, 1.15, is_recessed=True)
        self.grid = ButtonGrid(tr("Phrases"), 3, 4, 1.45)
        back = push_button(tr("Back to the keys"), self.finished.emit)
        edit = push_button(tr("Edit phrases…"), self.edit_wanted.emit)
        layout = column(self.groups, self.grid, row(back, None, edit), growing=self.grid)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2 * GAP)
        self.setLayout(layout)
        scan_first(self)
        self.groups.chosen.connect(self._show_group)
        phrases.changed.connect(lambda: self._show_group(self.group))

    def _show_group(self, name: str) -> None:
        names = [group.name for group in self._phrases.groups]
        self.group = name if name in names else "".join(names[:1])
        self.groups.show_texts(names, marked=self.group)
        self.grid.show_texts(self._phrases.of(self.group))
