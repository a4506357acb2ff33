"""Pressing by resting the pointer."""

import time

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu
from shiboken6 import isValid

from textnext_desktop.ui.access.marker import Mark, Marker
from textnext_desktop.ui.access.targets import Target, close_menus, target_at

_FRAME_MS = 30
# A head or an eye does not hold still, so the pointer may stray this far past an edge.
_SLACK = 6
# And this far around the place where it lies, if there is no target.
_STRAY = 22


class Dwell(QObject):
    """A target is pressed once. To press it again, the pointer leaves it and comes back."""

    def __init__(self, rest: QAbstractButton) -> None:
        """While `rest` is checked, only it can be pressed."""
        super().__init__(rest)
        self.seconds = 1.0
        self._rest = rest
        self._target: Target | None = None
        self._spent = QRect()
        """Until the pointer leaves this, nothing is pressed: a menu may open or close under it."""
        self._since = 0.0
        self._marker = Marker()
        self._clock = QTimer(self, interval=_FRAME_MS)
        self._clock.timeout.connect(self._advance)

    def rest_by(self, rest: QAbstractButton) -> None:
        """The button of another view takes over."""
        rest.setChecked(self._rest.isChecked())
        self._rest = rest

    def point_at(self, place: QPoint) -> None:
        spent = self._spent = self._spent if self._spent.contains(place) else QRect()
        if self._is_still_on_target(place):
            return
        self.leave()
        target = target_at(place)
        if spent.isValid():
            self._target, self._spent = target, (spent & _reach(target) if target else spent)
        elif target and self._may_press(target):
            self._target, self._since = target, time.monotonic()
            self._clock.start()

    def pass_over(self, place: QPoint) -> None:
        """What has come under the pointer by itself is not pressed until the pointer comes back."""
        self._target = target = target_at(place)
        self._spent = _reach(target) if target else QRect(place, place) + QMargins(*[_STRAY] * 4)
        self.stop()

    def lose_pointer(self, place: QPoint) -> None:
        """A pop-up that a key opens takes the pointer too, and must not make that key new again."""
        is_spent = self._spent.contains(place)
        if self._clock.isActive() or not (is_spent or self._is_still_on_target(place)):
            self.leave()

    def leave(self) -> None:
        self._target, self._spent = None, QRect()
        self.stop()

    def stop(self) -> None:
        self._clock.stop()
        self._marker.hide()

    def _is_still_on_target(self, place: QPoint) -> bool:
        target = self._target
        if not (target and isValid(target.widget) and target.widget.isVisible()):
            return False
        under = QApplication.widgetAt(place)
        if under and (
            under.window() is not target.widget.window() or under.parent() is target.widget
        ):
            return False
        return _reach(target).contains(place)

    def _may_press(self, target: Target) -> bool:
        dialog, window = QApplication.activeModalWidget(), target.widget.window()
        if dialog:
            return window is dialog or isinstance(window, QMenu)
        return not self._rest.isChecked() or target.widget is self._rest

    def _advance(self) -> None:
        target = self._target
        if not (
            target and isValid(target.widget) and target.widget.isVisible()
        ) or not self._may_press(target):
            self.leave()
        elif (progress := (time.monotonic() - self._since) / self.seconds) < 1:
            self._marker.show(
                target.widget.window(), Mark(target.area_in_window, progress=progress)
            )
        else:
            self.stop()
            self._spent = _reach(target)
            if not isinstance(target.widget, QMenu):
                close_menus()
            target.press()


def _reach(target: Target) -> QRect:
    """The part of the screen in which the pointer counts as on it."""
    return target.area.translated(target.widget.mapToGlobal(QPoint())) + QMargins(*[_SLACK] * 4)
