"""The main window: it lays out the parts and connects them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPalette,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMainWindow,
    QSizePolicy,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.inputs import Inputs
from textnext_desktop.ui.access.speech import Speech, explain_silence
from textnext_desktop.ui.commands import handlers
from textnext_desktop.ui.commands.actions import Actions
from textnext_desktop.ui.commands.bars import add_toolbar, fill_menu_bar
from textnext_desktop.ui.commands.help import show_about, show_keys, show_log
from textnext_desktop.ui.files.erasure import Erasure
from textnext_desktop.ui.files.files import Files
from textnext_desktop.ui.files.locations import Locations
from textnext_desktop.ui.floating.launcher import Launcher
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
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
from textnext_desktop.ui.widgets.keyboard import Keyboard
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE, resize_within_screen
from textnext_desktop.ui.widgets.menu import Menu
from textnext_desktop.ui.widgets.notice import Notice
from textnext_desktop.ui.widgets.theme import Theme
from textnext_desktop.ui.words.learning import Learning

_HEIGHT_BESIDE_KEYS = 330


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
        self.models = Models(worker, preferences, self)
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
        self._erasure = Erasure(self)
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
        self.commands = Actions(self, self._handlers())
        self._lay_out()
        self._add_menus()
        self._connect()
        self._follow(preferences.current)
        self._show_file()
        self.editor.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        """At a logout nothing is asked, if a draft will bring the text back."""
        self._erasure.look()
        application = QApplication.instance()
        is_logout = isinstance(application, QApplication) and application.isSavingSession()
        if not (is_logout and self.files.autosave.flush()):
            if not self.files.may_drop_text():
                event.ignore()
                return
            self.files.autosave.discard()
        self._erasure.blockSignals(True)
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
        if self.preferences.current.key_size > TARGET_SIZE:
            self._fit_keys()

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
        self._open_dropped(dropped_files(event.mimeData()))

    def _make_keyboard(self, layout: str, settings: Settings) -> Keyboard:
        return Keyboard(layout, settings).type_into(self._field_for_keys)

    def _field_for_keys(self) -> QWidget:
        focused = self.focusWidget()
        return focused if isinstance(focused, QLineEdit) and focused.isVisible() else self.editor

    def _open_dropped(self, paths: list[Path]) -> None:
        # Later, since a question would hold up the program that they came from.
        QTimer.singleShot(0, self, partial(self.files.open, paths[0]))
        if paths[1:]:
            self.status.flash("A window holds one file, so only the first was opened.")

    def _lay_out(self) -> None:
        # A margin in the page's own colour.
        page = QWidget()
        page.setBackgroundRole(QPalette.ColorRole.Base)
        page.setAutoFillBackground(True)
        page.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        page.setMinimumHeight(TARGET_SIZE)
        margin = QVBoxLayout(page)
        margin.setContentsMargins(2 * GAP, GAP, 0, 0)
        margin.addWidget(self.editor)
        self.editor.setMinimumHeight(1)
        panel = QVBoxLayout()
        panel.setContentsMargins(2 * GAP, GAP + 2, 2 * GAP, 0)
        panel.setSpacing(GAP + 2)
        panel.addWidget(self.proofreading.panel)
        panel.addWidget(self.bar)
        panel.addWidget(self.keyboard_panel)
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.neural)
        column.addWidget(self.notice)
        column.addWidget(self.find_bar)
        column.addWidget(page, stretch=1)
        column.addLayout(panel)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setMinimumWidth(17 * TARGET_SIZE)
        self.setAcceptDrops(True)
        settings = self.preferences.current
        resize_within_screen(self, settings.window_width, settings.window_height)
        if settings.window_maximised:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _handlers(self) -> handlers.Handlers:
        commands: handlers.Handlers = {
            **handlers.file_commands(self.files, self.editor, self.status.flash),
            **handlers.editing_commands(self.editor, self.find_bar, self.status.flash),
            **handlers.view_commands(self.preferences),
            **handlers.speech_commands(self.speech, self.editor),
            "new_window": self.another_wanted.emit,
            "quit": self.close,
            "float": lambda: self.floating.start(self.models.path),
            "talk": self.talk.open,
            "misspelling": self.proofreading.walk.go_to_next,
            "speak_suggestions": self._speak_buttons,
            "words": lambda: self.learning.show_words(self.keyboard_panel.maker()),
            "pause": self.learning.toggle,
            "model": self.status.model.click,
            "settings": self._show_settings,
            "keys": lambda: show_keys(self, self.preferences.current),
            "log": partial(show_log, self),
            "about": partial(show_about, self),
        }
        in_turn = self.editor.input_queue.in_turn
        return {name: partial(in_turn, command) for name, command in commands.items()}

    def _make_room(self, height: int) -> None:
        """In a low window the toolbar gives way, so that the text shows and no key moves."""
        least = height + max(2 * self.editor.fontMetrics().height(), TARGET_SIZE) + 2 * GAP
        for toolbar in self.findChildren(QToolBar):
            toolbar.setVisible(not height or self.editor.height() >= least)

    def _speak_buttons(self) -> None:
        walk = self.proofreading.walk
        walk.hear_all() if walk.is_active else self.speech.speak_suggestions()

    def _explain_silence(self, problem: str) -> None:
        explain_silence(self.notice, problem)

    def _show_settings(self) -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.settings.dialog import SettingsDialog

        SettingsDialog(self.preferences, self.neural, self).open()

    def _add_menus(self) -> None:
        recent = Menu(self, "Open &recent").fill_when_shown(self.files.list_recent)
        encoding = Menu(self, "Reopen with &encoding").fill_when_shown(self.files.list_encodings)
        models = Menu(self, "&Model").fill_when_shown(self.models.fill_menu)
        submenus = {"recent": recent, "encoding": encoding, "models": models}
        fill_menu_bar(self, self.commands, submenus)
        add_toolbar(self, self.commands)
        encoding.open_from(self.status.encoding)
        models.open_from(self.status.model)
        editing = ("undo", "cut", "copy", "paste", "select_all")
        self.proofreading.menu.edit_actions = [self.commands[name] for name in editing]

    def _connect(self) -> None:
        for failing in (self.controller, self.preferences, self.neural):
            failing.failed.connect(self.notice.say)
        self.floating.told.connect(self.notice.say)
        self.speech.failed.connect(self._explain_silence)
        telling = (
            self.files,
            self.find_bar,
            self.proofreading,
            self.learning,
            self.inputs.scanning,
        )
        for part in (*telling, self.neural):
            part.told.connect(self.status.flash)
        for changed in (self.learning.words_changed, self.proofreading.word_added):
            changed.connect(self.session.ask_again)
            changed.connect(self.proofreading.renew)
        self.proofreading.walk.moved.connect(self.inputs.scanning.restart)
        self.proofreading.panel.room_wanted.connect(self._make_room)
        self.preferences.changed.connect(self._follow)
        self.controller.loaded.connect(self.models.use)
        self.controller.loaded.connect(self.neural.follow_model)
        self.controller.rescorer_changed.connect(self.models.note_rescorer)
        self.controller.rescorer_changed.connect(self.neural.follow_rescorer)
        self.models.changed.connect(lambda: self.status.show_model(self.models.title))
        self.models.changed.connect(self.proofreading.renew)
        self.files.changed.connect(self._show_file)
        self.editor.changed.connect(self._show_progress)
        self.editor.refused.connect(self.notice.say)
        self.editor.files_dropped.connect(self._open_dropped)
        self.editor.zoomed.connect(partial(handlers.zoom, self.preferences))
        for name in ("cut", "copy"):
            self.commands[name].setEnabled(False)
            self.editor.copyAvailable.connect(self.commands[name].setEnabled)
        self.bar.chosen.connect(lambda: self.editor.setFocus())
        self.bar.unwanted.connect(self.learning.stop_offering)
        self.learning.erased.connect(self._erasure.announce)
        self.editor.changed.connect(self.preferences.check_file)
        self.editor.changed.connect(self.keyboard_panel.follow_caret)
        self.controller.shown.connect(self.ghost.renew)
        self._erasure.happened_elsewhere.connect(self.files.autosave.discard)
        self.learning.erased.connect(self.files.autosave.erase_all)
        self.learning.erased.connect(self.files.locations.forget_recent)
        self.status.learning.clicked.connect(self.commands["pause"].trigger)
        self.inputs.scanning.arrived.connect(self.speech.preview_scanned)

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
        self._fit_keys()

    def _fit_keys(self) -> None:
        """Keys give way before the text does."""
        settings = self.preferences.current
        rows = 1 + self.keyboard_panel.keyboard.row_count * settings.keyboard_shown
        room = (self.height() - _HEIGHT_BESIDE_KEYS) // rows
        fitted = replace(settings, key_size=max(min(settings.key_size, room), TARGET_SIZE))
        self.bar.follow(fitted)
        self.keyboard_panel.follow(fitted)

    def _remember_size(self) -> None:
        size = self.normalGeometry().size()
        self.preferences.remember(
            window_width=size.width(),
            window_height=size.height(),
            window_maximised=self.isMaximized(),
        )

    def _show_file(self) -> None:
        # Doubled, Qt's placeholder for the mark of unsaved changes stands for itself.
        self.setWindowTitle(f"{self.files.current.name.replace('[*]', '[*][*]')}[*] – TextNext")
        self.status.show_encoding(self.files.current.encoding)
        self._show_progress()

    def _show_progress(self) -> None:
        document = self.editor.text_document
        if self.isWindowModified() != document.isModified():
            # Each call makes the window manager redraw the title.
            self.setWindowModified(document.isModified())
        self.commands["undo"].setEnabled(document.isUndoAvailable())
        self.commands["redo"].setEnabled(document.isRedoAvailable())
        self.status.show_tally(document.word_count, self.editor.savings.percent)
