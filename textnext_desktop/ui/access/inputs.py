"""Watching the real keys and pointer, for dwell, switches and the guard against tremor."""

import time
from collections.abc import Hashable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QShortcutEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.cues import Cues
from textnext_desktop.ui.access.dwell import Dwell
from textnext_desktop.ui.access.mouse_switches import MouseSwitches
from textnext_desktop.ui.access.scanning import Scanning
from textnext_desktop.ui.access.targets import target_at
from textnext_desktop.ui.commands.catalogue import SWITCH_COMMANDS
from textnext_desktop.ui.commands.hotkeys import MODIFIER_KEYS, Hotkeys

_Type = QEvent.Type
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)


class Inputs(QObject):
    """It sees every event of the program, which costs time, so it listens only when needed."""

    def __init__(self, window: QWidget, rest: QAbstractButton) -> None:
        super().__init__(window)
        self.dwell, self.scanning = Dwell(rest), Scanning(window)
        self.cues, self.mouse = Cues(self.scanning, window), MouseSwitches(self)
        self.scanning.began.connect(self.mouse.keep_pointer_on)
        self._settings, self._hotkeys = Settings(), Hotkeys({})
        self._last_press: tuple[Hashable, float] = (None, 0)

    def follow(self, settings: Settings) -> None:
        if settings.dwell and not self._settings.dwell:
            self.dwell.pass_over(QCursor.pos())
        self._settings, self._hotkeys = settings, Hotkeys(settings.hotkeys)
        self.dwell.seconds = settings.dwell_ms / 1000
        for part in (self.cues, self.mouse, self.scanning):
            part.follow(settings)
        if not settings.dwell:
            self.dwell.leave()
        if application := QApplication.instance():
            application.removeEventFilter(self)
            if settings.dwell or settings.switches or settings.repeat_guard_ms:
                application.installEventFilter(self)

    def press_switch(self, command: str) -> None:
        """A mouse button, or a key that was pressed in another application."""
        if not self._is_repeat(command):
            self._work_switch(command)

    def _work_switch(self, command: str) -> None:
        if command == "switch_back":
            self.scanning.go_back()
        else:
            self.scanning.press_switch(chooses=command == "switch_choose")

    def start_over(self) -> None:
        """The targets have moved."""
        self.scanning.restart()
        if self._settings.dwell:
            self.dwell.pass_over(QCursor.pos())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QShortcutEvent):
            return self._is_repeat(event.key().toString())
        # What comes from a device reaches a window first. On-screen keys do not pass here.
        if not isinstance(watched, QWindow):
            return False
        if isinstance(event, QKeyEvent):
            return self._takes_key(event)
        if isinstance(event, QMouseEvent):
            return self._takes_mouse(event)
        if event.type() == _Type.ContextMenu:
            return bool(self.mouse.commands)
        if event.type() == _Type.Leave:
            self.dwell.lose_pointer(QCursor.pos())
        elif event.type() in (_Type.Show, _Type.Hide, _Type.Resize):
            self.scanning.restart()
        return False

    def _takes_key(self, event: QKeyEvent) -> bool:
        command = self._hotkeys.command_for(event)
        is_switch = bool(self._settings.switches) and command in SWITCH_COMMANDS
        if event.type() != _Type.KeyPress:
            if is_switch and event.type() == _Type.KeyRelease and not event.isAutoRepeat():
                self.scanning.release_switch()
            return is_switch and event.type() == _Type.KeyRelease
        if event.key() not in MODIFIER_KEYS and self._is_repeat((event.key(), event.text())):
            return True
        if is_switch and not event.isAutoRepeat():
            self._work_switch(command)
        return is_switch

    def _takes_mouse(self, event: QMouseEvent) -> bool:
        place = event.globalPosition().toPoint()
        if command := self.mouse.commands.get(event.button()):
            if event.type() == _Type.MouseButtonPress:
                self.mouse.clicked.emit()
                self.press_switch(command)
            elif event.type() == _Type.MouseButtonRelease:
                self.scanning.release_switch()
            return True
        if event.type() == _Type.MouseMove and self._settings.dwell:
            self.dwell.point_at(place)
        elif event.type() in _CLICKS:
            self.dwell.stop()
            target = target_at(place)
            if target and event.type() == _Type.MouseButtonPress:
                return self._is_repeat((target.widget, target.area.getRect()))
            return bool(target and self._settings.repeat_guard_ms)
        return False

    def _is_repeat(self, press: Hashable) -> bool:
        now, (last, then) = time.monotonic(), self._last_press
        if press == last and (now - then) * 1000 < self._settings.repeat_guard_ms:
            return True
        self._last_press = press, now
        return False
