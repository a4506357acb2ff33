"""Keeping the writer's keys and commands in order while Tab waits for its word."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget

from textnext_desktop.ui.access.targets import surface

_Type = QEvent.Type
_KEYS = (_Type.KeyPress, _Type.InputMethod)
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease)


class InputQueue(QObject):
    """While it holds, the event loop runs on, so the window paints and its buttons work."""

    def __init__(self, field: QAbstractScrollArea) -> None:
        super().__init__(field)
        self._field = field
        self._waiting = deque[Callable[[], object]]()
        self._is_holding = self._is_closing = False
        self._queues_itself: Callable[[QKeyEvent], object] = lambda _: False
        self._focus: QWidget | None = None
        self._go_on = QTimer(self, singleShot=True, interval=0)
        self._go_on.timeout.connect(self._drain)

    def hold(self, key: QKeyEvent, queues_itself: Callable[[QKeyEvent], object]) -> None:
        """The key comes again at `release`, and then all that came after it."""
        self._waiting.appendleft(partial(QApplication.sendEvent, self._field, key.clone()))
        self._is_holding, self._queues_itself = True, queues_itself
        _application().installEventFilter(self)

    def release(self) -> None:
        if self._is_holding:
            self._is_holding = False
            _application().removeEventFilter(self)
            self._focus = self._focus or self._field.window().focusWidget()
            self._drain()

    def in_turn(self, action: Callable[[], object]) -> None:
        if self._is_holding:
            self._waiting.append(action)
        else:
            action()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        window, kind = self._field.window(), event.type()
        if not isinstance(watched, QWidget) or watched.window() is not window:
            return False
        if kind == _Type.Close and watched is window:
            return self._holds_close(event)
        if kind in _KEYS:
            is_in_field = watched is self._field
            if is_in_field and isinstance(event, QKeyEvent) and self._queues_itself(event):
                return False
            self._waiting.append(partial(self._send_key, watched, event.clone()))
            return True
        is_click = kind in _CLICKS or (kind == _Type.MouseMove and QApplication.mouseButtons())
        if is_click and watched is self._field.viewport():
            self._waiting.append(partial(QApplication.sendEvent, watched, event.clone()))
            return True
        return False

    def _holds_close(self, event: QEvent) -> bool:
        """A logout, or a second try, waits no longer: the keys are typed with no word."""
        if self._is_closing or _application().isSavingSession():
            self._is_closing = False
            while self._is_holding:
                self._waiting.popleft()
                self.release()
            return False
        self._is_closing = True
        self._waiting.append(self._close)
        event.ignore()
        return True

    def _close(self) -> None:
        if self._is_closing:
            self._is_closing = False
            self._field.window().close()

    def _send_key(self, receiver: QWidget, event: QEvent) -> None:
        """What waited before it may have moved the focus, as Find does."""
        focus = surface(self._field.window()).focusWidget()
        if focus and focus is not self._focus:
            receiver = focus
        QApplication.sendEvent(receiver, event)

    def _drain(self) -> None:
        while self._waiting and not self._is_holding:
            # If this opens a dialog, the rest goes on in the dialog's event loop.
            self._go_on.start()
            self._waiting.popleft()()
        if not self._waiting:
            self._focus = None


def _application() -> QApplication:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return application
