"""The real floating keyboard, which also says what it shows for each line on standard input."""

import json
import sys
import threading
import time

from PySide6.QtWidgets import QAbstractButton

from textnext_desktop.app import main
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.floating.view import FloatingView
from textnext_desktop.ui.widgets.key_button import KeyButton


def describe(view, clicks, painted):
    panel, field, caret_bar = view.panel, view.typist.field, view.keys.caret_bar
    buttons = [b for b in panel.findChildren(QAbstractButton) if b.isVisibleTo(panel)]
    words = [*panel.bar.buttons, *caret_bar.bar.buttons]
    state = {
        "settled": view.session.is_up_to_date,
        "clicks": len(clicks),
        "painted": painted[-1],
        "rescored": view.session.is_rescored,
        "kind": field.view.kind.name,
        "before": field.text_around_caret(200)[0],
        "shown": field.view.before[-200:],
        "labels": [button.label for button in panel.bar.buttons],
        "suggestions": [centre(button) for button in panel.bar.buttons],
        "keys": {b.accessibleName(): centre(b) for b in buttons if b not in words},
        "marked": [target.widget.accessibleName() for target in view.inputs.scanning.marked],
        "notice": view.bubble.label.text(),
        "area": panel.geometry().getRect(),
        "caret_bar": caret_bar.geometry().getRect() if caret_bar.isVisible() else None,
    }
    print(json.dumps(state), flush=True)


def centre(button):
    place = button.mapToGlobal(button.rect().center()) * button.devicePixelRatio()
    return place.toTuple()


def observe(view):
    connect(view)
    clicks, painted, bar, show_offer = [], [0], view.panel.bar, view.panel.bar.show_offer

    def show_and_paint(offer):
        show_offer(offer)
        bar.repaint()
        painted.append(time.monotonic())

    bar.show_offer = show_and_paint
    for button in view.panel.findChildren(KeyButton):
        button.released.connect(lambda: clicks.append(1))

    def answer():
        while sys.stdin.readline():
            view._requests.later(lambda: describe(view, clicks, painted))

    threading.Thread(target=answer, daemon=True).start()


if __name__ == "__main__":
    # The hands press Shift themselves, and could not tell when a reading is about to set it.
    SettingsFile(settings_folder()).change(automatic_capitals=False)
    connect, FloatingView._connect = FloatingView._connect, observe
    main(["--float", *sys.argv[1:]])
