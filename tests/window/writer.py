"""A person at the window, acting through real Qt events."""

import os
import re
import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QListView,
    QMessageBox,
)

from textnext_desktop.ui.files.chooser import FileChooser


def native(text):
    """With the line endings that a new file gets on this system."""
    return text.replace("\n", os.linesep)


class Writer:
    def __init__(self, window, worker, qtbot):
        self.worker = worker
        self.window, self.editor, self.qtbot = window, window.editor, qtbot
        self.questions = []

    @property
    def text(self):
        return self.editor.text_document.text_for_file()

    @property
    def text_with_caret(self):
        before = self.editor.text_around_caret(10_000)[0]
        # To the editor, a line's ending is one character.
        caret = re.match(rf"(?s)(?:\r\n|.){{{len(before)}}}", self.text).end()
        return f"{self.text[:caret]}|{self.text[caret:]}"

    @property
    def labels(self):
        return [button.label for button in self.window.bar.buttons]

    @property
    def notice(self):
        return self.window.notice.label.text() if self.window.notice.isVisible() else ""

    def type(self, text, settle=True):
        # QTest.keyClicks aborts on anything but ASCII.
        for character in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self.window.focusWidget(), event)
            if settle:
                self.settle()

    def press(self, *names, settle=True):
        for name in names:
            keys = QKeySequence(name)[0]
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())
            if settle:
                self.settle()

    def set(self, **settings):
        self.window.preferences.change(**settings)
        self.learned()
        self.settle()

    def button(self, name):
        buttons = (QApplication.activeModalWidget() or self.window).findChildren(QAbstractButton)
        named = (b for b in buttons if b.isVisible() and name in (b.accessibleName(), b.text()))
        return next(named)

    def click(self, *names):
        for name in names:
            QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)
            self.settle()

    def choose(self, button, title):
        self.click(button)
        self.pick(title)

    def menu(self):
        self.qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
        return QApplication.activePopupWidget()

    def pick(self, title):
        self.qtbot.waitUntil(lambda: title in [action.text() for action in self.menu().actions()])
        menu = self.menu()
        action = next(action for action in menu.actions() if action.text() == title)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    def click_keys(self, *names, within=None):
        keys = (within or self.window.keyboard_panel.keyboard).findChildren(QAbstractButton)
        for name in names:
            named = {key.accessibleName(): key for key in keys}
            if name not in named and name.swapcase() in named:
                # It has come on by itself.
                QTest.mouseClick(named["Shift"], Qt.MouseButton.LeftButton)
            key = next(key for key in keys if key.accessibleName() == name)
            QTest.mouseClick(key, Qt.MouseButton.LeftButton)

    def learned(self):
        """Once the worker has done all that it was asked."""
        words = self.worker.submit(lambda assistant: dict(assistant.profile.words)).result(60)
        self.settle()
        return {own.form: own.uses for own in words.values()}

    def settle(self):
        for _ in range(5000):
            QApplication.processEvents()
            if self.window.session.is_up_to_date:
                return
            time.sleep(0.001)  # QTest.qWait would keep the interpreter from the worker
        raise TimeoutError("no answer came")

    def will_answer(self, *answers):
        """Each is a button's label, or a path for a file dialog."""
        waiting = list(answers)

        def answer():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog):
                # A file that is selected in the list would win over the typed name.
                dialog.findChild(QListView, "listView").clearSelection()
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(waiting.pop(0)))
                dialog.accept()
            elif isinstance(dialog, FileChooser):
                dialog.name.setText(str(waiting.pop(0)))
                QTimer.singleShot(0, dialog, lambda: QTest.keyClick(dialog, Qt.Key.Key_Return))
            elif isinstance(dialog, QMessageBox):
                self.questions.append(dialog.text())
                label = waiting.pop(0)
                wanted = dialog.button(getattr(dialog.StandardButton, label))
                QTest.mouseClick(wanted, Qt.MouseButton.LeftButton)
            if waiting:
                QTimer.singleShot(10, self.window, answer)

        QTimer.singleShot(10, self.window, answer)

    def refocus(self):
        """With no window manager, nobody gives the focus back after a dialog."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.editor.hasFocus)
