"""The progress of learning from files, which are read on a thread of their own."""

import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.widgets.look import push_button

_STEPS = 1000


class TeachingBar(QWidget):
    finished = Signal(str)

    def __init__(self, requests: Requests) -> None:
        super().__init__()
        self._requests = requests
        self._cancelled = threading.Event()
        self._bar = QProgressBar(maximum=_STEPS)
        self._bar.setAccessibleName("Learning from your writing")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._bar, stretch=1)
        layout.addWidget(push_button("Cancel", self.cancel))
        self.hide()

    def start(self, paths: Sequence[Path]) -> None:
        self._cancelled.clear()
        self._bar.setValue(0)
        self.show()
        threading.Thread(target=self._teach, args=[paths], name="reading", daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _teach(self, paths: Sequence[Path]) -> None:
        # The readers of mail and Markdown are slow to import, and seldom needed.
        from textnext_desktop.personal.writings.teaching import Progress, teach

        progress, ending = Progress(0, 0, ()), "Learning met an internal error, after"
        # An error's own text could quote the user's writing, so none is printed.
        with suppress(Exception, CancelledError):
            for progress in teach(paths, self._learn):
                self._requests.later(partial(self._bar.setValue, int(progress.share * _STEPS)))
                if self._cancelled.is_set():
                    break
            ending = "Cancelled after" if progress.share < 1 else "Learned from"
        message = " ".join([f"{ending} {progress.words:,} words.", *progress.problems[:5]])
        self._requests.later(partial(self._finish, message))

    def _learn(self, text: str) -> bool:
        return self._requests.worker.submit(lambda assistant: assistant.learn(text)).result()

    def _finish(self, message: str) -> None:
        self.hide()
        self.finished.emit(message)
