"""A page of settings. Every control is made of large buttons, so dwell and switches reach all."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QWidget

from textnext_desktop.storage.settings import STEPS
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, message_label, name_scrolling_area, push_button
from textnext_desktop.ui.widgets.questions import confirm

_CONTROLS_WIDTH = 400


class SettingsPage(QScrollArea):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        name_scrolling_area(self, "Settings")
        self.preferences = preferences
        self._updates: list[Callable[[], object]] = []
        self.setWidget(content := QWidget())
        self._rows = column(None)
        self._rows.setSpacing(GAP)
        content.setLayout(self._rows)
        preferences.changed.connect(self.show_values)

    def add_row(self, title: str, *controls: QWidget) -> QLabel:
        label, group, inner = message_label(title), QWidget(), row(*controls)
        inner.setContentsMargins(0, 0, 0, 0)
        group.setLayout(inner)
        group.setFixedWidth(max(_CONTROLS_WIDTH, inner.sizeHint().width()))
        self._rows.insertLayout(self._rows.count() - 1, row(label, group, growing=label))
        return label

    def add_note(self, text: str) -> QLabel:
        self._rows.insertWidget(self._rows.count() - 1, label := message_label(text))
        return label

    def add_list(self, table: QWidget) -> None:
        """Add a list that takes the spare room."""
        self._rows.insertWidget(self._rows.count() - 1, table, stretch=1)

    def add_switch(self, title: str, name: str, warning: str = "") -> None:
        self.add_choice(title, name, {False: "Off", True: "On"}, warning)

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

        less, more = self.button(title, "less", lower), self.button(title, "more", higher)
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
        button.setAccessibleName(f"{title}: {label}")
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
