"""Starting Qt and running the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon, QSessionManager
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.engine.worker import Worker
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.window import Window


def start_qt() -> QApplication:
    qInstallMessageHandler(_explain_failure_to_start)
    application = QApplication(["textnext"])
    qInstallMessageHandler(None)
    application.setApplicationName("TextNext")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "textnext.svg")))
    return application


def run_window(file: Path | None, worker: Worker, settings: SettingsFile, problem: str) -> int:
    application = start_qt()
    window = Window(worker, settings)
    if problem:
        window.notice.say(problem)
    if file:
        window.files.open(file)
    window.show()

    def before_logout(session: QSessionManager) -> None:
        if session.allowsInteraction() and not window.files.may_drop_text():
            session.cancel()

    application.commitDataRequest.connect(before_logout)
    # Ctrl+C in the terminal would otherwise break into the next key's handling.
    signal.signal(signal.SIGINT, lambda *_: window.close())
    return application.exec()


def _explain_failure_to_start(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(
            "TextNext cannot open a window: no screen answers. Start it from a desktop session, "
            "or check DISPLAY and WAYLAND_DISPLAY.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)
