"""Sizes, and fonts and colours derived from the system's so that light and dark both suit."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QPushButton

TARGET_SIZE = 44
"""The least height of anything that is clicked."""
GAP = 6


def scaled_font(font: QFont, factor: float) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(max(font.pointSizeF(), 10) * factor)
    return scaled


def blend(ground: QColor, tint: QColor, share: float) -> QColor:
    def mixed(first: float, second: float) -> float:
        return first + (second - first) * share

    return QColor.fromRgbF(
        mixed(ground.redF(), tint.redF()),
        mixed(ground.greenF(), tint.greenF()),
        mixed(ground.blueF(), tint.blueF()),
    )


def muted_text(palette: QPalette) -> QColor:
    """Clearly not the user's own text, yet readable."""
    return blend(palette.base().color(), palette.text().color(), 0.58)


def accent(palette: QPalette) -> QColor:
    return palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)


def push_button(title: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(title, autoDefault=False)
    button.setMinimumSize(button.fontMetrics().horizontalAdvance(title) + 5 * GAP, TARGET_SIZE)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: run())
    return button
