"""Where the window's parts stand, and what gives way so that the text keeps its room."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QSizePolicy, QWidget

from textnext_desktop.ui.commands.bars import Bars
from textnext_desktop.ui.suggestions.bar import rows_for
from textnext_desktop.ui.widgets.layouts import column
from textnext_desktop.ui.widgets.look import GAP, LEAST_WIDTH, TARGET_SIZE
from textnext_desktop.ui.widgets.zoom import ZoomLimit

if TYPE_CHECKING:
    from textnext_desktop.ui.window import Window

_HEIGHT_OF_BARS = 150
_TEXT_SHARE = 0.4
_LEAST_TEXT_BESIDE_LARGE_KEYS = 180


class Arrangement:
    def __init__(self, window: "Window", bars: Bars) -> None:
        self._window, self._bars = window, bars
        # A margin in the page's own colour.
        self.page = page = QWidget()
        page.setBackgroundRole(QPalette.ColorRole.Base)
        page.setAutoFillBackground(True)
        page.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        page.setMinimumHeight(TARGET_SIZE)
        page.setLayout(margin := column(window.editor))
        margin.setContentsMargins(2 * GAP, GAP, 0, 0)
        window.editor.setMinimumHeight(1)
        controls = column(window.proofreading.panel, window.bar, window.keyboard_panel)
        controls.setContentsMargins(2 * GAP, GAP + 2, 2 * GAP, 0)
        controls.setSpacing(GAP + 2)
        whole = column(window.banners, window.find_bar, page, controls, growing=page)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        window.setCentralWidget(centre := QWidget())
        centre.setLayout(whole)
        window.setStatusBar(window.status)
        window.setMinimumWidth(LEAST_WIDTH)
        ZoomLimit(window, bars.toolbar, width_in=bars.toolbar_width)
        ZoomLimit(window, window.find_bar, window.proofreading.panel, window.status)
        window.banners.give_way_to(window.find_bar, window.proofreading.panel)
        window.proofreading.panel.room_wanted.connect(self._make_room)
        self._key_size = 0

    def follow(self) -> None:
        self._key_size = 0
        self.fit()

    def fit(self) -> None:
        """Large keys give way before the text does, and then the menu bar and the status bar."""
        window, settings = self._window, self._window.preferences.current
        room = window.height() - _HEIGHT_OF_BARS
        fitting = (room - _LEAST_TEXT_BESIDE_LARGE_KEYS) // self._rows()
        key_size = max(min(settings.key_size, fitting), TARGET_SIZE)
        if key_size != self._key_size:
            self._key_size = key_size
            for part in (window.bar, window.keyboard_panel):
                part.follow(replace(settings, key_size=key_size))
        is_low = room - self._rows() * (TARGET_SIZE + GAP) < _TEXT_SHARE * window.height()
        self._bars.fold_menus(is_low)
        # Rest must stay in reach.
        window.status.make_slim(is_low and not settings.dwell)

    def _rows(self) -> int:
        settings = self._window.preferences.current
        keys = self._window.keyboard_panel.keyboard.row_count * settings.keyboard_shown
        return keys + rows_for(settings.suggestions)

    def _make_room(self, height: int) -> None:
        """In a low window the toolbar gives way, so that the text shows and no key moves."""
        editor = self._window.editor
        least = height + max(2 * editor.fontMetrics().height(), TARGET_SIZE) + 2 * GAP
        self._bars.toolbar.setVisible(not height or editor.height() >= least)
