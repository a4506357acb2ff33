"""The colour of the page."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from textnext_desktop.ui.widgets.look import ROLES

# On a light page, and on a dark one.
_TINTS = {
    "cream": ("#fcf4d9", "#2b2715"),
    "peach": ("#fde3cf", "#33231a"),
    "green": ("#ddf1d8", "#17291c"),
    "blue": ("#dcebfa", "#152438"),
    "rose": ("#fbe1e9", "#321c27"),
}


def tint_page(page: QAbstractScrollArea, tint: str) -> None:
    """And its parent, if that is a margin in the page's colour."""
    theme, own, role = QApplication.palette(), QPalette(), ROLES["page"]
    # High contrast, whose very edges have the text's colour, keeps its own page.
    if tint in _TINTS and theme.color(ROLES["edge"]) != theme.color(ROLES["text"]):
        own.setColor(role, QColor(_TINTS[tint][theme.color(role).lightnessF() < 0.5]))
    for widget in (page, page.viewport(), page.parentWidget()):
        if widget and (widget is page or widget.backgroundRole() == role):
            widget.setPalette(own)
