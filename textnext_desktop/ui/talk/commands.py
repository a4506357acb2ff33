"""Talk's commands, with their keys and buttons."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QGridLayout,
    QSizePolicy,
    QToolBar,
    QToolButton,
    QWidget,
)

from textnext_desktop.message import Message
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.commands.hotkeys import Hotkeys, key_label, key_named
from textnext_desktop.ui.talk.pad_button import PadButton
from textnext_desktop.ui.talk.sentences import COUNT
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.icons import icon
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE

QUICK_COUNT = 6
_SMALLEST_POINTS = 7
_PAD_COLUMN = 62


@dataclass(frozen=True)
class _Command:
    title: str = ""
    icon: str = ""
    like: str = ""
    """The window's command whose keys it has, so that Settings can change them."""
    key: str = ""
    """Otherwise its own, unless the user has given that to another command."""
    is_switch: bool = False


_COMMANDS = {
    "write": _Command(Message("Write"), "write", like="talk"),
    "float": _Command(Message("Float"), "float", like="float"),
    "attention": _Command(Message("Attention"), "bell", key="Ctrl+B"),
    "phrases": _Command(Message("Phrases"), "talk", like="open", is_switch=True),
    "large": _Command(Message("Large"), "large", key="Ctrl+L", is_switch=True),
    "flip": _Command(Message("Upside down"), "flip", key="Ctrl+U", is_switch=True),
    "keyboard": _Command(Message("Keyboard"), "keyboard", like="keyboard", is_switch=True),
    "words": _Command(Message("Words"), "words", like="words"),
    "language": _Command(Message("Language"), "language", like="model"),
    "settings": _Command(Message("Settings"), "settings", like="settings"),
    "pause": _Command(Message("Pause or resume learning"), like="pause"),
    "speak": _Command(Message("Speak"), "speak", like="speak"),
    "stop": _Command(Message("Stop"), "stop", like="stop_speaking"),
    "repeat": _Command(Message("Repeat"), "repeat", like="speak_all"),
    "undo": _Command(Message("Undo", "On a key or the toolbar"), "undo", like="undo"),
    "clear": _Command(Message("Clear"), "clear", like="new"),
    "save": _Command(Message("Save phrase"), "add", like="save"),
    **{name: _Command(like=name) for name in ("zoom_in", "zoom_out", "zoom_reset")},
    **{name: _Command(like=name) for name in ("speak_suggestions", "keys", "quit")},
    **{f"sentence_{n}": _Command(key=f"Alt+{n}") for n in range(1, COUNT + 1)},
    **{f"quick_{n}": _Command(key=f"Ctrl+Shift+{n}") for n in range(1, QUICK_COUNT + 1)},
}
_TOOLBAR = "write float | attention phrases | large flip keyboard | words language settings"
# Row, column and width.
_PAD = {
    "speak": (0, 0, 2),
    "stop": (0, 2, 1),
    "repeat": (0, 3, 1),
    "save": (1, 0, 2),
    "clear": (1, 2, 1),
    "undo": (1, 3, 1),
}


class Commands(dict[str, QAction]):
    def __init__(self, window: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self.buttons: dict[str, QAbstractButton] = {}
        for name, command in _COMMANDS.items():
            action = self[name] = QAction(translated(command.title), window)
            action.setObjectName(name)
            action.setAutoRepeat(name in ("undo", "zoom_in", "zoom_out"))
            action.setCheckable(command.is_switch)
            if command.icon:
                ink = "on_accent" if name == "speak" else "text"
                action.setIcon(icon(command.icon, ink, when_checked="accent"))
            action.triggered.connect(lambda *_, run=handlers[name]: run())
            window.addAction(action)
        self.toolbar, self.pad = self._make_toolbar(), self._make_pad()

    def follow(self, settings: Settings) -> None:
        hotkeys = Hotkeys(settings.hotkeys)
        for name, command in _COMMANDS.items():
            own, title = key_named(command.key), self[name].text()
            if command.like:
                self[name].setShortcuts(hotkeys.keys(command.like))
            else:
                self[name].setShortcuts([] if hotkeys.refusal(name, own) else [own])
            # A tooltip would read a key such as Ctrl+< as markup.
            key = key_label(self[name].shortcut())
            self[name].setToolTip(f"{title} ({key.replace('<', '‹')})".removesuffix(" ()"))
        self["keyboard"].setChecked(settings.keyboard_shown)
        self["pause"].setIconText(
            tr("Learning:\non") if settings.learning else tr("Learning:\npaused")
        )

    def fit(self, width: int) -> None:
        """Under zoom the titles grow only as far as all the buttons stay in view."""
        font, buttons = QApplication.font(), self.toolbar.findChildren(QToolButton)
        while font.pointSizeF() > _SMALLEST_POINTS:
            for button in buttons:
                button.setFont(font)
            if layout := self.toolbar.layout():
                layout.invalidate()
            if self.toolbar.sizeHint().width() <= width:
                break
            font.setPointSizeF(font.pointSizeF() - 0.5)

    def _button(self, name: str) -> QToolButton:
        button = self.buttons[name] = QToolButton()
        button.setDefaultAction(self[name])
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setMinimumWidth(TARGET_SIZE)
        return button

    def _make_toolbar(self) -> QToolBar:
        bar = QToolBar(tr("Commands"), movable=False)
        bar.toggleViewAction().setVisible(False)
        for overflow in bar.findChildren(QToolButton):
            overflow.setAccessibleName(tr("More commands"))
        for name in _TOOLBAR.split():
            bar.addSeparator() if name == "|" else bar.addWidget(self._button(name))
        bar.addWidget(space := QWidget())
        space.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(pause := self._button("pause"))
        pause.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        return bar

    def _make_pad(self) -> QWidget:
        pad = QWidget()
        grid = QGridLayout(pad)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP - 2)
        for name, (row, column, width) in _PAD.items():
            button = self.buttons[name] = PadButton(self[name], is_main=name == "speak")
            grid.addWidget(button, row, column, 1, width)
        for column in range(grid.columnCount()):
            grid.setColumnMinimumWidth(column, _PAD_COLUMN)
            grid.setColumnStretch(column, 1)
        return pad
