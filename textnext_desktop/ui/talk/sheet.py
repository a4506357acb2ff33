"""Where Talk's parts stand, and which of them give way in a low window."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QVBoxLayout, QWidget

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.talk.buttons import ButtonGrid, SentenceButton
from textnext_desktop.ui.talk.commands import QUICK_COUNT
from textnext_desktop.ui.talk.display import Display
from textnext_desktop.ui.talk.line import Line
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE, scaled_font, writing_font
from textnext_desktop.ui.widgets.notice import Notice

_LINE_HEIGHT = 2 * TARGET_SIZE + GAP - 2
_DISPLAY_HEIGHT = 130
_LINE_SCALE, _TALL_LINE_SCALE, _TALL = 1.35, 1.8, 640
_STYLE = """
QFrame#card { background: palette(base); border: 1px solid palette(mid); border-radius: 7px }
#pad QToolButton { background: palette(button); border: 1px solid palette(mid) }
#pad QToolButton:hover, #pad QToolButton:focus { border: 2px solid palette(highlight) }
#pad QToolButton:pressed { background: palette(alternate-base) }
#pad QToolButton#save { padding-left: 10px }
#pad QToolButton#speak {
    background: palette(highlight); color: palette(highlighted-text);
    border-color: palette(highlight); font-weight: bold; padding-left: 24px;
}
#pad QToolButton#speak:hover, #pad QToolButton#speak:focus { border: 2px solid palette(text) }
"""


class Sheet(QWidget):
    """Keys shrink first. Then the sentences give way, and then the row of quick phrases."""

    arranged = Signal()

    def __init__(
        self, line: Line, sentences: QWidget, bar: SuggestionBar, keys: KeyboardPanel, page: QWidget
    ) -> None:
        super().__init__()
        self._line, self._sentences, self._bar, self._keys = line, sentences, bar, keys
        self._page, self._settings = page, Settings()
        self._fitted: tuple[object, ...] = ()
        self._shows_phrases = False
        self.notice, self.quick = (
            Notice(),
            ButtonGrid("Quick", 1, QUICK_COUNT, 1.2, is_recessed=True),
        )
        self.display, self.caption = Display("Large text"), Display("Last said", is_caption=True)
        self._display_card = _card(column(self.display))
        self._banners: list[QWidget] = []
        self._fit_soon = QTimer(self, singleShot=True, interval=0)
        self._fit_soon.timeout.connect(self._fit)

    @property
    def shows_display(self) -> bool:
        return not self._display_card.isHidden()

    def lay_out(self, pad: QWidget) -> None:
        self._line.setMinimumHeight(1)
        self._line.setSizePolicy(self.display.sizePolicy())
        self.caption.setFont(scaled_font(self.font(), 1.15))
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.caption.setFixedHeight(self.caption.fontMetrics().height() + 1)
        card = _card(column(self._line, self.caption, growing=self._line))
        self._line_row = QWidget()
        self._line_row.setLayout(beside := row(card, pad, growing=card))
        self._line_row.setMinimumHeight(_LINE_HEIGHT)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.setAlignment(pad, Qt.AlignmentFlag.AlignBottom)
        pad.setFixedHeight(_LINE_HEIGHT)
        lower = (self.quick, self._sentences, self._bar, self._keys, self._page)
        self._parts = column(self._display_card, self._line_row, *lower)
        self._parts.setContentsMargins(2 * GAP, GAP, 2 * GAP, GAP)
        self._parts.setSpacing(GAP)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addLayout(self._parts, stretch=1)
        # What does not fit gives way, and must not make the window outgrow the screen.
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setMinimumHeight(11 * TARGET_SIZE)
        self.add_banner(self.notice)
        self._display_card.hide()

    def add_banner(self, banner: QWidget) -> None:
        self._banners.append(banner)
        self._column.insertWidget(0, banner)
        banner.installEventFilter(self)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.display.setFont(writing_font(settings))
        # Set again, as it takes the palette's colours only then.
        self.setStyleSheet(_STYLE)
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
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.LayoutRequest):
            self._fit_soon.start()
        return False

    def _fit(self) -> None:
        settings, has_display = self._settings, self.shows_display
        banners = sum(_height_of(b, self.width()) for b in self._banners if not b.isHidden())
        room = self.height() - banners - _LINE_HEIGHT - 2 * GAP
        room -= (_DISPLAY_HEIGHT + GAP) * has_display
        # The suggestions and the keys, and above them two rows that may go.
        needed = 1 + self._keys.keyboard.row_count * settings.keyboard_shown
        spare = min(room // (TARGET_SIZE + GAP + 1) - needed, 2)
        size = min(settings.key_size, room // (needed + 2) - GAP - 1)
        scale = _TALL_LINE_SCALE if self.height() > _TALL and not has_display else _LINE_SCALE
        fitted = replace(settings, key_size=max(size, TARGET_SIZE))
        if (state := (fitted, spare, scale, has_display, self._shows_phrases)) == self._fitted:
            return
        self._fitted, is_typing = state, not self._shows_phrases
        self._line.follow(replace(settings, font_size=round(settings.font_size * scale)))
        self._bar.follow(fitted)
        self._keys.follow(fitted)
        for button in self.findChildren(SentenceButton):
            button.follow(fitted)
        for part, is_shown in (
            (self.quick, is_typing and spare > 0),
            (self._sentences, is_typing and spare > 1),
            (self._bar, is_typing),
            (self._keys, is_typing and settings.keyboard_shown),
            (self._page, not is_typing),
        ):
            part.setVisible(is_shown)
        self._parts.setStretchFactor(self._display_card, 2)
        self._parts.setStretchFactor(self._page, 3)
        self._parts.setStretchFactor(self._line_row, int(is_typing and not has_display))
        self._column.activate()
        self.arranged.emit()


def _card(inside: QLayout) -> QFrame:
    card = QFrame()
    card.setObjectName("card")
    inside.setContentsMargins(GAP, 0, GAP, 1)
    inside.setSpacing(0)
    card.setLayout(inside)
    return card


def _height_of(banner: QWidget, width: int) -> int:
    return max(banner.heightForWidth(width), banner.minimumSizeHint().height())
