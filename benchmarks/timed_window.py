"""A window that prints when it is first ready, and then how long each key took to show."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

SHIFT = 0x01000020


def time_keys(window: Any, editor: Any, showing: Callable[[], dict[str, object] | None]) -> None:
    """`showing` gives nothing until the answer to the last key is there."""
    # Qt is imported as late as the program itself does it, or the launch would not be the same.
    from PySide6.QtCore import QEvent, QObject

    stamps: list[int] = []
    letters: list[float] = []

    class Stopwatch(QObject):
        is_ready = False

        def eventFilter(self, watched: QObject, event: Any) -> bool:
            if event.type() == QEvent.Type.KeyPress and watched is editor and event.key() != SHIFT:
                stamps.append(event.timestamp())
            elif watched is window and event.type() == QEvent.Type.UpdateRequest:
                watched.event(event)
                self.report(time.monotonic())
                return True
            return False

        def report(self, now: float) -> None:
            waits = [(now * 1000 - stamp) % 2**32 for stamp in stamps]
            letters.extend(waits[len(letters) :])
            if (shown := showing()) is None:
                return
            if not self.is_ready:
                print(json.dumps({"ready": now, **shown}), flush=True)
            self.is_ready = True
            for letter, answer in zip(letters, waits, strict=True):
                print(json.dumps({"letter_ms": letter, "answer_ms": answer, **shown}), flush=True)
            stamps.clear()
            letters.clear()

    stopwatch = Stopwatch(window)
    window.installEventFilter(stopwatch)
    editor.installEventFilter(stopwatch)


def run_textnext(files: list[str]) -> None:
    from textnext_desktop import app

    def start_worker(*arguments: Any) -> Any:
        worker = real_start(*arguments)
        from textnext_desktop.ui.window import Window

        Window.showEvent = watch
        return worker

    real_start, app.start_worker = app.start_worker, start_worker
    app.main(files)


def watch(window: Any, _event: object) -> None:
    session, bar, show_offer = window.session, window.bar, window.bar.show_offer
    has_suggested = False

    def showing() -> dict[str, object] | None:
        nonlocal has_suggested
        has_suggested |= bool(session.offer.best)
        shown = {"labels": session.offer.labels, "rescored": session.is_rescored}
        return shown if has_suggested and session.is_up_to_date else None

    def show_and_paint(offer: Any) -> None:
        # An answer that changes no label causes no paint, and the clock would run on.
        show_offer(offer)
        bar.buttons[0].update(0, 0, 1, 1)

    bar.show_offer = show_and_paint
    window.editor.changed.connect(lambda: window.editor.viewport().update(0, 0, 1, 1))
    go_to_a_new_line_halfway(window.editor)
    time_keys(window, window.editor, showing)


def run_bare(files: list[str]) -> None:
    from PySide6.QtWidgets import QApplication, QPlainTextEdit

    application = QApplication([])
    editor = QPlainTextEdit("".join(Path(name).read_text() for name in files))
    editor.resize(920, 720)
    go_to_a_new_line_halfway(editor)
    time_keys(editor, editor, lambda: {"labels": [], "rescored": False})
    editor.show()
    application.exec()


def go_to_a_new_line_halfway(editor: Any) -> None:
    document, cursor = editor.document(), editor.textCursor()
    if not document.isEmpty():
        cursor.setPosition(document.findBlockByNumber(document.blockCount() // 2).position() - 1)
        cursor.insertText("\n")
        editor.setTextCursor(cursor)


if __name__ == "__main__":
    {"textnext": run_textnext, "bare": run_bare}[sys.argv[1]](sys.argv[2:])
