"""Correct as I type."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor

from textnext_desktop.personal.secret_grammar import CUE_REACH
from textnext_desktop.prediction.proofreading.flag import Flag
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.text.spelling import fold
from textnext_desktop.ui.proofreading.marks import mark_of
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.text.document import Document, utf16_length
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr


@dataclass(frozen=True)
class _Made:
    written: str
    correction: str
    document: Document
    start: int
    step: int
    """The count of undo steps with it."""
    caret: int
    """After the key that ended the word."""


class AutomaticCorrection(QObject):
    """The key that ends a word is typed at once, and the correction follows a moment later."""

    told = Signal(str)
    corrected = Signal(QTextCursor)
    taken_back = Signal()

    def __init__(self, editor: Editor, requests: Requests) -> None:
        super().__init__(editor)
        self._editor, self._requests = editor, requests
        self._last: _Made | None = None
        self._declined = set[str]()
        editor.word_ended.connect(self._ask)
        editor.changed.connect(self._notice_undo)
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (self._last and event.type() == QEvent.Type.KeyPress):
            return False
        editor, last = self._editor, self._last
        is_backspace = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Backspace
        now = (editor.text_document.availableUndoSteps(), editor.textCursor().position())
        if is_backspace and editor.is_typing and now == (last.step, last.caret):
            editor.undo()
            return True
        return False

    def _ask(self) -> None:
        editor, session = self._editor, self._editor.session
        if not session.settings.automatic_correction:
            return
        document, before = editor.text_document, editor.text_around_caret(2 * CUE_REACH)[0]
        start = editor.textCursor().position() - utf16_length(before)

        def finished(flag: Flag | None) -> None:
            is_same = document is editor.text_document and (
                document.text_between(start, start + utf16_length(before)) == before
            )
            if flag and is_same and editor.is_typing:
                self._make(flag, before, start)
            session.end_correction()

        session.await_correction()
        self._requests.run(
            partial(Assistant.sure_correction, before=before),
            lambda flag: editor.input_queue.in_turn(partial(finished, flag)),
            otherwise=session.end_correction,
        )

    def _make(self, flag: Flag, before: str, position: int) -> None:
        editor, document = self._editor, self._editor.text_document
        mark, correction = mark_of(flag, before, document, position), flag.corrections[0]
        if fold(mark.written) in self._declined:
            return
        start, end = mark.span[0], mark.span[0] + utf16_length(correction)
        editor.correct(mark.cursor, correction)
        step, caret = document.availableUndoSteps(), end + utf16_length(mark.around[1])
        self._last = _Made(mark.written, correction, document, start, step, caret)
        self.corrected.emit(document.selection(start, end))
        self.told.emit(
            tr(
                "“{written}” became “{correction}”. Backspace takes that back.",
                written=mark.written,
                correction=correction,
            )
        )

    def _notice_undo(self) -> None:
        last, document = self._last, self._editor.text_document
        if not last or (last.document is document and document.availableUndoSteps() >= last.step):
            return
        self._last, written = None, last.written
        restored = document.text_between(last.start, last.start + utf16_length(written))
        if last.document is document and restored == written:
            self.taken_back.emit()
            self.told.emit(tr("“{written}” will be left as you type it.", written=written))
            end = last.start + utf16_length(written)
            if self._editor.may_learn(document.selection(last.start, end)):
                self._requests.worker.submit(lambda a: a.stop_correcting(written, last.correction))
            self._declined.add(fold(written))
