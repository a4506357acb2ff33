"""The round trip from the editor to the worker and back to the buttons, and the hotkeys."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from textnext_desktop.editing.offer import BUTTONS, Offer, arrange, remainder
from textnext_desktop.editing.spacing import space_before_word
from textnext_desktop.engine.worker import Answer, Failed, Loaded, Question, Report, Worker
from textnext_desktop.text.caret import read_caret
from textnext_desktop.ui.editor import Editor
from textnext_desktop.ui.ghost import Ghost
from textnext_desktop.ui.suggestion_bar import SuggestionBar

_TAB_WAIT_SECONDS = 0.05
_HOTKEYS = (Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_F3)


class Suggesting(QObject):
    loaded = Signal(Loaded)
    failed = Signal(str)
    _reported = Signal(object)

    def __init__(self, editor: Editor, bar: SuggestionBar, worker: Worker) -> None:
        super().__init__(editor)
        self._editor, self._bar = editor, bar
        self.ghost = Ghost(editor)
        self.offer = Offer()
        self._serial = 0
        self._asked_about: tuple[str, bool] | None = None
        self._typed = ""
        self._answered = True
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self._worker = worker
        worker.report_to(self._reported.emit)
        editor.changed.connect(self._ask)
        editor.installEventFilter(self)
        bar.chosen.connect(editor.accept)

    @property
    def is_up_to_date(self) -> bool:
        return self._answered

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() or not self._editor.takes_suggestions:
            return False
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._withdraw()
            return True
        if key == Qt.Key.Key_Tab:
            word = self._best_for_latest_key()
        elif key in _HOTKEYS:
            word = self.offer.labels[_HOTKEYS.index(Qt.Key(key))]
        else:
            return False
        # A key held a moment too long must not write a row of words.
        if not event.isAutoRepeat():
            self._editor.accept(word)
        return bool(word)

    def _ask(self) -> None:
        if not self._editor.takes_suggestions:
            self._withdraw()
            return
        before = self._editor.text_before_caret()
        if (before, self._editor.caps_lock) != self._asked_about:
            self._serial += 1
            self._asked_about, self._answered = (before, self._editor.caps_lock), False
            self._worker.ask(Question(self._serial, before, BUTTONS))
            caret = read_caret(before, self._editor.language)
            self._typed = caret.typed if caret else ""
        self._show_ghost()

    def _withdraw(self) -> None:
        self._serial += 1
        self._asked_about, self._answered = None, True
        self._show(Offer())

    def _best_for_latest_key(self) -> str:
        if not self._answered and (
            answer := self._worker.wait_for(self._serial, _TAB_WAIT_SECONDS)
        ):
            return self._cased(answer.words)[0] if answer.words else ""
        return self.offer.best if self._answered else ""

    def _receive(self, report: Report) -> None:
        match report:
            case Answer(serial, words) if serial == self._serial:
                self._answered = True
                self._show(arrange(self._cased(words), self.offer if self._typed else Offer()))
            case Loaded(_, language):
                self._editor.language = language
                self._asked_about = None
                self._ask()
                self.loaded.emit(report)
            case Failed(message):
                self.failed.emit(message)

    def _cased(self, words: Sequence[str]) -> Sequence[str]:
        return list(dict.fromkeys(map(str.upper, words))) if self._editor.caps_lock else words

    def _show(self, offer: Offer) -> None:
        self.offer = offer
        self._bar.show_offer(offer)
        self._show_ghost()

    def _show_ghost(self) -> None:
        around, typed, best = self._editor.surroundings(), self._typed, self.offer.best
        continuation = remainder(best, typed)
        if not self._answered and not (typed and continuation is not None):
            # Until the answer comes, the old word may stay only if it is still being typed.
            best, continuation = "", ""
        elif around.after.strip():
            continuation = None
        elif best and not typed:
            continuation = space_before_word(around.before, self._editor.language) + best
        self.ghost.show_word(best, continuation)
