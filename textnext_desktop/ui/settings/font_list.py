"""The fonts to choose from, each with a sample: the current one, the easiest to read, the rest."""

from PySide6.QtGui import QFont, QFontDatabase

from textnext_desktop.message import Message
from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.look import TARGET_SIZE, interface_zoom
from textnext_desktop.ui.widgets.table import Table

_SAMPLE = Message(
    "A big dog ran by 1,094 hills", "Shows a font, with letters and digits that are easily confused"
)
_SAMPLE_POINTS = 14
_READABLE = (
    *("Atkinson Hyperlegible", "OpenDyslexic", "Lexend", "Luciole", "Andika", "Verdana", "Tahoma"),
    *("Segoe UI", "Arial", "Helvetica Neue", "Calibri", "Trebuchet MS", "Comic Sans MS"),
    *("Open Sans", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Ubuntu", "Cantarell", "Georgia"),
)
# These claim to have letters, and draw pictures or formulas in their place.
_NOT_FOR_TEXT = (
    *("symbol", "dings", "dingbat", "d050000l", "emoji", "math", "icon", "awesome", "ornament"),
    *("marlett", "mdl2", "mt extra", "braille", "barcode", "cursor", "specialty"),
)


def fill_fonts(page: SettingsPage) -> None:
    families, table = font_order(_text_fonts(), page.get("font")), Table(tr("Font"), "")
    table.setMinimumHeight(3 * TARGET_SIZE)
    table.show_rows((name or tr("The system's font"), translated(_SAMPLE)) for name in families)
    points = round(_SAMPLE_POINTS * min(interface_zoom(), 1.4))
    for row, name in enumerate(families):
        if item := table.topLevelItem(row):
            item.setFont(1, QFont(name or page.font().family(), points))
    table.setCurrentIndex(table.model().index(0, 0))
    table.itemSelectionChanged.connect(
        lambda: page.set("font", families[table.currentIndex().row()])
    )
    page.add_part(table, grows=True)


def font_order(installed: set[str], current: str) -> list[str]:
    """An empty name stands for the system's font."""
    usable = (n for n in installed if not any(word in n.casefold() for word in _NOT_FOR_TEXT))
    readable = (name for name in _READABLE if name in installed)
    return [*dict.fromkeys([current, "", *readable, *sorted(usable, key=str.casefold)])]


def _text_fonts() -> set[str]:
    """The Latin and Cyrillic font families, without the maker that Qt adds in brackets."""
    script = QFontDatabase.WritingSystem
    names = {*QFontDatabase.families(script.Latin), *QFontDatabase.families(script.Cyrillic)}
    return {name.partition(" [")[0] for name in names if not QFontDatabase.isPrivateFamily(name)}
