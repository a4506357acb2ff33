"""The buttons for the words, in one row or two, and one for a phrase."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from textnext_desktop.session.offer import BUTTONS, Offer
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.commands.catalogue import SUGGESTION_COMMANDS
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.suggestions.buttons import PhraseButton, WordButton
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import GAP

_NO_HOTKEYS = dict.fromkeys(SUGGESTION_COMMANDS, "")
_MOST_IN_ONE_ROW = 5
# By the number of rows. Beyond this, the buttons would leave no room for the text.
_MOST_ZOOM = {1: 2.2, 2: 1.5}


class SuggestionBar(QWidget):
    chosen = Signal(str)
    unwanted = Signal(str)
    pointed_at = Signal(str)
    heard = Signal(str)
    rearranged = Signal()

    def __init__(self, *, has_menus: bool = True, has_hotkeys: bool = True) -> None:
        super().__init__()
        self._has_menus, self._has_hotkeys = has_menus, has_hotkeys
        self.setAccessibleName(tr("Suggestions"))
        self.buttons: list[WordButton] = []
        self.columns: list[int] = []
        """Each one's share of the width."""
        self.zoom = 1.0
        self._made: list[WordButton] = []
        self._offer, self._is_lent, self._captioned = Offer(), False, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self.phrase = PhraseButton()
        self._connect(self.phrase)
        self._arrange(BUTTONS, has_phrase=True)

    def follow(self, settings: Settings) -> None:
        if (settings.suggestions, settings.phrases) != self._arrangement:
            self._arrange(settings.suggestions, has_phrase=settings.phrases)
        hotkeys = Hotkeys(settings.hotkeys if self._has_hotkeys else _NO_HOTKEYS)
        rows = rows_for(settings.suggestions)
        self.zoom = min(max(settings.font_size / Settings().font_size, 1), _MOST_ZOOM[rows])
        for button in self._all:
            button.follow(settings)
            button.enlarge(self.zoom, GAP if rows == 1 else 0)
            button.show_hotkeys(hotkeys)

    def lend(self, is_lent: bool) -> None:
        """While they hold other words, a button's corner has its word heard."""
        self._is_lent = is_lent
        for place, button in enumerate(self.buttons):
            button.lend(is_lent=is_lent, is_heard=is_lent and place >= self._captioned)

    def note_captions(self, count: int) -> None:
        """So many buttons need no such corner, as the borrower has put a control above each."""
        self._captioned = count
        self.lend(self._is_lent)

    def forget_clicks(self, but: QWidget | None = None) -> None:
        """Two clicks with another press between them are no double click."""
        for button in self._all:
            if button is not but:
                button.forget_click()

    def show_offer(self, offer: Offer) -> None:
        self._offer = offer
        for place, button in enumerate(self.buttons):
            label = offer.label_at(place)
            button.show_word(label, is_best=bool(label) and label == offer.best)
        self.phrase.show_phrase(" ".join(offer.phrase), has_others=offer.has_others)

    @property
    def _all(self) -> list[WordButton | PhraseButton]:
        return [*self.buttons, self.phrase]

    def _connect(self, button: WordButton | PhraseButton) -> None:
        button.chosen.connect(self.chosen)
        button.pressed.connect(partial(self.forget_clicks, button))
        button.pointed_at.connect(self.pointed_at)

    def _arrange(self, count: int, *, has_phrase: bool) -> None:
        """Spare buttons are only hidden, since dwell or scanning may be on one."""
        self._arrangement, grid = (count, has_phrase), self._grid
        for number in range(len(self._made) + 1, count + 1):
            self._made.append(made := WordButton(number, has_menu=self._has_menus))
            self._connect(made)
            made.unwanted.connect(self.unwanted)
            made.heard.connect(self.heard)
        for button in self._all:
            grid.removeWidget(button)
            button.hide()
        self.buttons = self._made[:count]
        if rows_for(count) == 1:
            self.columns = [4] * count + [3 if count == BUTTONS else 4] * has_phrase
        else:
            self.columns = [1] * ((count + has_phrase + 1) // 2)
        width, shown = len(self.columns), self._all[: count + has_phrase]
        for place, button in enumerate(shown):
            row, column = divmod(place, width)
            grid.addWidget(button, row, column, 1, width - column if button is self.phrase else 1)
            button.show()
        for column in range(grid.columnCount()):
            grid.setColumnStretch(column, sum(self.columns[column : column + 1]))
        for earlier, later in pairwise(shown):
            self.setTabOrder(earlier, later)
        self.lend(self._is_lent)
        self.show_offer(self._offer)
        self.rearranged.emit()


def rows_for(count: int) -> int:
    return 1 if count <= _MOST_IN_ONE_ROW else 2
