"""The main window: it lays out the parts and connects them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from textnext_desktop.engine.worker import Worker
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.language import load_language
from textnext_desktop.ui.editor import Editor
from textnext_desktop.ui.files import Files
from textnext_desktop.ui.keyboard import Keyboard
from textnext_desktop.ui.look import GAP, TARGET_SIZE
from textnext_desktop.ui.models import Models
from textnext_desktop.ui.notice import Notice
from textnext_desktop.ui.preferences import Preferences
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.status import Status
from textnext_desktop.ui.suggesting import Suggesting
from textnext_desktop.ui.suggestion_bar import SuggestionBar
from textnext_desktop.ui.toolbar import Toolbar

_Keys = QKeySequence.StandardKey


class Window(QMainWindow):
    def __init__(self, worker: Worker, settings: SettingsFile) -> None:
        super().__init__()
        self._worker = worker
        self._requests = Requests(worker, self)
        self.preferences = Preferences(settings, self)
        self.models = Models(worker, self.preferences, self)
        self.editor = Editor(load_language("en"))
        self.bar = SuggestionBar()
        self.suggesting = Suggesting(self.editor, self.bar, worker)
        self.keyboard = self._new_keyboard()
        self.files = Files(self.editor)
        self.notice = Notice()
        self.status = Status()
        self._panel = QVBoxLayout()
        self._lay_out()
        self._fill_toolbar()

        for source in (self.suggesting, self.files, self.preferences):
            source.failed.connect(self.notice.say)
        self.suggesting.loaded.connect(self.models.use)
        self.models.changed.connect(self._show_model)
        self.files.changed.connect(self._show_file)
        self.editor.changed.connect(self._show_progress)
        self.editor.settled.connect(self._learn)
        self.bar.chosen.connect(lambda: self.editor.setFocus())
        self.bar.unwanted.connect(self._stop_offering)
        self.status.learning.clicked.connect(self._toggle_learning)
        self.status.show_learning(self.preferences.current.learning)
        self._show_file()
        self._show_model()
        self.editor.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_drop_text())
        if event.isAccepted():
            self.editor.settle(for_good=True)
            self._worker.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Reached only when the focus has left the editor."""
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F6):
            self.editor.setFocus()

    def _lay_out(self) -> None:
        # A margin in the page's own colour.
        page = QWidget()
        page.setBackgroundRole(QPalette.ColorRole.Base)
        page.setAutoFillBackground(True)
        QVBoxLayout(page).addWidget(self.editor)
        self._panel.setContentsMargins(2 * GAP, 2 * GAP, 2 * GAP, 0)
        self._panel.setSpacing(2 * GAP)
        self._panel.addWidget(self.bar)
        self._panel.addWidget(self.keyboard)
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notice)
        column.addWidget(page, stretch=1)
        column.addLayout(self._panel)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setMinimumWidth(16 * TARGET_SIZE)
        room = self.screen().availableSize()
        self.resize(min(920, room.width()), min(720, room.height() - TARGET_SIZE))

    def _fill_toolbar(self) -> None:
        bar = Toolbar(self)
        bar.add("New", self.files.new, _Keys.New)
        bar.add("Open", self.files.choose_and_open, _Keys.Open)
        bar.add("Save", self.files.save, _Keys.Save)
        bar.add("Save as", self.files.save_as, "Ctrl+Shift+S")
        bar.addSeparator()
        self._undo = bar.add("Undo", self.editor.undo, _Keys.Undo)
        self._redo = bar.add("Redo", self.editor.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        bar.addSeparator()
        bar.add("Copy all", self._copy_all, "Ctrl+Shift+C")
        bar.addSeparator()
        keyboard = bar.add("Keyboard", self._toggle_keyboard, "Ctrl+Shift+K")
        keyboard.setCheckable(True)
        keyboard.setChecked(self.preferences.current.keyboard_shown)
        bar.add("Words", self._show_words, "Ctrl+Shift+W")
        model = bar.add("Model", lambda: self.models.show_menu(bar.below(model)), "Ctrl+Shift+M")
        self.addAction("Pause learning", QKeySequence("Ctrl+Shift+L"), self._toggle_learning)
        self.addAction("Quit", QKeySequence("Ctrl+Q"), self.close)

    def _new_keyboard(self) -> Keyboard:
        keyboard = Keyboard(lambda: self.editor, self.models.layout)
        keyboard.caps_changed.connect(self.editor.set_caps_lock)
        return keyboard

    def _show_model(self) -> None:
        self.status.show_model(self.models.title)
        if self.models.layout != self.keyboard.layout_name:
            outdated, self.keyboard = self.keyboard, self._new_keyboard()
            self._panel.replaceWidget(outdated, self.keyboard)
            self.editor.set_caps_lock(False)
            outdated.deleteLater()
        self.keyboard.setVisible(self.preferences.current.keyboard_shown)

    def _toggle_keyboard(self) -> None:
        self.preferences.change(keyboard_shown=not self.preferences.current.keyboard_shown)
        self.keyboard.setVisible(self.preferences.current.keyboard_shown)

    def _learn(self, text: str) -> None:
        self.preferences.follow_pause()
        self.status.show_learning(self.preferences.current.learning)
        if self.preferences.current.learning:
            self._worker.submit(lambda assistant: assistant.learn(text))

    def _toggle_learning(self) -> None:
        # Whoever pauses in mid-paragraph means that paragraph too.
        self.editor.typed_text.drop()
        self.preferences.change(learning=not self.preferences.current.learning)
        self.status.show_learning(self.preferences.current.learning)

    def _stop_offering(self, word: str) -> None:
        def stopped(is_stored: bool) -> None:
            self.suggesting.ask_again()
            if is_stored:
                self.status.flash(
                    f"“{word}” is no longer offered. To get it back, add it in Words."
                )

        self._requests.run(lambda assistant: assistant.stop_offering(word), stopped)

    def _show_words(self) -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.words.dialog import WordsDialog

        layout = self.models.layout if self.keyboard.isVisible() else None
        dialog = WordsDialog(self._worker, layout, self)
        dialog.erased.connect(self.editor.typed_text.drop)
        # The buttons are renewed after the commands that the dialog left waiting.
        dialog.finished.connect(
            lambda: self._requests.run(bool, lambda _: self.suggesting.ask_again())
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _copy_all(self) -> None:
        document = self.editor.text_document
        if not document.isEmpty():
            QApplication.clipboard().setText(document.text_between(0, document.characterCount()))
            self.editor.settle()
            self.status.flash("Copied. Paste it wherever you need it.")

    def _show_file(self) -> None:
        # Doubled, Qt's placeholder for the mark of unsaved changes stands for itself.
        self.setWindowTitle(f"{self.files.current.name.replace('[*]', '[*][*]')}[*] – TextNext")
        self._show_progress()

    def _show_progress(self) -> None:
        document = self.editor.text_document
        if self.isWindowModified() != document.isModified():
            # Each call makes the window manager redraw the title.
            self.setWindowModified(document.isModified())
        self._undo.setEnabled(document.isUndoAvailable())
        self._redo.setEnabled(document.isRedoAvailable())
        self.status.show_tally(document.word_count, self.editor.savings.percent)
