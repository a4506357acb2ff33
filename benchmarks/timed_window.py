"""A window that prints when it is first ready, and then how long each key took to show."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget


class Stopwatch(QObject):
    def __init__(self, window: QWidget, editor: QWidget, is_current: Callable[[], bool]) -> None:
        super().__init__(window)
        self._window, self._is_current = window, is_current
        self._is_ready = False
        self._stamps: list[int] = []
        window.installEventFilter(self)
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.text():
            self._stamps.append(event.timestamp())
        elif watched is self._window and event.type() == QEvent.Type.UpdateRequest:
            watched.event(event)
            if self._is_current():
                self._report(time.monotonic())
            return True
        return False

    def _report(self, now: float) -> None:
        if not self._is_ready:
            print(now, flush=True)
        self._is_ready = True
        for stamp in self._stamps:
            print((now * 1000 - stamp) % 2**32, flush=True)
        self._stamps.clear()


def run_textnext() -> None:
    from textnext_desktop.app import main
    from textnext_desktop.editing.offer import Offer
    from textnext_desktop.ui.suggestions.bar import SuggestionBar
    from textnext_desktop.ui.window import Window

    def watch(window: Window, _event: QEvent) -> None:
        suggesting = window.suggesting
        has_suggested = False

        def is_current() -> bool:
            nonlocal has_suggested
            has_suggested |= bool(suggesting.offer.best)
            return has_suggested and suggesting.is_up_to_date

        def show_offer(offer: Offer) -> None:
            # An answer that changes no label causes no paint, and the clock would run on.
            SuggestionBar.show_offer(window.bar, offer)
            window.bar.update()

        window.bar.show_offer = show_offer
        Stopwatch(window, window.editor, is_current)

    Window.showEvent = watch
    main([])


def run_bare() -> None:
    application = QApplication([])
    editor = QPlainTextEdit()
    editor.resize(920, 720)
    Stopwatch(editor, editor, lambda: True)
    editor.show()
    application.exec()


if __name__ == "__main__":
    {"textnext": run_textnext, "bare": run_bare}[sys.argv[1]]()
