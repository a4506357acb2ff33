"""The suggestions at another application's caret, for a physical keyboard."""

from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from textnext_desktop.desktop.system import Box
from textnext_desktop.session.offer import Offer
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.floating.overlay import Overlay, area_of
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import row
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE

_BUTTON_WIDTH = 160
_NEAR = 120


class CaretBar(Overlay):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(tr("TextNext suggestions"), owner=owner)
        self.bar = SuggestionBar(has_menus=False)
        self.setLayout(layout := row(self.bar))
        layout.setContentsMargins(*[GAP // 2] * 4)
        self._anchor = QRect()

    def follow(self, settings: Settings) -> None:
        # Tab stays the application's.
        hotkeys = settings.hotkeys | {"accept_best": ""}
        self.bar.follow(replace(settings, key_size=TARGET_SIZE, phrases=False, hotkeys=hotkeys))
        width = round(_BUTTON_WIDTH * len(self.bar.columns) * self.bar.zoom)
        height = self.bar.sizeHint().height() + GAP
        self.setFixedSize(min(width, self.screen().availableSize().width()), height)

    def show_at(self, caret: Box, offer: Offer, *, is_in_word: bool) -> None:
        """It holds still within a word. Fast typing may skip the offer between two words."""
        self.bar.show_offer(offer)
        area, anchor = area_of(caret), self._anchor
        is_near = area.top() == anchor.top() and abs(area.left() - anchor.left()) < _NEAR
        if not (is_in_word and is_near and self.isVisible()):
            self._anchor = area
            self.stand_beside(area.adjusted(0, -GAP, 0, GAP), prefers_below=True)
        self.show()
