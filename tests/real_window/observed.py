"""The real program, which also says what it shows whenever a line arrives on standard input."""

import json
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication

from textnext_desktop.app import main
from textnext_desktop.ui.window import Window


def describe(window):
    sys.stdin.readline()
    front = QApplication.activeModalWidget() or window
    buttons = [button for button in front.findChildren(QAbstractButton) if button.isVisible()]
    scanning = window.inputs.scanning
    framed = (welcome := window.banners.welcome) and welcome.scan.framed
    state = {
        "framed": framed and framed.text(),
        "active": window.isActiveWindow(),
        "settled": window.session.is_up_to_date,
        "text": window.editor.text_document.text_for_file(),
        "labels": [button.label for button in window.bar.buttons],
        "suggestions": [centre(button) for button in window.bar.buttons],
        "dialog": front.windowTitle() if front is not window else "",
        "notice": window.notice.label.text(),
        "speaking": window.speech.is_speaking,
        "menus_shown": window.menuBar().isVisible(),
        "marked": [name(target.widget) for target in scanning.marked],
        "keys": {
            name(button): centre(button) for button in buttons if button not in window.bar.buttons
        },
    }
    print(json.dumps(state), flush=True)


def name(widget):
    return widget.accessibleName() or getattr(widget, "text", str)()


def centre(button):
    return button.mapToGlobal(button.rect().center()).toTuple()


def observe(window, _event):
    notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: describe(window))


if __name__ == "__main__":
    Window.showEvent = observe
    main()
