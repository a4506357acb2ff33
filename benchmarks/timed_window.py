"""A window that prints when it is first ready, and then how long each key took to show."""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

SHIFT, CONTROL, F1 = 0x01000020, 0x01000021, 0x01000030
PASTED_CHARACTERS = 400


def time_keys(window: Any, editor: Any, showing: Callable[[], dict[str, object] | None]) -> None:
    """`showing` gives nothing until the answer to the last key is there."""
    # Qt is imported as late as the program itself does it, or the launch would not be the same.
    from PySide6.QtCore import QEvent, QObject

    stamps: dict[int, str] = {}
    letters: list[float] = []

    class Stopwatch(QObject):
        is_ready = False

        def eventFilter(self, watched: QObject, event: Any) -> bool:
            # A key that is a shortcut comes only as the second.
            if event.type() in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
                if watched is editor and event.key() not in (SHIFT, CONTROL):
                    stamps[event.timestamp()] = kind_of(event)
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
            for kind, letter, answer in zip(stamps.values(), letters, waits, strict=True):
                times = {"kind": kind, "letter_ms": letter, "answer_ms": answer}
                print(json.dumps(times | shown), flush=True)
                if kind == "paste":
                    copy_a_passage()
            stamps.clear()
            letters.clear()

    stopwatch = Stopwatch(window)
    window.installEventFilter(stopwatch)
    editor.installEventFilter(stopwatch)


def kind_of(key: Any) -> str:
    if 0 <= key.key() - F1 < 3:
        return "accept"
    return {"\x1a": "undo", "\x16": "paste"}.get(key.text(), "character")


def copy_a_passage() -> None:
    """Another each time: text that the network has just read would be too easy."""
    from PySide6.QtWidgets import QApplication

    if text := os.environ.get("PASSAGES"):
        start = text.find(" ", random.randrange(len(text) // 2)) + 1
        QApplication.clipboard().setText(
            text[start : text.rfind(" ", 0, start + PASTED_CHARACTERS) + 1]
        )


def run_textnext(options: list[str]) -> None:
    from textnext_desktop import app

    def start_log() -> None:
        from textnext_desktop.session import starting

        real_log()
        starting.start_worker = partial(start_worker, starting.start_worker)

    def start_worker(real_start: Callable[..., Any], *arguments: Any) -> Any:
        worker = real_start(*arguments)
        if "--talk" in options:
            from textnext_desktop.ui.talk.view import TalkView

            def show_and_watch(view: Any, event: object) -> None:
                show(view, event)
                watch(view, view.line)

            show, TalkView.showEvent = TalkView.showEvent, show_and_watch
        else:
            from textnext_desktop.ui.window import Window

            Window.showEvent = lambda window, _: watch(window, window.editor)
        return worker

    real_log, app.start_log = app.start_log, start_log
    app.main(options)


def watch(window: Any, editor: Any) -> None:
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
    editor.changed.connect(lambda: editor.viewport().update(0, 0, 1, 1))
    go_to_a_new_line(editor)
    copy_a_passage()
    time_keys(window, editor, showing)


def run_bare(files: list[str]) -> None:
    from PySide6.QtWidgets import QApplication, QPlainTextEdit

    application = QApplication([])
    editor = QPlainTextEdit("".join(Path(name).read_text() for name in files))
    editor.resize(920, 720)
    go_to_a_new_line(editor)
    time_keys(editor, editor, lambda: {"labels": [], "rescored": False})
    editor.show()
    application.exec()


def go_to_a_new_line(editor: Any) -> None:
    """In the middle of the document, or at its end."""
    document, cursor = editor.document(), editor.textCursor()
    if not document.isEmpty():
        middle = document.findBlockByNumber(document.blockCount() // 2).position()
        cursor.setPosition((document.characterCount() if "AT_END" in os.environ else middle) - 1)
        cursor.insertText("\n")
        editor.setTextCursor(cursor)


if __name__ == "__main__":
    {"textnext": run_textnext, "bare": run_bare}[sys.argv[1]](sys.argv[2:])
