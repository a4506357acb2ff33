"""Rows and columns of widgets. None among the parts is an empty space that takes the spare room."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Part = QWidget | QLayout | None


def row(*parts: Part, growing: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, growing)


def column(*parts: Part, growing: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, growing)


def _box(way: QBoxLayout.Direction, parts: tuple[Part, ...], growing: Part) -> QBoxLayout:
    box = QBoxLayout(way)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part, stretch=int(part is growing))
    return box
