"""Running the floating keyboard as a program."""

import signal
import socket
import sys
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSocketNotifier

from textnext_desktop.desktop.choice import make_keys, make_reader
from textnext_desktop.desktop.courier import Courier
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui.application import run_events, start_another, start_qt
from textnext_desktop.ui.floating import instance
from textnext_desktop.ui.floating.view import FloatingView
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import shown_language, translated, wanted_language

_RESTART = 11


def run_float(
    worker: Worker, file: SettingsFile, settings: Settings, problem: str, menu_tags: Sequence[str]
) -> int:
    try:
        if not (lock := instance.claim()):
            return 0
    except OSError:
        # Its user may have no other way to type.
        lock = None
    application = start_qt(menu_tags, *(["-platform", "xcb"] if sys.platform == "linux" else []))
    application.setQuitOnLastWindowClosed(False)
    from_window = instance.has_waiting_window()
    courier = partial(Courier, make_keys, make_reader)
    view = FloatingView(worker, Preferences(file, settings), courier, can_end=not from_window)
    if from_window:
        view.reveal()
    view.window_wanted.connect(_open_window_unless_one_waits)
    view.talk_wanted.connect(lambda: application.exit(_go_to_talk()))
    view.panel.show()
    view.bubble.say(translated(problem))

    def follow_menus(now: Settings) -> None:
        """Another window has chosen their language. The keyboard holds no text to lose."""
        is_chosen = now.menu_language != settings.menu_language
        if is_chosen and wanted_language(now.menu_language) != shown_language():
            application.exit(_RESTART)

    if not from_window:
        view.preferences.changed.connect(follow_menus)
    instance.when_called(view.reveal, view)
    for wish in (view.window_wanted, view.end_wanted):
        wish.connect(partial(application.exit, 0))
    # Keys that were lent or grabbed must be given back, and an idle Qt runs no signal handler.
    bell, rope = socket.socketpair()
    rope.setblocking(False)
    signal.set_wakeup_fd(rope.fileno())
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: None)
    rung = QSocketNotifier(bell.fileno(), QSocketNotifier.Type.Read, view)
    rung.activated.connect(lambda: application.exit(0))
    application.commitDataRequest.connect(lambda: view.session.settle(is_finished=True))
    status = run_events(application)
    view.close()
    if lock:
        lock.release()
    if status == _RESTART:
        start_another("--float")
        return 0
    return status


def _go_to_talk() -> int:
    """Returns the exit status."""
    if instance.has_waiting_window():
        return instance.TALK_STATUS
    start_another("--talk")
    return 0


def _open_window_unless_one_waits() -> None:
    if not instance.has_waiting_window():
        start_another()
