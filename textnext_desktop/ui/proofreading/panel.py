"""The controls that appear above the suggestion buttons during the walk through the flags."""

import tomllib
from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.message import Message
from textnext_desktop.prediction.proofreading.flag import Fault
from textnext_desktop.session.offer import BUTTONS
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.spelling import fold
from textnext_desktop.ui.access.scan_order import scan_first
from textnext_desktop.ui.proofreading.marks import Mark
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import paint_wrapped
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.widgets.layouts import column, row
from textnext_desktop.ui.widgets.look import (
    GAP,
    TARGET_SIZE,
    message_label,
    push_button,
    show_and_announce,
    writing_font,
)

_TITLES = (
    Message("Hea&r it"),
    Message("&Ignore once"),
    Message("&Add to my words"),
    Message("&Next"),
    Message("&Done"),
)
# Two lines must fit beside the buttons.
_LEAST_POINTS, _MOST_POINTS = 11.5, 13


def _verdict(fault: Fault, word: str) -> str:
    return {
        Fault.SPELLING: tr("“{word}” may be misspelled.", word=word),
        Fault.WRONG_WORD: tr("“{word}” may be the wrong word.", word=word),
        Fault.SPLIT: tr("“{word}” may be one word.", word=word),
        Fault.DOUBLED: tr("“{word}” has a word twice.", word=word),
        Fault.CAPITAL: tr("“{word}” may need a capital.", word=word),
    }[fault]


def examples_of_use(language_code: str) -> Mapping[str, str]:
    files = {path.name: path for path in (RESOURCES / "spelling").iterdir()}
    path = files.get(f"{language_code}-examples.toml")
    return tomllib.loads(path.read_text(encoding="utf-8")) if path else {}


class Caption(KeyButton):
    def paint_face(self, painter: QPainter) -> None:
        """An example takes two lines before it shrinks."""
        room = self.rect().adjusted(4, 0, -4, 0)
        if not paint_wrapped(painter, room, self.label):
            self.paint_label(painter, room)


class Panel(QWidget):
    heard = Signal(str)
    room_wanted = Signal(int)
    """Its height, before it appears, and 0 once it has gone."""

    def __init__(self, bar: SuggestionBar, page: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(tr("Proofreading"))
        self._bar, self._font = bar, self.font()
        self._page, self._has_captions = page, True
        self._examples: Mapping[str, str] = {}
        self.label = message_label()
        self.captions: list[Caption] = []
        self._corrections: tuple[str, ...] = ()
        self._buttons = [self._button(translated(title)) for title in _TITLES]
        self.hear, self.ignore, self.add, self.next, self.done = self._buttons
        self._caption_row = QHBoxLayout()
        controls = row(self.label, *self._buttons, growing=self.label)
        layout = column(controls, self._caption_row)
        self.setLayout(layout)
        layout.setContentsMargins(0, 0, 0, 0)
        for box in (layout, controls, self._caption_row):
            box.setSpacing(GAP)
        self.hide()
        bar.pointed_at.connect(self._explain)
        bar.heard.connect(self._explain)

    def follow(self, settings: Settings) -> None:
        """What explains a flag is read by those who find reading hard, so it has their font."""
        self._font = writing_font(settings)
        self._font.setPointSizeF(min(max(settings.font_size * 0.75, _LEAST_POINTS), _MOST_POINTS))
        for part in (self.label, *self.captions):
            part.setFont(self._font)

    def show_waiting(self) -> None:
        self._present(tr("Checking…"), (), {})

    def show_mark(self, mark: Mark, shown: tuple[str, ...], examples: Mapping[str, str]) -> None:
        """`shown` are those of its corrections that have the buttons."""
        is_real = mark.fault is Fault.WRONG_WORD
        example = examples.get(fold(mark.written)) if is_real else None
        word = " ".join(mark.written.split())
        verdict = (
            tr("“{word}”, as in “{example}”, may be the wrong word.", word=word, example=example)
            if example
            else _verdict(mark.fault, word)
        )
        self._present(verdict, shown, examples)
        self.add.setEnabled(mark.can_be_added)

    def withdraw(self) -> None:
        self.hide()
        self.room_wanted.emit(0)

    def _present(self, message: str, shown: tuple[str, ...], examples: Mapping[str, str]) -> None:
        if self.isHidden():
            # The flagged word must show, and no key move. The toolbar can give one row.
            line = max(self._page.fontMetrics().height(), TARGET_SIZE)
            self._has_captions = self._page.height() - (TARGET_SIZE + 2 * GAP) >= line
        self._match_bar()
        self._corrections, self._examples = shown, examples
        has_room = len(self._bar.buttons) <= BUTTONS
        for place, caption in enumerate(self.captions):
            word = "".join(self._corrections[place : place + 1])
            example = examples.get(fold(word))
            use = tr("as in “{example}”", example=example) if has_room else f"“{example}”"
            title = use if example else tr("Hear")
            caption.show_label(word and f"♪  {title}")
            caption.setAccessibleName(tr("Hear {word}", word=word) if word else tr("Hear nothing"))
            caption.setAccessibleDescription(example or "")
            caption.setVisible(bool(word and self._caption_row.stretch(place)))
        if self.isHidden():
            self.room_wanted.emit(self.sizeHint().height())
            self.show()
        show_and_announce(self.label, message)

    def _match_bar(self) -> None:
        """A caption stands above each button of the first row."""
        columns, layout = self._bar.columns * self._has_captions, self._caption_row
        self._bar.note_captions(len(columns))
        while len(self.captions) < len(columns):
            caption = Caption(1.15, recessed=True)
            caption.setFont(self._font)
            caption.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            caption.clicked.connect(partial(self._hear, len(self.captions)))
            layout.addWidget(caption)
            self.captions.append(caption)
        for place, caption in enumerate(self.captions):
            layout.setStretch(place, sum(columns[place : place + 1]))
            policy = caption.sizePolicy()
            policy.setRetainSizeWhenHidden(bool(layout.stretch(place)))
            caption.setSizePolicy(policy)

    def _explain(self, word: str) -> None:
        """A correction with no caption shows its example when it is pointed at."""
        uncaptioned = self._corrections[len(self._bar.columns) * self._has_captions :]
        if self.isVisible() and word in uncaptioned and fold(word) in self._examples:
            show_and_announce(
                self.label,
                tr("“{word}”, as in “{example}”.", word=word, example=self._examples[fold(word)]),
            )

    def _hear(self, place: int, _: object = None) -> None:
        if self._corrections[place:]:
            self.heard.emit(self._corrections[place])

    @staticmethod
    def _button(title: str) -> QPushButton:
        button = push_button(title, lambda: None)
        scan_first(button)
        button.setAccessibleName(title.replace("&", ""))
        return button
