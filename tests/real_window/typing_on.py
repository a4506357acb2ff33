"""The real program, typing, learning and saving by itself until it is killed.

It prints the length of its text at the start, after each key, and before and after each save.
"""

import random
import sys
import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from textnext_desktop.app import main
from textnext_desktop.ui.window import Window

SCRIPT = "Dear Zoë, the parcel for Okonkwo came today.\nWe will send it on soon.\n"


def type_on(window, _event):
    chance_of_saving = float(sys.argv[1])

    def note(kind):
        print(kind, time.time(), window.editor.text_document.characterCount() - 1, flush=True)

    def press():
        character = SCRIPT[(window.editor.text_document.characterCount() - 1) % len(SCRIPT)]
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(window.editor, event)
        note("key")
        if random.random() < chance_of_saving:
            note("saving")
            window.commands["save"].trigger()
            note("saved")

    note("start")
    window.editor.moveCursor(window.editor.textCursor().MoveOperation.End)
    timer = QTimer(window, interval=15)
    timer.timeout.connect(press)
    timer.start()


if __name__ == "__main__":
    Window.showEvent = type_on
    main(sys.argv[2:])
