"""The window for writing: it creates the parts, and takes the desktop's events."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QWidget,
)

from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.inputs import Inputs
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.banners import Banners
from textnext_desktop.ui.files.erasure import Erasure
from textnext_desktop.ui.files.files import Files
from textnext_desktop.ui.files.locations import Locations
from textnext_desktop.ui.floating.launcher import Launcher
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.language_offer import LanguageOffer
from textnext_desktop.ui.menu_language import MenuLanguage
from textnext_desktop.ui.models import Models
from textnext_desktop.ui.proofreading.proofreading import Proofreading
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.status import Status
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.controller import SuggestionController
from textnext_desktop.ui.suggestions.neural_setup import NeuralSetup
from textnext_desktop.ui.talk.switching import TalkSwitch
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.text.find_bar import FindBar
from textnext_desktop.ui.text.ghost import Ghost
from textnext_desktop.ui.text.page import dropped_files
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.keyboard import Keyboard
from textnext_desktop.ui.widgets.look import resize_within_screen
from textnext_desktop.ui.widgets.notice import Notice
from textnext_desktop.ui.widgets.theme import Theme
from textnext_desktop.ui.words.learning import Learning
from textnext_desktop.ui.write.arrangement import Arrangement
from textnext_desktop.ui.write.commands import add_bars, make_actions
from textnext_desktop.ui.write.wiring import connect_parts, show_file


class Window(QMainWindow):
    another_wanted = Signal()

    def __init__(self, worker: Worker, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        policy, defer = LearningPolicy(preferences.file), partial(QTimer.singleShot, 0, self)
        self.session = session = Session(worker, preferences.current, policy, defer)
        self._theme = Theme(self)
        self._theme.follow(preferences.current)
        requests = Requests(worker, self)
        self.models = Models(session, preferences, self)
        self.language_offer = LanguageOffer(self.models)
        self.editor = Editor(session)
        self.ghost = Ghost(self.editor)
        self.bar, self.notice, self.status = SuggestionBar(), Notice(), Status()
        self.controller = SuggestionController(
            session, self.bar, self.editor, self.editor.input_queue
        )
        session.focus(self.editor, self.controller.show)
        self.keyboard_panel = KeyboardPanel(session, self.models, self._make_keyboard)
        locations = Locations(self, preferences, self.keyboard_panel.maker)
        self.files = Files(self.editor, locations, self.notice)
        self.erasure = Erasure(self)
        self.find_bar = FindBar(self.editor)
        self.learning = Learning(self, session, preferences)
        self.neural = NeuralSetup(requests, preferences)
        self.speech = Speech(session, self.bar)
        self.proofreading = Proofreading(
            self.editor, requests, self.controller, self.bar, self.speech.say
        )
        self.floating = Launcher(self, worker)
        self.inputs = Inputs(self, self.status.rest)
        self.talk = TalkSwitch(self)
        self.banners = Banners(
            preferences, self.notice, self.neural, try_speed=partial(self.show_settings, "speed")
        )
        self.menu_language = MenuLanguage(self)
        self._is_restarting = False
        self.commands = make_actions(self)
        self.arrangement = Arrangement(self, add_bars(self))
        self._restore_size()
        self.setAcceptDrops(True)
        connect_parts(self)
        preferences.changed.connect(self._follow)
        self._follow(preferences.current)
        show_file(self)
        self.editor.setFocus()

    def show_settings(self, page: str = "") -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.settings.dialog import SettingsDialog

        SettingsDialog(self.preferences, self.neural, self, page).open()

    def open_dropped(self, paths: list[Path]) -> None:
        # Later, since a question would hold up the program that they came from.
        QTimer.singleShot(0, self, partial(self.files.open, paths[0]))
        if paths[1:]:
            self.status.flash(tr("A window holds one file, so only the first was opened."))

    def close_for_restart(self) -> bool:
        """Drafts keep the file, the text and Talk's line. If they cannot, it stays open."""
        self.erasure.look()
        if not (self.files.autosave.hand_over() and self.talk.hand_over()):
            return False
        self._is_restarting = True
        self.talk.close(keeps_line=True)
        return self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        """At a logout nothing is asked, if a draft will bring the text back."""
        self.erasure.look()
        application = QApplication.instance()
        is_logout = isinstance(application, QApplication) and application.isSavingSession()
        if not (self._is_restarting or (is_logout and self.files.autosave.flush())):
            if not self.files.may_drop_text():
                event.ignore()
                return
            self.files.autosave.discard()
        self.erasure.blockSignals(True)
        self.session.settle(is_finished=True)
        self._remember_size()
        self.inputs.follow(Settings())
        self.speech.close()
        self.neural.cancel()
        self.floating.stop()
        self.talk.close()
        self.files.autosave.close()
        self.session.worker.stop()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.files.look_at_disk()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrangement.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Reached only when the focus has left the editor."""
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F6):
            self.editor.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(bool(dropped_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.open_dropped(dropped_files(event.mimeData()))

    def _make_keyboard(self, layout: str, settings: Settings) -> Keyboard:
        return Keyboard(layout, settings).type_into(self._field_for_keys)

    def _field_for_keys(self) -> QWidget:
        focused = self.focusWidget()
        return focused if isinstance(focused, QLineEdit) and focused.isVisible() else self.editor

    def _follow(self, settings: Settings) -> None:
        for part in (
            self._theme,
            self.editor,
            self.status,
            self.controller,
            self.proofreading,
            self.neural,
            self.inputs,
            self.commands,
        ):
            part.follow(settings)
        self.arrangement.follow()

    def _restore_size(self) -> None:
        settings = self.preferences.current
        resize_within_screen(self, settings.window_width, settings.window_height)
        if settings.window_maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _remember_size(self) -> None:
        size = self.normalGeometry().size()
        self.preferences.remember(
            window_width=size.width(),
            window_height=size.height(),
            window_maximised=self.isMaximized(),
        )
