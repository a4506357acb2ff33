"""Starting Qt and running the window."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QProcess,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import ICON, command_for
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import translated, use_language, wanted_language
from textnext_desktop.ui.window import Window


class Application(QApplication):
    file_wanted = Signal(Path)

    def event(self, event: QEvent) -> bool:
        """On macOS, a file that is opened in the Finder arrives so, and not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(Path(event.file()))
        return super().event(event)


def start_qt(menu_tags: Sequence[str], *arguments: str) -> Application:
    """The menus are in the first of these languages that has a translation, or the system's."""
    qInstallMessageHandler(_explain_failure_to_start)
    # Native styles ignore a theme's colours.
    application = Application(["textnext", "-style", "Fusion", *arguments])
    qInstallMessageHandler(None)
    use_language(application, wanted_language(*menu_tags))
    application.setApplicationName("TextNext")
    application.setDesktopFileName("textnext")
    application.setWindowIcon(QIcon(str(ICON)))
    return application


def run_window(
    file: Path | None,
    worker: Worker,
    settings_file: SettingsFile,
    settings: Settings,
    problem: str,
    menu_tags: Sequence[str],
    *,
    talks: bool,
    page: str,
    welcomes: bool,
) -> int:
    application = start_qt(menu_tags)
    preferences = Preferences(settings_file, settings)
    preferences.is_first_start |= welcomes
    window = Window(worker, preferences)
    if problem and not talks:
        window.notice.say(translated(problem))
    window.files.start_with(file)
    if talks:
        window.talk.open().tell(translated(problem))
    else:
        window.show()
    if page:
        (window.talk.view or window).show_settings(page)
    window.another_wanted.connect(start_another)
    window.menu_language.restart_wanted.connect(lambda options: start_another(*options))
    # More windows would cover Talk. Their drafts keep until the next start.
    if not talks and window.files.autosave.drafts.has_left_over():
        start_another()
    application.file_wanted.connect(window.talk.leave)
    application.file_wanted.connect(window.files.open)
    application.commitDataRequest.connect(window.files.autosave.flush)
    application.commitDataRequest.connect(window.talk.flush)
    # Ctrl+C in the terminal would otherwise break into the next key's handling.
    signal.signal(signal.SIGINT, lambda *_: window.close())
    return run_events(application)


def run_events(application: Application) -> int:
    # What exists by now stays, and searching it again would delay a key.
    gc.freeze()
    gc.enable()
    return application.exec()


def start_another(*options: str) -> None:
    """Each window is a process of its own, and takes up one draft that was left over."""
    program, *arguments = command_for("textnext")
    QProcess.startDetached(program, [*arguments, *options])


def _explain_failure_to_start(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(
            "TextNext cannot open a window: no screen answers. Start it from a desktop session, "
            "or check DISPLAY and WAYLAND_DISPLAY.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)
