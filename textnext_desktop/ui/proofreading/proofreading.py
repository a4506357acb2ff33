"""Proofreading's parts, as the window sees them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Signal

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.proofreading.automatic import AutomaticCorrection
from textnext_desktop.ui.proofreading.marks import Marks
from textnext_desktop.ui.proofreading.menu import ContextMenu
from textnext_desktop.ui.proofreading.panel import Panel
from textnext_desktop.ui.proofreading.underlines import Underlines
from textnext_desktop.ui.proofreading.walk import Walk
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.controller import SuggestionController
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr


class Proofreading(QObject):
    told = Signal(str)
    word_added = Signal()

    def __init__(
        self,
        editor: Editor,
        requests: Requests,
        controller: SuggestionController,
        bar: SuggestionBar,
        say: Callable[[str], None],
    ) -> None:
        super().__init__(editor)
        marks = Marks(editor, requests)
        self._underlines = Underlines(editor, marks)
        self._automatic = AutomaticCorrection(editor, requests)
        self.panel = Panel(bar, editor)
        self.walk = Walk(editor, marks, controller, self.panel, say)
        self.menu = ContextMenu(editor, marks)
        editor.menu_wanted.connect(self._open_menu)
        bar.rearranged.connect(self.walk.show_corrections)
        marks.word_added.connect(self.word_added)
        marks.word_added.connect(
            lambda word: self.told.emit(
                tr("“{word}” is one of your words now. Words can forget it.", word=word)
            )
        )
        self._automatic.corrected.connect(self._underlines.highlight)
        self._automatic.taken_back.connect(self._underlines.highlight)
        for part in (self.walk, self._automatic):
            part.told.connect(self.told)

    def follow(self, settings: Settings) -> None:
        self._underlines.follow(settings)
        self.panel.follow(settings)

    def renew(self) -> None:
        self._underlines.renew()

    def _open_menu(self, place: QPoint) -> None:
        self.walk.end()
        self.menu.open(place)
