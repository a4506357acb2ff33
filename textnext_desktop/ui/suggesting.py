"""The round trip from the editor to the worker and back to the buttons, and the hotkeys."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from textnext_desktop.editing.events import Accepted, Expanded
from textnext_desktop.editing.offer import BUTTONS, Offer, arrange, remainder, snippet_label
from textnext_desktop.engine.worker import Answer, Failed, Loaded, Question, Report, Worker
from textnext_desktop.personal.document import DOCUMENT_CHARACTERS
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.spacing import space_before_word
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
        self._editor, self._bar, self._worker = editor, bar, worker
        self.ghost = Ghost(editor)
        self.offer = Offer()
        self.is_up_to_date = True
        self._serial = 0
        self._asked_about: tuple[str, str, bool] | None = None
        self._typed = ""
        self._snippets_by_label: dict[str, Snippet] = {}
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        worker.report_to(self._reported.emit)
        editor.changed.connect(self._ask)
        editor.installEventFilter(self)
        bar.chosen.connect(self._accept)

    def ask_again(self) -> None:
        self._asked_about = None
        self._ask()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, modifiers = event.key(), event.modifiers()
        if key in _HOTKEYS and modifiers == Qt.KeyboardModifier.ShiftModifier:
            self._bar.buttons[_HOTKEYS.index(Qt.Key(key))].show_menu()
            return True
        if modifiers or not self._editor.takes_suggestions:
            return False
        if key == Qt.Key.Key_Escape:
            self._withdraw()
            return True
        if key == Qt.Key.Key_Tab:
            label = self._best_for_latest_key()
        elif key in _HOTKEYS:
            label = self.offer.labels[_HOTKEYS.index(Qt.Key(key))]
        else:
            return False
        # A key held a moment too long must not write a row of words.
        if not event.isAutoRepeat():
            self._accept(label)
        return bool(label)

    def _accept(self, label: str) -> None:
        if snippet := self._snippets_by_label.get(label):
            self._editor.accept(Expanded(snippet.trigger, snippet.text))
        elif label:
            self._editor.accept(Accepted(label))

    def _ask(self) -> None:
        if not self._editor.takes_suggestions:
            self._withdraw()
            return
        before, after = self._editor.text_around_caret(DOCUMENT_CHARACTERS)
        if (before, after, self._editor.caps_lock) != self._asked_about:
            self._serial += 1
            self._asked_about, self.is_up_to_date = (before, after, self._editor.caps_lock), False
            self._worker.ask(Question(self._serial, before, after, BUTTONS))
            caret = read_caret(before, self._editor.language)
            self._typed = caret.typed if caret else ""
        self._show_ghost()

    def _withdraw(self) -> None:
        self._serial += 1
        self._asked_about, self.is_up_to_date = None, True
        self._show(Offer())

    def _best_for_latest_key(self) -> str:
        if self.is_up_to_date:
            return self.offer.best
        answer = self._worker.wait_for(self._serial, _TAB_WAIT_SECONDS)
        return next(iter(self._labels(answer)), "") if answer else ""

    def _receive(self, report: Report) -> None:
        match report:
            case Answer(serial) if serial == self._serial:
                self.is_up_to_date = True
                self._show(arrange(self._labels(report), self.offer if self._typed else Offer()))
            case Loaded(_, language):
                self._editor.language = language
                self.ask_again()
                self.loaded.emit(report)
            case Failed(message):
                self.failed.emit(message)

    def _labels(self, answer: Answer) -> list[str]:
        """Best first. Whoever types a trigger most likely wants its snippet."""
        words = map(str.upper, answer.words) if self._editor.caps_lock else answer.words
        labels = list(dict.fromkeys(words))
        if answer.snippet:
            labels.insert(0, snippet_label(answer.snippet.text))
            self._snippets_by_label[labels[0]] = answer.snippet
        return labels

    def _show(self, offer: Offer) -> None:
        self.offer = offer
        self._bar.show_offer(offer)
        self._show_ghost()

    def _show_ghost(self) -> None:
        around, typed, best = self._editor.surroundings(), self._typed, self.offer.best
        continuation = None if best in self._snippets_by_label else remainder(best, typed)
        if not self.is_up_to_date and not (typed and continuation is not None):
            # Until the answer comes, the old word may stay only if it is still being typed.
            best, continuation = "", ""
        elif around.after.strip():
            continuation = None
        elif continuation and not typed:
            continuation = space_before_word(around.before, self._editor.language) + best
        self.ghost.show_word(best, continuation)
