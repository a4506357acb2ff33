"""The light, dark and high-contrast themes."""

import tomllib
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.widgets.look import ROLES, TARGET_SIZE, blend
from textnext_desktop.ui.widgets.zoom import row_sizes, zoom_interface

_FOLDER = RESOURCES / "themes"
_LETTER_SIZE = 24
_Role = QPalette.ColorRole
_COLOUR_OF_ROLE = {role: name for name, role in ROLES.items()} | {
    _Role.WindowText: "text",
    _Role.ButtonText: "text",
    _Role.ToolTipText: "text",
    _Role.ToolTipBase: "page",
    _Role.Link: "accent",
    _Role.Accent: "accent",
}


class Theme(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._chosen, self._font_size = "system", 0
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._apply)
        hints.accessibility().contrastPreferenceChanged.connect(self._apply)

    def follow(self, settings: Settings) -> None:
        if (self._chosen, self._font_size) != (settings.theme, settings.font_size):
            self._chosen, self._font_size = settings.theme, settings.font_size
            self._apply()

    def _apply(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        zoom = zoom_interface(application, self._font_size / Settings().font_size)
        name = _system_theme() if self._chosen == "system" else self._chosen
        colours = tomllib.loads((_FOLDER / "colours.toml").read_text(encoding="utf-8"))[name]
        disabled = blend(QColor(colours["window"]), QColor(colours["text"]), 0.5)
        sheet = Template((_FOLDER / "style.qss").read_text(encoding="utf-8")).substitute(
            colours,
            disabled=disabled.name(),
            target=TARGET_SIZE,
            row_sizes=row_sizes(),
            letter=round(_LETTER_SIZE * zoom),
            framed=TARGET_SIZE - 2,
            inner=TARGET_SIZE - 4,
            padding=max(TARGET_SIZE + 1 - QFontMetrics(QApplication.font()).height(), 8) // 2,
        )
        if sheet != application.styleSheet():
            palette = QPalette(QColor(colours["key"]), QColor(colours["window"]))
            for role, colour in _COLOUR_OF_ROLE.items():
                palette.setColor(role, QColor(colours[colour]))
            application.setPalette(palette)
            application.setStyleSheet(sheet)


def _system_theme() -> str:
    hints = QApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "contrast"
    return "dark" if hints.colorScheme() == Qt.ColorScheme.Dark else "light"
