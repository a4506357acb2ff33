"""All that can be pressed on the screen, for those who press without clicking."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)

_LEAST_VISIBLE = 16


@dataclass(frozen=True)
class Target:
    widget: QWidget
    area: QRect
    _action: Callable[[], object] = field(compare=False)

    @property
    def name(self) -> str:
        """What a spoken cue calls it."""
        widget, middle = self.widget, self.area.center()
        if isinstance(widget, QMenu | QMenuBar):
            action = widget.actionAt(middle)
            return action.text().replace("&", "") if action else ""
        if isinstance(widget, QTabBar):
            return widget.tabText(widget.tabAt(middle))
        if isinstance(owner := widget.parentWidget(), QAbstractItemView):
            return str(owner.indexAt(middle).siblingAtColumn(0).data() or "")
        title = widget.text() if isinstance(widget, QAbstractButton) else ""
        return widget.accessibleName() or title or (owner.accessibleName() if owner else "")

    @property
    def area_in_window(self) -> QRect:
        return self.area.translated(self.widget.mapTo(self.widget.window(), QPoint()))

    def press(self) -> None:
        """A little later, since it may open a dialog that must be worked in the same way."""
        QTimer.singleShot(0, self.widget, self._action)


def surface(window: QWidget) -> QWidget:
    """The menu, dialog or window that takes input now."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or window


def targets_in(window: QWidget) -> list[Target]:
    widgets = [window, *window.findChildren(QWidget)]
    return [t for w in widgets if w.isVisible() and w.window() is window for t in targets_of(w)]


def target_at(place: QPoint) -> Target | None:
    widget = QApplication.widgetAt(place)
    found = (
        (t for t in targets_of(widget) if t.area.contains(t.widget.mapFromGlobal(place)))
        if widget
        else iter(())
    )
    return next(found, None)


def targets_of(widget: QWidget) -> Iterator[Target]:
    for area, action in _parts(widget) if widget.isEnabled() else ():
        shown = area & _unclipped(widget)
        if min(shown.width(), shown.height()) >= _LEAST_VISIBLE:
            yield Target(widget, shown, action)


def close_menus() -> None:
    while menu := QApplication.activePopupWidget():
        menu.close()


def _parts(widget: QWidget) -> Iterator[tuple[QRect, Callable[[], object]]]:
    whole, owner = widget.rect(), widget.parentWidget()
    if isinstance(widget, QAbstractButton):
        yield whole, widget.click
    elif isinstance(widget, QLineEdit):
        yield whole, widget.setFocus
    elif isinstance(widget, QMenu | QMenuBar):
        for action in widget.actions():
            if action.isEnabled() and not action.isSeparator():
                yield widget.actionGeometry(action), partial(_trigger, widget, action)
    elif isinstance(widget, QTabBar):
        for tab in range(widget.count()):
            yield widget.tabRect(tab), partial(widget.setCurrentIndex, tab)
    elif isinstance(widget, QScrollBar):
        half, steps = whole.height() // 2, QScrollBar.SliderAction
        yield whole.adjusted(0, 0, 0, -half), partial(widget.triggerAction, steps.SliderPageStepSub)
        yield whole.adjusted(0, half, 0, 0), partial(widget.triggerAction, steps.SliderPageStepAdd)
    elif isinstance(owner, QAbstractItemView) and widget is owner.viewport():
        top = 0
        while (
            top < whole.height()
            and (index := owner.indexAt(QPoint(whole.width() // 3, top))).isValid()
        ):
            cell = owner.visualRect(index)
            row = QRect(0, cell.top(), whole.width(), cell.height())
            yield row, partial(_click, widget, (cell & whole).center())
            top = max(row.bottom(), top) + 1
    elif isinstance(owner, QPlainTextEdit) and widget is owner.viewport() and not owner.hasFocus():
        yield whole, owner.setFocus


def _unclipped(widget: QWidget) -> QRect:
    """The part that a scrolled page leaves in view."""
    area, holder = widget.rect(), widget
    while not holder.isWindow() and (parent := holder.parentWidget()):
        area &= parent.rect().translated(widget.mapFrom(parent, QPoint()))
        holder = parent
    return area


def _trigger(menu: QMenu | QMenuBar, action: QAction) -> None:
    menu.setActiveAction(action)
    if not action.menu():
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(menu, key)


def _click(widget: QWidget, place: QPoint) -> None:
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    places = QPointF(place), QPointF(widget.mapToGlobal(place))
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        event = QMouseEvent(kind, *places, left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(widget, event)
