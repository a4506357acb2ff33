"""There is one floating keyboard at most, and one window that waits for it."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject

from textnext_desktop.storage.folders import float_folder
from textnext_desktop.storage.lock import Lock

TALK_STATUS = 10
"""With this exit status, the floating keyboard asks the window that waits to show Talk."""


def claim() -> Lock | None:
    """Nothing if one runs, and that one is then asked to show itself. Raises OSError."""
    lock = Lock.take(float_folder() / "running.lock")
    (float_folder() / "call").write_bytes(b"" if lock else b"show")
    return lock


def when_called(reveal: Callable[[], None], owner: QObject) -> None:
    with suppress(OSError):
        (call := float_folder() / "call").touch()
        QFileSystemWatcher([str(call)], owner).fileChanged.connect(lambda _: reveal())


def wait_as_window() -> Lock | None:
    """Raises OSError."""
    return Lock.take(float_folder() / "waiting.lock")


def has_waiting_window() -> bool:
    with suppress(OSError):
        if not (lock := wait_as_window()):
            return True
        lock.release()
    return False
