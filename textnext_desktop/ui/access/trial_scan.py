"""Scanning a few buttons while scanning itself is off: to turn it on, or to try its speed."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPoint, QRect, QTimer, Signal
from PySide6.QtWidgets import QAbstractButton

from textnext_desktop.ui.access.marker import Mark, Marker
from textnext_desktop.ui.widgets.look import announce


class TrialScan(QObject):
    ran_out = Signal()

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._stops: list[QAbstractButton] = []
        self._round = self._step_ms = self._first_ms = 0
        self._marker = Marker()
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self.step)

    @property
    def framed(self) -> QAbstractButton | None:
        return self._stops[0] if self._stops else None

    def start(
        self, buttons: Sequence[QAbstractButton], rounds: int, step_ms: int = 0, first_ms: int = 0
    ) -> None:
        """With no times, the frame waits for `step`."""
        self._stops, self._round = [*buttons] * rounds, len(buttons)
        self._step_ms, self._first_ms = step_ms, first_ms or step_ms
        self._show()

    def step(self) -> None:
        del self._stops[:1]
        if self._stops:
            self._show()
        else:
            self.stop()
            self.ran_out.emit()

    def stop(self) -> None:
        self._stops = []
        self._clock.stop()
        self._marker.hide()

    def _show(self) -> None:
        button = self._stops[0]
        window = button.window()
        self._marker.show(window, Mark(QRect(button.mapTo(window, QPoint()), button.size())))
        announce(button, button.text())
        self._clock.stop()
        if self._step_ms:
            self._clock.start(self._step_ms if len(self._stops) % self._round else self._first_ms)
