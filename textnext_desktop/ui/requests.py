"""Commands to the worker, with their results brought back to the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.worker import Worker

T = TypeVar("T")


class Requests(QObject):
    """Results are dropped once the widget that wanted them is gone."""

    _due = Signal(object)

    def __init__(self, worker: Worker, owner: QObject) -> None:
        super().__init__(owner)
        self.worker = worker
        self._due.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        command: Callable[[Assistant], T],
        then: Callable[[T], None],
        otherwise: Callable[[], None] = lambda: None,
    ) -> None:
        def finished(future: Future[T]) -> None:
            self.later(otherwise if future.cancelled() else partial(then, future.result()))

        self.worker.submit(command).add_done_callback(finished)

    def after_commands(self, action: Callable[[], None]) -> None:
        """A question would overtake those that wait."""
        self.run(lambda _: None, lambda _: action())

    def later(self, action: Callable[[], None]) -> None:
        """From any thread."""
        with suppress(RuntimeError):
            self._due.emit(action)

    def _call(self, action: Callable[[], None]) -> None:
        action()
