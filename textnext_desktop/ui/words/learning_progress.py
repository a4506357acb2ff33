"""The progress of learning from files, which are read on a thread of their own."""

import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from textnext_desktop.message import joined
from textnext_desktop.session.session import Session
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import push_button
from textnext_desktop.ui.words.choice_dialog import ChoiceDialog, Question
from textnext_desktop.ui.words.dialog_answers import DialogAnswers

_STEPS = 1000
_MOST_TOLD = 4


class LearningProgress(QWidget):
    finished = Signal(str)

    def __init__(self, requests: Requests, session: Session) -> None:
        super().__init__()
        self._requests, self._session = requests, session
        self._cancelled = threading.Event()
        self._bar = QProgressBar(maximum=_STEPS)
        self._bar.setAccessibleName(tr("Learning from your writing"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._bar, stretch=1)
        layout.addWidget(push_button(tr("Cancel"), self.cancel))
        self.hide()

    def start(self, paths: Sequence[Path]) -> None:
        self._cancelled.clear()
        self._bar.setValue(0)
        self.show()
        threading.Thread(target=self._read_files, args=[paths], name="reading", daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _read_files(self, paths: Sequence[Path]) -> None:
        # The readers of mail and Markdown are slow to import, and seldom needed.
        from textnext_desktop.personal.writings.learning import Progress, learn_files

        progress, has_failed, shown = Progress(), True, 0
        # An error's own text could quote the user's writing, so none is printed.
        with suppress(Exception, CancelledError):
            answers = DialogAnswers(ask=self._ask)
            for progress in learn_files(paths, self._learn, answers, self._is_paused):
                if (step := int(progress.share * _STEPS)) != shown:
                    shown = step
                    self._requests.later(partial(self._bar.setValue, step))
                if self._cancelled.is_set():
                    break
            has_failed = False
        if has_failed:
            ending = tr("Learning met an internal error, after %Ln word(s).", "", progress.words)
        elif self._cancelled.is_set():
            ending = tr("Cancelled after %Ln word(s).", "", progress.words)
        else:
            ending = tr("Learned from %Ln word(s).", "", progress.words)
        told = [*_first_of(progress.problems), *_first_of(progress.notes)]
        message = translated(joined(ending, *told))
        self._requests.later(partial(self._finish, message))

    def _is_paused(self) -> bool:
        return not self._session.learning.is_on()

    def _ask(self, question: Question) -> list[str]:
        answer = Future[list[str]]()

        def show() -> None:
            if self._cancelled.is_set():
                answer.set_result([])
                return
            dialog = ChoiceDialog(question, self.window())
            dialog.finished.connect(lambda: answer.set_result(dialog.answers))
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()

        self._requests.later(show)
        return answer.result()

    def _learn(self, text: str) -> bool:
        return self._requests.worker.submit(lambda assistant: assistant.learn(text)).result()

    def _finish(self, message: str) -> None:
        self.hide()
        self.finished.emit(message)


def _first_of(messages: Sequence[str]) -> list[str]:
    more = len(messages) - _MOST_TOLD
    return [*messages[:_MOST_TOLD], *[tr("(%Ln more are not shown.)", "", more)] * (more > 0)]
