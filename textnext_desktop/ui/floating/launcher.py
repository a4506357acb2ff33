"""Going from the window to the floating keyboard and back.

That is a process of its own, since on Wayland it alone must be an X11 program. The window waits
out of sight, with its text, until it ends.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal
from PySide6.QtWidgets import QWidget

from textnext_desktop.bundled import command_for
from textnext_desktop.desktop.obstacle import obstacle
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.lock import Lock
from textnext_desktop.ui.floating import instance
from textnext_desktop.ui.translation import shown_language, tr, translated


class Launcher(QObject):
    told = Signal(str)
    left = Signal()
    came_back = Signal()
    talk_wanted = Signal()

    def __init__(self, window: QWidget, worker: Worker) -> None:
        super().__init__(window)
        self._window, self._worker = window, worker
        self._waiting: Lock | None = None
        self._process = QProcess(self)
        self._process.setStandardOutputFile(QProcess.nullDevice())
        self._process.started.connect(self._leave)
        self._process.finished.connect(self._come_back)
        self._process.errorOccurred.connect(self._explain)

    def start(self, model: Path | None) -> None:
        if self._process.state() != QProcess.ProcessState.NotRunning:
            return
        if problem := obstacle() or self._take_turn():
            self.told.emit(translated(problem))
        else:
            program, *arguments = command_for("textnext")
            named = ["--model", str(model)] if model else []
            self._process.start(
                program, [*arguments, "--float", "--menus", shown_language(), *named]
            )

    def stop(self) -> None:
        self._process.blockSignals(True)
        self._process.terminate()
        self._process.waitForFinished(2000)

    def _take_turn(self) -> str:
        """Returns why it cannot."""
        with suppress(OSError):
            if not (lock := instance.claim()):
                return tr("The floating keyboard is already on the screen.")
            lock.release()
            self._waiting = self._waiting or instance.wait_as_window()
        return ""

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.release()
        self._waiting = None

    def _leave(self) -> None:
        self.left.emit()
        self._window.hide()
        self._worker.stop_rescorer()

    def _come_back(self, status: int) -> None:
        self._stop_waiting()
        self._worker.start_rescorer()
        self.came_back.emit()
        if status == instance.TALK_STATUS:
            self.talk_wanted.emit()
            return
        self._window.show()
        self._window.activateWindow()
        if status:
            said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            self.told.emit(
                tr(
                    "The floating keyboard stopped. {cause}",
                    cause=said.rpartition("Error: ")[2][-300:],
                )
            )

    def _explain(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._stop_waiting()
            self.told.emit(
                tr(
                    "The floating keyboard cannot start: {cause}.",
                    cause=self._process.errorString(),
                )
            )
