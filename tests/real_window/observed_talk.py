"""The real program, which also says what Talk shows whenever a line arrives on standard input."""

import json
import sys

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.real_window.observed import centre, name
from textnext_desktop.app import main
from textnext_desktop.ui.talk.switching import TalkSwitch


def describe(window):
    sys.stdin.readline()
    talk = window.talk.view
    shown = talk if talk and talk.isVisible() else window
    front = QApplication.activeModalWidget() or shown
    state = {
        "active": front.isActiveWindow(),
        "settled": window.session.is_up_to_date,
        "view": "talk" if shown is talk else "write" if window.isVisible() else "",
        "text": talk and talk.line.text,
        "said": talk and talk.speaking.last,
        "sentences": talk and talk.sentences.labels,
        "marked": [name(target.widget) for target in window.inputs.scanning.marked],
        "keys": {name(b): centre(b) for b in front.findChildren(QAbstractButton) if b.isVisible()},
    }
    print(json.dumps(state), flush=True)


def observe(switch, window, create=TalkSwitch.__init__):
    create(switch, window)
    notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: describe(window))


if __name__ == "__main__":
    TalkSwitch.__init__ = observe
    main()
