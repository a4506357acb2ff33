"""The sizes, fonts and colours that all parts use."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QFont, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLabel,
    QPushButton,
    QScrollBar,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.translation import tr

TARGET_SIZE = 44
"""The least height of anything that is clicked."""
GAP = 6
LEAST_WIDTH = 17 * TARGET_SIZE
"""Of a window."""
ZOOM = "interface_zoom"
"""The application's property that holds it."""
_TITLE_HEIGHT = 32
ROLES = {
    "window": QPalette.ColorRole.Window,
    "page": QPalette.ColorRole.Base,
    "key": QPalette.ColorRole.Button,
    "recessed": QPalette.ColorRole.AlternateBase,
    "edge": QPalette.ColorRole.Mid,
    "text": QPalette.ColorRole.Text,
    "muted": QPalette.ColorRole.PlaceholderText,
    "accent": QPalette.ColorRole.Highlight,
    "on_accent": QPalette.ColorRole.HighlightedText,
    "error": QPalette.ColorRole.BrightText,
    "notice": QPalette.ColorRole.LinkVisited,
    "offer": QPalette.ColorRole.Midlight,
}
"""Where the palette carries each colour of a theme."""


def writing_font(settings: Settings) -> QFont:
    return QFont(settings.font or QApplication.font().family(), settings.font_size)


def interface_zoom() -> float:
    """How much larger than the system's the font of menus and dialogs is."""
    application = QApplication.instance()
    return float((application and application.property(ZOOM)) or 1)


def scaled_font(font: QFont, factor: float) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(max(font.pointSizeF(), 10) * factor)
    return scaled


def blend(ground: QColor, tint: QColor, share: float) -> QColor:
    """The colour that lies `share` of the way from `ground` to `tint`."""
    channels = (QColor.redF, QColor.greenF, QColor.blueF)
    return QColor.fromRgbF(*(of(ground) + (of(tint) - of(ground)) * share for of in channels))


def colour(widget: QWidget, name: str) -> QColor:
    return widget.palette().color(ROLES[name])


def push_button(title: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(title, autoDefault=False)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: run())
    return button


def message_label(text: str = "") -> QLabel:
    """A label that shows plain text, never markup, and never widens its window."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


def name_scrolling_area(area: QWidget, name: str) -> None:
    area.setAccessibleName(name)
    for bar in area.findChildren(QScrollBar):
        bar.setAccessibleName(tr("Scroll: {name}", name=name))


def announce(source: QWidget, message: str) -> None:
    """Send the message to screen readers."""
    if message:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))


def show_and_announce(label: QLabel, message: str) -> None:
    label.setText(message)
    announce(label, message)


def new_tabs(name: str) -> QTabWidget:
    tabs = QTabWidget(usesScrollButtons=False)
    tabs.setElideMode(Qt.TextElideMode.ElideRight)
    tabs.tabBar().setAccessibleName(name)
    return tabs


def resize_within_screen(window: QWidget, width: int, height: int) -> None:
    """A dialog grows with the zoom."""
    room = window.screen().availableSize()
    if isinstance(window, QDialog):
        width, height = round(width * interface_zoom()), round(height * interface_zoom())
    window.resize(min(width, room.width()), min(height, room.height() - _TITLE_HEIGHT))
