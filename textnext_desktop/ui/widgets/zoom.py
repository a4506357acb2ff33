"""The zoom of menus, dialogs and rows of buttons. They follow the text as far as they fit."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QApplication, QWidget

from textnext_desktop.ui.widgets.look import LEAST_WIDTH, ZOOM, interface_zoom

_USUAL_FONT = "usual_font"
_STEP, _MOST_ZOOM = 0.125, 2
# In units of the font's size: what the largest dialog needs across and down, and a toolbar across.
_SCREEN_EMS = (52, 36)
_TOOLBAR_EMS, _LEAST_EM = 53, 9
_ICON_EMS, _TILE_EMS = 1.85, 7.3


def zoom_interface(application: QApplication, wanted: float) -> float:
    """Returns the zoom that fits the screen. It goes in steps, as each restyles every widget."""
    usual = application.property(_USUAL_FONT) or application.font()
    application.setProperty(_USUAL_FONT, usual)
    screen, letters = application.primaryScreen().availableSize(), QFontInfo(usual)
    room = min(screen.width() / _SCREEN_EMS[0], screen.height() / _SCREEN_EMS[1])
    zoom = max(min(wanted, room / max(letters.pixelSize(), 1), _MOST_ZOOM) // _STEP * _STEP, 1)
    if zoom != interface_zoom():
        application.setProperty(ZOOM, zoom)
        font = QFont(usual)
        font.setPointSizeF(letters.pointSizeF() * zoom)
        application.setFont(font if zoom > 1 else usual)
    return zoom


def row_sizes(em: int = 0) -> str:
    """The style sheet's rules for what grows with a font of that many pixels."""
    em = em or _zoomed_em()
    icon, tile = round(_ICON_EMS * em), round(_TILE_EMS * em)
    return (
        f"QToolBar, QToolButton#tile {{ icon-size: {icon}px }}"
        f"QToolButton#tile {{ min-width: {tile}px; max-width: {tile}px }}"
    )


class ZoomLimit(QObject):
    """Where `window` is narrow these rows get a smaller font, so that each still shows whole."""

    def __init__(
        self, window: QWidget, *rows: QWidget, width_in: Callable[[QFont], int] = lambda _: 0
    ) -> None:
        """`width_in` measures a row whose titles may be longer than the English ones."""
        super().__init__(window)
        self._width_in = width_in
        self._window, self._rows, self._sheet = window, rows, ""
        window.installEventFilter(self)

    def _fitting_em(self, width: int) -> int:
        font, em = QApplication.font(), min(width // _TOOLBAR_EMS, _zoomed_em())
        while em > _LEAST_EM:
            if em < _zoomed_em():
                font.setPixelSize(em)
            if self._width_in(font) <= width:
                break
            em -= 1
        return em

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            em, sheet = self._fitting_em(max(self._window.width(), LEAST_WIDTH)), ""
            if em < _zoomed_em():
                controls = "QPushButton, QToolButton, QLabel, QLineEdit"
                sheet = f"{controls} {{ font-size: {em}px }} {row_sizes(em)}"
            if sheet != self._sheet:
                self._sheet = sheet
                for row in self._rows:
                    row.setStyleSheet(sheet)
        return False


def _zoomed_em() -> int:
    return QFontInfo(QApplication.font()).pixelSize()
