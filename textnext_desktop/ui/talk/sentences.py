"""The row of whole sentences: those said before, and those that the initials may stand for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QCursor

from textnext_desktop.session.sentence_search import Sentences, SentenceSearch
from textnext_desktop.ui.access.scanning import Scanning
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.talk.buttons import ButtonGrid
from textnext_desktop.ui.talk.line import Line
from textnext_desktop.ui.translation import tr

COUNT = 5
# The key's letter and its words come first, and a fast typist starts no search at all.
_AFTER_KEY_MS = 90


class SentenceRow(ButtonGrid):
    """The neural model's answer comes later, and waits while someone is aiming at the row."""

    def __init__(self, line: Line, scanning: Scanning) -> None:
        super().__init__(tr("Sentences"), 1, COUNT, 1.15)
        self._line, self._scanning = line, scanning
        later = Requests(line.session.worker, self).later
        self._search = SentenceSearch(line.session.worker, lambda s: later(partial(self._take, s)))
        self._asked: str | None = None
        self._written: str | None = None
        self._serial, self._pointer = 0, QCursor.pos()
        self._waiting: Sequence[str] | None = None
        self._shown_elsewhere: Sequence[str] = ()
        self.answer: Sentences | None = None
        """The latest for the line as it stands."""
        self._pause = QTimer(self, singleShot=True, interval=_AFTER_KEY_MS)
        self._pause.timeout.connect(self._ask)
        line.changed.connect(self._follow_line)
        scanning.arrived.connect(self._show_waiting)

    @property
    def has_written(self) -> bool:
        """Whether the line is the sentence that was chosen last."""
        return self._line.text == self._written

    def write(self, sentence: str) -> None:
        """The others stay on offer, in case this was the wrong one."""
        self._stop()
        self._asked = self._written = f"{sentence} "
        self._line.replace_with(sentence)

    def renew(self, shown_elsewhere: Sequence[str] | None = None) -> None:
        if shown_elsewhere is not None:
            self._shown_elsewhere = shown_elsewhere
        self._asked = None
        self._follow_line()

    def showEvent(self, event: QEvent) -> None:
        self.renew()

    def hideEvent(self, event: QEvent) -> None:
        """Or a hotkey would write a sentence that is neither seen nor up to date."""
        self._stop()
        self.show_texts([])

    def leaveEvent(self, event: QEvent) -> None:
        self._show_waiting()

    def _follow_line(self) -> None:
        if self.isVisible() and (text := self._line.text) != self._asked:
            self._stop()
            self._asked, self._written, self.answer = text, None, None
            self._pointer = QCursor.pos()
            self._pause.start()

    def _stop(self) -> None:
        self._pause.stop()
        self._search.cancel()
        self._serial, self._waiting = 0, None

    def _ask(self) -> None:
        count = COUNT + len(self._left_out())
        self._serial = self._search.ask(self._line.text, self._line.earlier, count)

    def _left_out(self) -> Sequence[str]:
        return () if self._line.text.strip() else self._shown_elsewhere

    def _take(self, found: Sentences) -> None:
        if found.serial != self._serial:
            return
        self.answer, left_out = found, self._left_out()
        texts = [text for text in found.texts if text not in left_out][:COUNT]
        if found.is_rescored:
            self._waiting = texts
            self._show_waiting()
        else:
            self.show_texts(texts)

    def _show_waiting(self) -> None:
        if self._waiting is not None and not self._is_aimed_at():
            texts, self._waiting = self._waiting, None
            fresh = (text for text in texts if text not in self.labels)
            kept = {*texts, *(b.label for b in self.buttons if b.label and b.underMouse())}
            self.show_texts([old if old in kept else next(fresh, old) for old in self.labels])

    def _is_aimed_at(self) -> bool:
        """A pointer that has not moved since the key only happens to lie there."""
        framed = {target.widget for target in self._scanning.marked}
        has_moved = QCursor.pos() != self._pointer
        return any(
            b in framed or b.hasFocus() or (has_moved and b.underMouse()) for b in self.buttons
        )
