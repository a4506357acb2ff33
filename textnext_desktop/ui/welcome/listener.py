"""Telling a switch from a typist's Space or Enter, and from a mouse user's click."""

import time

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QCursor, QInputMethodEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from textnext_desktop.ui.access.targets import target_at

Switch = Qt.Key | Qt.MouseButton
_KEYS: dict[int, Qt.Key] = {
    Qt.Key.Key_Space: Qt.Key.Key_Space,
    Qt.Key.Key_Return: Qt.Key.Key_Return,
    Qt.Key.Key_Enter: Qt.Key.Key_Return,
}
# A double click, a bouncing contact or a typist's run of keys is a single press.
BOUNCE_SECONDS = 0.4
_SLACK = 8


class Listener(QObject):
    """It never takes a key. It takes a click only if that was aimed at nothing."""

    switched = Signal(object)
    interrupted = Signal()
    """Something came that a switch does not send."""
    pointed = Signal(QPoint)
    pressed = Signal()
    """Any key or button."""

    def __init__(self, strip: QWidget) -> None:
        super().__init__(strip)
        self.is_scanning = self.has_typist = self.has_clicker = False
        self._strip = strip
        self._watched: list[QObject] = []
        self._resting_place = QPoint()
        self._clicked_at: QPoint | None = None
        self._has_moved = self._took_click = False
        self._last: tuple[Switch | None, float] = (None, 0)

    def start(self) -> None:
        self._resting_place = QCursor.pos()
        self._watch_window()

    def stop(self) -> None:
        self._watch()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QInputMethodEvent) and (event.commitString() or event.preeditString()):
            self._note_typist()
        elif not isinstance(watched, QWindow) or QApplication.activeModalWidget():
            return False
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            self._note_key(event)
        elif isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseMove:
            self._note_move(event)
        elif isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseButtonPress:
            self._took_click = self._takes_click(event)
            return self._took_click
        elif isinstance(event, QMouseEvent) or kind == QEvent.Type.ContextMenu:
            return self._took_click
        elif kind == QEvent.Type.Leave:
            self.pointed.emit(QCursor.pos())
        return False

    def _watch_window(self) -> None:
        window = self._strip.window()
        self._watch(window.windowHandle(), window.focusWidget())

    def _watch(self, *sources: QObject | None) -> None:
        for source in filter(isValid, self._watched):
            source.removeEventFilter(self)
        self._watched = [source for source in sources if source]
        for source in self._watched:
            source.installEventFilter(self)

    def _note_key(self, event: QKeyEvent) -> None:
        self._took_click = False
        self.pressed.emit()
        switch = _KEYS.get(event.key())
        is_on_control = QApplication.activePopupWidget() or isinstance(
            QApplication.focusWidget(), QAbstractButton
        )
        if switch and not (self.has_typist or is_on_control):
            self._note_switch(switch, is_repeat=event.isAutoRepeat())
        elif event.text().strip() and event.text().isprintable():
            self._note_typist()
        else:
            self.interrupted.emit()

    def _note_typist(self) -> None:
        self.has_typist = True
        self.interrupted.emit()

    def _note_move(self, event: QMouseEvent) -> None:
        place = event.globalPosition().toPoint()
        if _are_apart(place, self._resting_place):
            self._resting_place, self._has_moved = place, True
            if isinstance(self._last[0], Qt.MouseButton):
                self._last = None, 0
                self._watch_window()
                self.interrupted.emit()
        if event.buttons() == Qt.MouseButton.NoButton:
            self.pointed.emit(place)

    def _takes_click(self, event: QMouseEvent) -> bool:
        """A switch clicks where the pointer happens to lie, and always there."""
        place = event.globalPosition().toPoint()
        self.pressed.emit()
        is_aimed = self._has_moved or _are_apart(place, self._resting_place)
        is_left = event.button() == Qt.MouseButton.LeftButton
        is_elsewhere = self._clicked_at is not None and _are_apart(place, self._clicked_at)
        is_again = self._last[0] == event.button() and not is_elsewhere
        is_on_control = is_aimed and is_left and not is_again and target_at(place) is not None
        self._clicked_at = place
        self.has_clicker |= is_elsewhere or is_on_control
        if self.has_clicker or self.has_typist:
            self.interrupted.emit()
            return False
        # The next press may go to the menu that a right click opens.
        self._watch(QApplication.instance())
        self._note_switch(event.button())
        return self.is_scanning or not is_aimed

    def _note_switch(self, switch: Switch, *, is_repeat: bool = False) -> None:
        then, now = self._last[1], time.monotonic()
        self._last = switch, now
        if not (is_repeat or now - then < BOUNCE_SECONDS):
            self.switched.emit(switch)


def _are_apart(one: QPoint, other: QPoint) -> bool:
    return (one - other).manhattanLength() > _SLACK
