"""The main window: it lays out the parts and connects them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QToolBar, QVBoxLayout, QWidget

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.worker import Loaded, Worker
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.language import load_language
from textnext_desktop.ui.editor import Editor
from textnext_desktop.ui.files import Files
from textnext_desktop.ui.keyboard import Keyboard
from textnext_desktop.ui.look import GAP, TARGET_SIZE
from textnext_desktop.ui.model_menu import ModelMenu, model_title
from textnext_desktop.ui.notice import Notice
from textnext_desktop.ui.suggesting import Suggesting
from textnext_desktop.ui.suggestion_bar import SuggestionBar

_Keys = QKeySequence.StandardKey
_MESSAGE_MS = 2500


class Window(QMainWindow):
    def __init__(self, worker: Worker, settings: SettingsFile) -> None:
        super().__init__()
        self._worker, self._settings = worker, settings
        self._chosen_model: Path | None = None
        self.editor = Editor(load_language("en"))
        self.bar = SuggestionBar()
        self.suggesting = Suggesting(self.editor, self.bar, worker)
        self.keyboard = Keyboard(self.editor, self.editor.language.keyboard)
        self.files = Files(self.editor)
        self.notice = Notice()
        self.models = ModelMenu(self)
        self.tally = QLabel()
        self.model_label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._panel = QVBoxLayout()
        self._lay_out()
        self._fill_toolbar()

        self.suggesting.loaded.connect(self._use_model)
        self.suggesting.failed.connect(self.notice.say)
        self.models.chosen.connect(self._choose_model)
        self.files.failed.connect(self.notice.say)
        self.files.changed.connect(self._show_file)
        self.editor.changed.connect(self._show_progress)
        self.bar.chosen.connect(lambda: self.editor.setFocus())
        self._show_file()
        self.editor.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_drop_text())
        if event.isAccepted():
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
        self._panel.setContentsMargins(2 * GAP, 2 * GAP, 2 * GAP, GAP)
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
        self.tally.setContentsMargins(2 * GAP, 0, 0, GAP // 2)
        self.statusBar().addWidget(self.tally)
        self.model_label.setContentsMargins(0, 0, 2 * GAP, GAP // 2)
        self.statusBar().addPermanentWidget(self.model_label)
        self.statusBar().setSizeGripEnabled(False)
        self.setMinimumWidth(16 * TARGET_SIZE)
        room = self.screen().availableSize()
        self.resize(min(920, room.width()), min(720, room.height() - TARGET_SIZE))

    def _fill_toolbar(self) -> None:
        self.toolbar = QToolBar("Commands", movable=False)
        self.toolbar.toggleViewAction().setVisible(False)
        self.addToolBar(self.toolbar)
        self._command("New", _Keys.New, self.files.new)
        self._command("Open", _Keys.Open, self.files.choose_and_open)
        self._command("Save", _Keys.Save, self.files.save)
        self._command("Save as", "Ctrl+Shift+S", self.files.save_as)
        self.toolbar.addSeparator()
        self._undo = self._command("Undo", _Keys.Undo, self.editor.undo)
        self._redo = self._command("Redo", _Keys.Redo, self.editor.redo)
        self._redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self.toolbar.addSeparator()
        self._command("Copy all", "Ctrl+Shift+C", self._copy_all)
        self.toolbar.addSeparator()
        self._keyboard_shown = self._command("Keyboard", "Ctrl+Shift+K", self._toggle_keyboard)
        self._keyboard_shown.setCheckable(True)
        self._keyboard_shown.setChecked(self._settings.read()[0].keyboard_shown)
        self._show_keyboard()
        self._model_command = self._command("Model", "Ctrl+Shift+M", self._show_models)
        self.addAction("Quit", QKeySequence("Ctrl+Q"), self.close)

    def _command(
        self, title: str, keys: QKeySequence.StandardKey | str, run: Callable[[], object]
    ) -> QAction:
        action = QAction(title, self)
        action.setShortcut(QKeySequence(keys))
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{title} ({shortcut})")
        action.triggered.connect(lambda: run())
        self.addAction(action)
        self.toolbar.addAction(action)
        button = self.toolbar.widgetForAction(action)
        width = button.fontMetrics().horizontalAdvance(title) + 4 * GAP
        button.setMinimumSize(max(width, TARGET_SIZE), TARGET_SIZE)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return action

    def _show_models(self) -> None:
        button = self.toolbar.widgetForAction(self._model_command)
        self.models.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _choose_model(self, model: Path) -> None:
        self._chosen_model = model
        self._worker.load(model)

    def _use_model(self, loaded: Loaded) -> None:
        self.models.mark_in_use(loaded.model)
        room = self.minimumWidth() // 3
        title = model_title(loaded.model)
        self.model_label.setText(
            self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, room)
        )
        if loaded.model == self._chosen_model:
            self._remember(
                model="" if loaded.model == BUILT_IN_MODEL else str(loaded.model.absolute())
            )
        if loaded.language.keyboard != self.keyboard.layout_name:
            outdated, self.keyboard = self.keyboard, Keyboard(self.editor, loaded.language.keyboard)
            self._panel.replaceWidget(outdated, self.keyboard)
            outdated.deleteLater()
            self._show_keyboard()

    def _remember(self, **changes: object) -> None:
        try:
            self._settings.change(**changes)
        except OSError as error:
            self.notice.say(f"That choice cannot be kept for next time: {error.strerror}.")

    def _toggle_keyboard(self) -> None:
        self._show_keyboard()
        self._remember(keyboard_shown=self._keyboard_shown.isChecked())

    def _show_keyboard(self) -> None:
        self.keyboard.setVisible(self._keyboard_shown.isChecked())

    def _copy_all(self) -> None:
        document = self.editor.text_document
        if not document.isEmpty():
            QApplication.clipboard().setText(document.text_between(0, document.characterCount()))
            self.statusBar().showMessage("Copied. Paste it wherever you need it.", _MESSAGE_MS)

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
        words = "1 word" if document.word_count == 1 else f"{document.word_count:,} words"
        self.tally.setText(f"{words} · {self.editor.savings.percent}% of keys saved")
