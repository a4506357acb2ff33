"""The fonts to choose from, each with a sample."""

from PySide6.QtGui import QFont, QFontDatabase

from textnext_desktop.ui.settings.controls import SettingsPage
from textnext_desktop.ui.widgets.look import TARGET_SIZE
from textnext_desktop.ui.widgets.table import Table

_SAMPLE = "A big dog ran by 1,094 hills"
_SAMPLE_POINTS = 14


def add_font_list(page: SettingsPage) -> None:
    families, table = ["", *_text_fonts()], Table("Font", "")
    table.setMinimumHeight(3 * TARGET_SIZE)
    table.show_rows((name or "The system's font", _SAMPLE) for name in families)
    for row, name in enumerate(families):
        if item := table.topLevelItem(row):
            item.setFont(1, QFont(name or page.font().family(), _SAMPLE_POINTS))
            if name == page.get("font"):
                table.setCurrentItem(item)
    table.itemSelectionChanged.connect(
        lambda: page.set("font", families[table.currentIndex().row()])
    )
    page.add_list(table)


def _text_fonts() -> list[str]:
    """The Latin and Cyrillic font families, without the maker that Qt adds in brackets."""
    script = QFontDatabase.WritingSystem
    names = {*QFontDatabase.families(script.Latin), *QFontDatabase.families(script.Cyrillic)}
    public = (name for name in names if not QFontDatabase.isPrivateFamily(name))
    return sorted({name.partition(" [")[0] for name in public}, key=str.casefold)
