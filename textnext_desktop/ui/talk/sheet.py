"""Where Talk's parts stand, and which of them give way in a low window."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRect, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QVBoxLayout, QWidget

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.suggestions.bar import SuggestionBar, rows_for
from textnext_desktop.ui.talk.buttons import ButtonGrid, SentenceButton
from textnext_desktop.ui.talk.commands import QUICK_COUNT
from textnext_desktop.ui.talk.display import Display
from textnext_desktop.ui.talk.line import Line
from textnext_desktop.ui.text.spacing import with_letter_spacing
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE, colour, scaled_font, writing_font
from textnext_desktop.ui.widgets.notice import Notice

_LINE_HEIGHT = 2 * TARGET_SIZE + GAP - 2
_DISPLAY_HEIGHT = 130
_TALL, _TALLEST_ROW = 640, 1.6
# How much larger than the text of Write the line is, and its most points.
_LOW_LINE, _TALL_LINE = (1.35, 36), (2.1, 60)


class Sheet(QWidget):
    """Keys shrink first. Then the sentences give way, and then the row of quick phrases."""

    arranged = Signal()

    def __init__(
        self, line: Line, sentences: QWidget, bar: SuggestionBar, keys: KeyboardPanel, page: QWidget
    ) -> None:
        super().__init__()
        self._line, self._sentences, self._bar, self._keys = line, sentences, bar, keys
        self._page, self._settings = page, Settings()
        self._fitted: Settings | None = None
        self._places: list[QRect] = []
        self._shows_phrases = False
        self.notice, self.quick = (
            Notice(),
            ButtonGrid(tr("Quick"), 1, QUICK_COUNT, 1.2, is_recessed=True),
        )
        self.display, self.caption = (
            Display(tr("Large text")),
            Display(tr("Last said"), is_caption=True),
        )
        self._display_card = _Card(line, column(self.display))
        self._fit_soon = QTimer(self, singleShot=True, interval=0)
        self._fit_soon.timeout.connect(self._fit)

    @property
    def shows_display(self) -> bool:
        return not self._display_card.isHidden()

    def lay_out(self, banners: QWidget, pad: QWidget) -> None:
        self._banners = banners
        self._line.setMinimumHeight(1)
        self._line.setSizePolicy(self.display.sizePolicy())
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        card = _Card(self._line, column(self._line, self.caption, growing=self._line))
        self._line_row = QWidget()
        self._line_row.setLayout(beside := row(card, pad))
        beside.setContentsMargins(0, 0, 0, 0)
        beside.setStretchFactor(card, 2)
        beside.setStretchFactor(pad, 1)
        lower = (self.quick, self._sentences, self._bar, self._keys, self._page)
        self._parts = column(self._display_card, self._line_row, *lower)
        self._parts.setContentsMargins(2 * GAP, GAP, 2 * GAP, GAP)
        self._parts.setSpacing(GAP)
        for part, share in zip((self._display_card, *lower), (6, 1, 1, 0, 0, 9), strict=True):
            self._parts.setStretchFactor(part, share)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(banners)
        self._column.addLayout(self._parts, stretch=1)
        # What does not fit gives way, and must not make the window outgrow the screen.
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumHeight(11 * TARGET_SIZE)
        banners.installEventFilter(self)
        self._display_card.hide()

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.display.setFont(with_letter_spacing(writing_font(settings), settings.letter_spacing))
        self._fit()

    def show_display(self, is_wanted: bool, *, is_upside_down: bool) -> None:
        self.display.is_upside_down = is_upside_down
        self._display_card.setVisible(is_wanted)
        self.display.update()
        self._fit()

    def show_phrases(self, is_wanted: bool) -> None:
        if is_wanted != self._shows_phrases:
            self._shows_phrases = is_wanted
            self._fit()

    def resizeEvent(self, event: QEvent) -> None:
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_soon.start()
        return False

    def _fit(self) -> None:
        settings, is_typing = self._settings, not self._shows_phrases
        banner = self._banners.heightForWidth(self.width())
        room = self.height() - max(banner, 0) - self._fit_line() - 2 * GAP
        room -= (_DISPLAY_HEIGHT + GAP) * self.shows_display
        rows = self._keys.keyboard.row_count * settings.keyboard_shown
        rows += rows_for(settings.suggestions) + 2
        key_size = max(min(settings.key_size, room // rows - GAP - 1), TARGET_SIZE)
        if (fitted := replace(settings, key_size=key_size)) != self._fitted:
            self._fitted = fitted
            self._bar.follow(fitted)
            self._keys.follow(fitted)
            for sentences in (self.quick, self._sentences):
                sentences.setMaximumHeight(round(_TALLEST_ROW * key_size))
            for button in self.findChildren(SentenceButton):
                button.follow(fitted)
                button.enlarge(self._bar.zoom, GAP)
        room -= _height_of(self._bar) + _height_of(self._keys) * settings.keyboard_shown
        spare = room // (TARGET_SIZE + GAP)
        shown = {
            self.quick: is_typing and spare > 0,
            self._sentences: is_typing and spare > 1,
            self._bar: is_typing,
            self._keys: is_typing and settings.keyboard_shown,
            self._page: not is_typing,
        }
        for part, is_shown in shown.items():
            part.setVisible(is_shown)
        self._parts.setStretchFactor(self._line_row, 2 * (is_typing and not self.shows_display))
        self._column.activate()
        if (places := [part.geometry() for part in shown if shown[part]]) != self._places:
            self._places = places
            self.arranged.emit()

    def _fit_line(self) -> int:
        """Returns the height that it needs."""
        settings, is_tall = self._settings, self.height() > _TALL and not self.shows_display
        scale, most = _TALL_LINE if is_tall else _LOW_LINE
        points = min(round(settings.font_size * scale), most)
        self._line.follow(replace(settings, font_size=points))
        self.caption.setFont(scaled_font(QApplication.font(), 1.15))
        self.caption.setFixedHeight(self.caption.fontMetrics().height() + 1)
        height = max(
            _LINE_HEIGHT, self._line.fontMetrics().height() + self.caption.height() + 2 * GAP
        )
        self._line_row.setMinimumHeight(height)
        return height


class _Card(QWidget):
    """A rounded frame in the colour of the line's page, which may be tinted."""

    def __init__(self, line: Line, inside: QLayout) -> None:
        super().__init__()
        self._page = line.viewport()
        self._page.installEventFilter(self)
        inside.setContentsMargins(GAP, 1, GAP, 2)
        inside.setSpacing(0)
        self.setLayout(inside)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange:
            self.update()
        return False

    def paintEvent(self, event: QEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour(self, "edge"))
            painter.setBrush(colour(self._page, "page"))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)


def _height_of(part: QWidget) -> int:
    """With the gap above it."""
    for layout in reversed(part.findChildren(QLayout)):
        layout.invalidate()
    return part.sizeHint().height() + GAP
