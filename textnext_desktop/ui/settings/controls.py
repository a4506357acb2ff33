"""A page of settings. Every control is made of large buttons, so dwell and switches reach all."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QPushButton, QScrollArea, QWidget

from textnext_desktop.storage.settings import STEPS
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    GAP,
    TARGET_SIZE,
    interface_zoom,
    message_label,
    name_scrolling_area,
    push_button,
)
from textnext_desktop.ui.widgets.questions import confirm

_CONTROLS_WIDTH, _TITLE_WIDTH = 380, 110
_MOST_IN_A_LINE = 6
_BESIDE, _ABOVE = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class SettingsPage(QScrollArea):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        name_scrolling_area(self, tr("Settings"))
        self.preferences = preferences
        self._updates: list[Callable[[], object]] = []
        self.setWidget(content := QWidget())
        self._rows = column(None)
        self._rows.setSpacing(GAP)
        self._pairs: list[tuple[QBoxLayout, QWidget]] = []
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setLayout(self._rows)
        preferences.changed.connect(self.show_values)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A title that has no room beside its buttons goes above them."""
        room = self.width() - TARGET_SIZE - 4 * GAP
        for pair, group in self._pairs:
            width = max(round(_CONTROLS_WIDTH * interface_zoom()), group.sizeHint().width())
            is_beside = room - width >= _TITLE_WIDTH * interface_zoom()
            pair.setDirection(_BESIDE if is_beside else _ABOVE)
            pair.setStretch(0, is_beside)
            group.setFixedWidth(min(width, room))
        super().resizeEvent(event)

    def add_heading(self, title: str) -> None:
        label = message_label(title)
        label.setObjectName("heading")
        label.setContentsMargins(0, GAP * (self._rows.count() > 1), 0, 0)
        self.add_part(label)

    def add_row(self, title: str, *controls: QWidget) -> QLabel:
        half = len(controls) if len(controls) <= _MOST_IN_A_LINE else (len(controls) + 1) // 2
        lines = (row(*line) for line in (controls[:half], controls[half:]) if line)
        label, group, inner = message_label(title), QWidget(), column(*lines)
        inner.setContentsMargins(0, 0, 0, 0)
        group.setLayout(inner)
        self._pairs.append((pair := row(label, group, growing=label), group))
        self._rows.insertLayout(self._rows.count() - 1, pair)
        return label

    def add_note(self, text: str) -> QLabel:
        self.add_part(label := message_label(text))
        label.setObjectName("note")
        return label

    def add_part(self, part: QWidget, *, grows: bool = False) -> None:
        self._rows.insertWidget(self._rows.count() - 1, part, stretch=grows)

    def add_switch(self, title: str, name: str, warning: str = "") -> None:
        self.add_choice(title, name, {False: tr("Off"), True: tr("On")}, warning)

    def add_choice(
        self, title: str, name: str, labels: Mapping[Any, str], warning: str = ""
    ) -> None:
        """The warning is a question, asked before a setting that is on is changed."""

        def choose(value: object) -> None:
            is_risky = warning and self.get(name) not in (False, "off", value)
            if not is_risky or confirm(self, warning):
                self.set(name, value)
            show()

        buttons = {}
        for value, label in labels.items():
            button = buttons[value] = self.button(title, label, partial(choose, value))
            button.setCheckable(True)
        self.add_row(title, *buttons.values())

        def show() -> None:
            for value, button in buttons.items():
                button.setChecked(value == self.get(name))

        self.keep_showing(show)

    def add_number(self, title: str, name: str, shown_as: Callable[[int], str]) -> None:
        steps, value = STEPS[name], QLabel(alignment=Qt.AlignmentFlag.AlignCenter)

        def lower() -> None:
            self.set(name, steps[max(bisect_left(steps, self.get(name)) - 1, 0)])

        def higher() -> None:
            self.set(name, steps[min(bisect_right(steps, self.get(name)), len(steps) - 1)])

        less, more = self.button(title, tr("less"), lower), self.button(title, tr("more"), higher)
        for button, sign in ((less, "−"), (more, "+")):
            button.setText(sign)
            button.setAutoRepeat(True)
            button.setAutoRepeatDelay(700)
        self.add_row(title, less, value, more)

        def show() -> None:
            value.setText(shown_as(self.get(name)))
            for button in (less, more):
                button.setAccessibleDescription(value.text())

        self.keep_showing(show)

    def button(self, title: str, label: str, run: Callable[[], object]) -> QPushButton:
        button = push_button(label, run)
        button.setAccessibleName(tr("{title}: {value}", title=title, value=label))
        return button

    def get(self, name: str) -> Any:
        return getattr(self.preferences.current, name)

    def set(self, name: str, value: object) -> None:
        self.preferences.change(**{name: value})

    def keep_showing(self, update: Callable[[], object]) -> None:
        self._updates.append(update)
        update()

    def show_values(self) -> None:
        for update in self._updates:
            update()


def percent(share: int) -> str:
    return tr("{percent}%", percent=share)


def seconds(milliseconds: int) -> str:
    return tr("{seconds:.1f} s", seconds=milliseconds / 1000) if milliseconds else tr("Off")
