"""The settings dialog. Each change is applied and saved at once."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from textnext_desktop.ui.settings import pages
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.settings.elsewhere_page import fill_elsewhere
from textnext_desktop.ui.settings.font_list import fill_fonts
from textnext_desktop.ui.settings.hotkey_page import HotkeyPage
from textnext_desktop.ui.settings.neural_page import fill_neural
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.settings.speech_page import fill_speech
from textnext_desktop.ui.settings.speed_page import fill_speed
from textnext_desktop.ui.suggestions.neural_setup import NeuralSetup
from textnext_desktop.ui.widgets.look import new_tabs, push_button, resize_within_screen

_PAGES = {
    "Writing": pages.fill_writing,
    "Look": pages.fill_look,
    "Font": fill_fonts,
    "Keyboard": pages.fill_keyboard,
    "Access": pages.fill_access,
    "Speed": fill_speed,
    "Speech": fill_speech,
}


class SettingsDialog(QDialog):
    def __init__(
        self, preferences: Preferences, neural: NeuralSetup, parent: QWidget, first_page: str = ""
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tabs = new_tabs("Pages of settings")
        more = {"Model": partial(fill_neural, neural)}
        elsewhere = {"Other apps": fill_elsewhere} if sys.platform != "darwin" else {}
        for title, fill in (_PAGES | more | elsewhere).items():
            page = SettingsPage(preferences)
            fill(page)
            self.tabs.addTab(page, title)
            if title == first_page:
                self.tabs.setCurrentWidget(page)
        self.tabs.addTab(HotkeyPage(preferences), "Hotkeys")
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(push_button("Close", self.reject), alignment=Qt.AlignmentFlag.AlignRight)
        resize_within_screen(self, 780, 700)
