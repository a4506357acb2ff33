"""Line icons. They are drawn when they are shown, in the theme's colours and the screen's scale."""

import tomllib
from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.ui.widgets.look import ROLES, blend

_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{}" stroke="{}" '
    'fill="none" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)


def icon(name: str, colour: str = "text", *, when_checked: str = "on_accent") -> QIcon:
    """The names are those of resources/icons/lines.toml, and the colours those of a theme."""
    return QIcon(_LineIcon(_paths()[name], colour, when_checked))


@cache
def _paths() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "icons" / "lines.toml").read_text(encoding="utf-8"))


class _LineIcon(QIconEngine):
    def __init__(self, path: str, colour: str, when_checked: str) -> None:
        super().__init__()
        self._path, self._colour, self._when_checked = path, colour, when_checked

    def clone(self) -> QIconEngine:
        return _LineIcon(self._path, self._colour, self._when_checked)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        QSvgRenderer(self._picture(mode, state).encode()).render(painter, QRectF(rect))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        """The size is in the screen's own pixels."""
        side = min(size.width(), size.height())
        key, pixmap = f"{side}{self._picture(mode, state)}", QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def _picture(self, mode: QIcon.Mode, state: QIcon.State) -> str:
        colour_of = QApplication.palette().color
        line = colour_of(ROLES[self._when_checked if state == QIcon.State.On else self._colour])
        if mode == QIcon.Mode.Disabled:
            line = blend(colour_of(ROLES["window"]), colour_of(ROLES["text"]), 0.5)
        return _PICTURE.format(self._path, line.name())
