"""The status bar: words, keys saved, the language, the encoding, and two switches."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QStatusBar, QToolButton

from textnext_desktop.storage.settings import Settings
from textnext_desktop.storage.text_file import TextEncoding
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.look import GAP, TARGET_SIZE, announce

_MESSAGE_MS = 4000
_MODEL_LETTERS = 25


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.setAccessibleName(tr("Status"))
        self.setContentsMargins(0, 0, 2 * GAP - 2, 0)
        self._progress, self._is_slim, self._is_paused = "", False, False
        self._widest_titles: dict[QToolButton, str] = {}
        self.tally = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.tally.setContentsMargins(2 * GAP, 0, 0, 0)
        self.tally.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(self.tally, stretch=1)
        # Qt hides it for a message only if the window is showing by then.
        self.messageChanged.connect(lambda message: self.tally.setHidden(bool(message)))
        self.model = self._add_button(tr("Choose the language or the keyboard layout"))
        self.model.setAccessibleName(tr("Language"))
        self.encoding = self._add_button(tr("Reopen the file with another encoding"))
        self.learning = self._add_button(tr("Pause or resume learning"), tr("Learning: paused"))
        self.rest = self._add_button(tr("Stop or resume pressing by dwell"), tr("Resting…"))
        self.rest.setObjectName("rest")
        self.rest.setCheckable(True)
        self.rest.setText(tr("Rest"))
        self.rest.toggled.connect(
            lambda is_on: self.rest.setText(tr("Resting…") if is_on else tr("Rest"))
        )

    def follow(self, settings: Settings) -> None:
        self.learning.setText(tr("Learning: on") if settings.learning else tr("Learning: paused"))
        self.rest.setVisible(settings.dwell)
        for button, title in self._widest_titles.items():
            width = QFontMetrics(QApplication.font()).horizontalAdvance(title) + 5 * GAP
            sheet = f"QToolButton {{ min-width: {width}px; padding: 0 }}"
            if sheet != button.styleSheet():
                button.setStyleSheet(sheet)
        self.rest.setChecked(self.rest.isChecked() and settings.dwell)
        self._is_paused = not settings.learning
        self._show_tally()

    def make_slim(self, is_slim: bool) -> None:
        """One line of text, for a low window. The menus have what its buttons do."""
        if is_slim != self._is_slim:
            self._is_slim = is_slim
            for button in (self.model, self.encoding, self.learning):
                button.setHidden(is_slim)
            self._show_tally()
        line = QFontMetrics(QApplication.font()).height() + 2 * GAP
        self.setFixedHeight(line if is_slim else max(line, TARGET_SIZE + GAP))

    def flash(self, message: str) -> None:
        self.showMessage(message and f"  {message}", _MESSAGE_MS)
        announce(self, message)

    def show_tally(self, words: int, percent_saved: int) -> None:
        self._progress = tr(
            "%Ln word(s) · {percent}% of keys saved", "", words, percent=percent_saved
        )
        self._show_tally()

    def show_model(self, title: str) -> None:
        width = _MODEL_LETTERS * self.fontMetrics().averageCharWidth()
        short = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, width)
        self.model.setText(short.replace("&", "&&") or tr("No model"))

    def show_encoding(self, encoding: TextEncoding) -> None:
        self.encoding.setText(
            tr("{name} with BOM", name=encoding.name) if encoding.marked else encoding.name
        )

    def _show_tally(self) -> None:
        paused = " · " + tr("Learning: paused") if self._is_slim and self._is_paused else ""
        self.tally.setText(self._progress + paused)

    def _add_button(self, purpose: str, longest_title: str = "") -> QToolButton:
        button = QToolButton()
        button.setToolTip(purpose)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if longest_title:
            self._widest_titles[button] = longest_title
        self.addPermanentWidget(button)
        return button
