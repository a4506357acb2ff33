"""The settings dialog. Each change is applied and saved at once."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from textnext_desktop.message import Message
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
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import new_tabs, push_button, resize_within_screen

_Pages = dict[str, tuple[str, Callable[[SettingsPage], None]]]
_PAGES: _Pages = {
    "writing": (Message("Writing"), pages.fill_writing),
    "look": (Message("Look"), pages.fill_look),
    "font": (Message("Font"), fill_fonts),
    "keyboard": (Message("Keyboard"), pages.fill_keyboard),
    "access": (Message("Access"), pages.fill_access),
    "speed": (Message("Speed"), fill_speed),
    "speech": (Message("Speech"), fill_speech),
}


class SettingsDialog(QDialog):
    def __init__(
        self, preferences: Preferences, neural: NeuralSetup, parent: QWidget, first_page: str = ""
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tabs = new_tabs(tr("Pages of settings"))
        more: _Pages = {"model": (Message("Model"), partial(fill_neural, neural))}
        if sys.platform != "darwin":
            more["elsewhere"] = (Message("Other apps"), fill_elsewhere)
        for name, (title, fill) in (_PAGES | more).items():
            page = SettingsPage(preferences)
            fill(page)
            self.tabs.addTab(page, translated(title))
            if name == first_page:
                self.tabs.setCurrentWidget(page)
        self.tabs.addTab(HotkeyPage(preferences), tr("Hotkeys"))
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(
            push_button(tr("Close"), self.reject), alignment=Qt.AlignmentFlag.AlignRight
        )
        resize_within_screen(self, 780, 700)
