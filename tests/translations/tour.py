"""A walk through every view and dialog, and the text that each shows or tells."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from textnext_desktop.ui.files.chooser import FileChooser
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.table import Table
from textnext_desktop.ui.words.choice_dialog import ChoiceDialog, Question


def through_window(writer, folder):
    """Yields a name and a window for each stop. It begins at a first start."""
    window, welcome = writer.window, writer.window.banners.welcome
    yield "welcome", window
    welcome._choose("two", by_switch=True)
    yield "welcome-question", window
    welcome._choose("dwell")
    yield "welcome-answer", window
    welcome._take_back()
    welcome._finish()
    yield "write", window
    window.commands["replace"].trigger()
    yield "replace", window
    window.find_bar._close()
    window.editor.insert("I recieve it. ")
    window.commands["misspelling"].trigger()
    writer.qtbot.waitUntil(lambda: window.proofreading.walk.mark is not None, timeout=30_000)
    yield "spelling", window
    window.proofreading.walk.end()
    window.files.open(folder)
    yield "message", window
    window.notice._drop_latest()
    writer.set(dwell=True, layout="scanning")
    yield "dwell", window
    writer.set(dwell=False, layout="")
    for command in ("settings", "words", "keys", "log"):
        window.commands[command].trigger()
        yield from _dialog(command, writer)
    window.keyboard_panel.ask_for_details("myname")
    yield from _dialog("details", writer)
    FileChooser(window, folder, "1", window.keyboard_panel.maker()).open()
    yield from _dialog("chooser", writer)
    ChoiceDialog(Question("1", "2", [], ""), window).open()
    yield from _dialog("choice", writer)
    talk = window.talk.open()
    writer.qtbot.waitUntil(lambda: bool(talk.phrases.groups))
    yield "talk", talk
    writer.set(dwell=True)
    talk.commands["phrases"].trigger()
    yield "talk-phrases", talk
    writer.set(dwell=False)
    talk.page.edit_wanted.emit()
    yield from _dialog("phrases", writer)
    window.talk.leave()


def through_float(user):
    yield "float", user.panel
    user.panel.keyboard_panel.keyboard._toggle_functions()
    yield "float-functions", user.panel
    user.panel._handle.click()
    yield "float-menu", user.panel


def texts_in(window):
    texts = {window.windowTitle()}
    for action in window.findChildren(QAction):
        texts |= {action.text(), action.iconText(), action.toolTip()}
    for widget in window.findChildren(QWidget):
        texts |= {widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()}
        match widget:
            case KeyButton():
                texts.add(widget.label)
            case QAbstractButton() | QLabel():
                texts.add(widget.text())
            case QLineEdit() | QPlainTextEdit():
                texts.add(widget.placeholderText())
            case QTabBar():
                texts |= set(map(widget.tabText, range(widget.count())))
            case QTextBrowser():
                texts |= set(widget.toPlainText().splitlines())
            case Table():
                rows = map(widget.topLevelItem, range(widget.topLevelItemCount()))
                texts |= {widget._when_empty, *(row.text(n) for row in rows for n in (0, 1))}
    return texts


def _dialog(name, writer):
    dialog = QApplication.activeModalWidget()
    writer.learned()
    tabs = dialog.findChild(QTabBar)
    for page in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(page)
        yield f"{name}-{page}", dialog
    dialog.reject()
    dialog.deleteLater()
