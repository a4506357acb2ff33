"""The real program, typing, saving, speaking and changing a setting by itself until it is killed.

python -m tests.real_window.typing_on SEED HABIT ARGUMENT...

It prints a line of JSON at the start and at each step: what it does, when, and the text or the
setting. It takes the step that HABIT names much more often than the others.
"""

import json
import random
import sys
import time
from itertools import count

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from textnext_desktop.app import main
from textnext_desktop.speech import voices
from textnext_desktop.storage.settings import STEPS
from textnext_desktop.ui import application
from textnext_desktop.ui.window import Window

from ..stress.silence import SilentVoice

WORDS = ("Zoë", "said", "the", "parcel", "for", "Okonkwo", "came", "today", "we", "will", "send")
KEY_MS = 100


def note(kind, value):
    print(json.dumps([kind, time.time(), value]), flush=True)


def type_on(window, chance, habit):
    talk = window.talk.view
    field = talk.line if talk else window.editor
    keys = (key for _ in count() for key in f"{chance.choice(WORDS)} ")

    def text():
        return field.text_document.text_for_file()

    def press(character):
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(field, event)
        note("key", text())

    def end_line():
        note("learning", None)
        press("\n")

    def save():
        note("saving", text())
        window.commands["save"].trigger()
        note("saved", text())

    def change_setting():
        note("setting", milliseconds := chance.choice(STEPS["dwell_ms"]))
        window.preferences.change(dwell_ms=milliseconds)
        note("set", milliseconds)

    def step():
        press(next(keys))
        others = {"learning": end_line, "setting": change_setting}
        for name, other in (others if talk else others | {"saving": save}).items():
            if chance.random() < (0.25 if name == habit else 0.01):
                other()

    note("start", text())
    field.moveCursor(field.textCursor().MoveOperation.End)
    timer = QTimer(window, interval=KEY_MS)
    timer.timeout.connect(step)
    timer.start()


def run_events(qt, run=application.run_events):
    window = next(each for each in qt.topLevelWidgets() if isinstance(each, Window))
    type_on(window, random.Random(sys.argv[1]), sys.argv[2])
    return run(qt)


if __name__ == "__main__":
    voices.system_voice = SilentVoice
    application.run_events = run_events
    main(sys.argv[3:])
