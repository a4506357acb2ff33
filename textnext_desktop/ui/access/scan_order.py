"""The order in which scanning visits the targets: suggestions first, then rows."""

from PySide6.QtWidgets import QDialog, QPushButton, QScrollBar, QWidget

from textnext_desktop.ui.access.targets import Target, targets_in
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import MoreButton
from textnext_desktop.ui.widgets.keyboard import Keyboard

Row = list[Target]


def scan_rows(window: QWidget) -> list[Row]:
    """A row of one is pressed at once."""
    first: list[Row] = []
    rows: list[Row] = []
    more, scrolling = Row(), Row()
    for target in sorted(targets_in(window), key=lambda t: t.area_in_window.center().y()):
        widget, area = target.widget, target.area_in_window
        if isinstance(widget, MoreButton):
            more.append(target)
        elif isinstance(widget, QScrollBar):
            scrolling.append(target)
        elif isinstance(widget.parent(), SuggestionBar):
            first += [[target]] * bool(getattr(widget, "label", ""))
        elif isinstance(window, QDialog) and isinstance(widget, QPushButton) and widget.isDefault():
            first.append([target])
        elif rows and area.top() < rows[-1][0].area_in_window.center().y():
            rows[-1].append(target)
        else:
            rows.append([target])
    for row in (*rows, more):
        row.sort(key=lambda target: target.area_in_window.left())
    first.sort(key=lambda row: row[0].area_in_window.left())
    if bar := window.findChild(SuggestionBar):
        rows.sort(key=lambda row: _distance(row[0], bar))
    return [row for row in (*first, *rows, scrolling, more) if row]


def _distance(target: Target, bar: QWidget) -> tuple[int, int]:
    """The keyboard downwards, then what is above the suggestions upwards, then the status bar."""
    below = target.area_in_window.top() - bar.mapTo(bar.window(), bar.rect().topLeft()).y()
    is_key = isinstance(target.widget.parent(), Keyboard)
    return 0 if is_key else 1 if below < 0 else 2, abs(below)
