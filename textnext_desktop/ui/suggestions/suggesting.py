"""The round trip from the editor to the worker and back to the buttons, and the hotkeys."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from textnext_desktop.personal.document import DOCUMENT_CHARACTERS
from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.messages import (
    Answer,
    Failed,
    Loaded,
    Phrase,
    Question,
    Report,
    RescorerState,
)
from textnext_desktop.session.offer import BUTTONS, Labels, Offer, arrange, remainder, with_phrase
from textnext_desktop.session.rules import text_after_word
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.spacing import space_before_word
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.ghost import Ghost
from textnext_desktop.ui.text.editor import Editor


class Suggesting(QObject):
    loaded = Signal(Loaded)
    rescorer_changed = Signal(bool)
    failed = Signal(str)
    _reported = Signal(object)

    def __init__(self, editor: Editor, bar: SuggestionBar, worker: Worker) -> None:
        super().__init__(editor)
        self._editor, self._bar, self._worker = editor, bar, worker
        self._requests = Requests(worker, self)
        self._settings, self._hotkeys = Settings(), Hotkeys({})
        self.ghost = Ghost(editor)
        self.offer = Offer()
        self.is_up_to_date = True
        self._serial = 0
        self._asked_about: tuple[str, str, bool] | None = None
        self._question: Question | None = None
        self._typed = ""
        self._labels = Labels()
        self.is_rescored = False
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        worker.report_to(self._reported.emit)
        editor.changed.connect(self._ask)
        editor.installEventFilter(self)
        bar.chosen.connect(self._accept)

    def ask_again(self) -> None:
        self._asked_about = None
        self._ask()

    def follow(self, settings: Settings) -> None:
        self._settings, self._hotkeys = settings, Hotkeys(settings.hotkeys)
        self._worker.follow(settings)
        self._requests.after_commands(self.ask_again)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        self._bar.forget_clicks()
        if not self._editor.takes_suggestions:
            return False
        match self._hotkeys.command_for(event).split("_"):
            case ["accept", "best"] if not self.is_up_to_date:
                self._editor.input_queue.hold(event, queues_itself=self._label_under)
                return True
            case ["accept", "best"]:
                label = self.offer.best
            case ["unwanted", number]:
                self._bar.buttons[int(number) - 1].show_menu()
                return True
            case ["hide"]:
                self._withdraw()
                return True
            case _:
                label = self._label_under(event)
        # A key held a moment too long must not write a row of words.
        if not event.isAutoRepeat():
            self._accept(label)
        return bool(label)

    def _label_under(self, key: QKeyEvent) -> str:
        """What a button's hotkey takes: the label that shows as it goes down."""
        match self._hotkeys.command_for(key).split("_"):
            case ["accept", "phrase"]:
                return " ".join(self.offer.phrase)
            case ["accept", number] if number.isdigit():
                return self.offer.labels[int(number) - 1]
        return ""

    def _accept(self, label: str) -> None:
        if label:
            event = self._labels.event_for(label, spaced=self._settings.automatic_space)
            self._editor.input_queue.in_turn(partial(self._editor.accept, event))

    def _ask(self) -> None:
        if not self._editor.takes_suggestions:
            self._withdraw()
            return
        before, after = self._editor.text_around_caret(DOCUMENT_CHARACTERS)
        after = text_after_word(after, self._editor.state)
        if (before, after, self._editor.caps_lock) != self._asked_about:
            self._serial += 1
            self._asked_about, self.is_up_to_date = (before, after, self._editor.caps_lock), False
            self._question = Question(
                self._serial, read_context(before, after, self._editor.language), BUTTONS
            )
            # The letter is painted first: the worker would take turns with the painting.
            QTimer.singleShot(0, self, self._post)
            caret = read_caret(before, self._editor.language)
            self._typed = caret.typed if caret else ""
        self._show_ghost()

    def _post(self) -> None:
        question, self._question = self._question, None
        if question:
            self._worker.ask(question)

    def _withdraw(self) -> None:
        self._serial += 1
        self._asked_about, self.is_up_to_date = None, True
        self._show(Offer())
        QTimer.singleShot(0, self, self._release_keys)

    def _release_keys(self) -> None:
        if self.is_up_to_date:
            self._editor.input_queue.release()

    def _receive(self, report: Report) -> None:
        match report:
            case Answer(serial) if serial == self._serial:
                self.is_up_to_date, self.is_rescored = True, report.is_rescored
                # A phrase goes on once its first word is taken.
                labels, phrase = self.offer.labels, self.offer.phrase[1:]
                earlier = Offer(labels) if self._typed else Offer(phrase=phrase)
                self._show(arrange(self._ranked(report), earlier))
                self._release_keys()
            case Phrase(serial, words) if serial == self._serial:
                cased = tuple(map(str.upper, words)) if self._editor.caps_lock else words
                if (offer := with_phrase(self.offer, cased)) != self.offer:
                    self._show(offer)
            case RescorerState(is_running):
                self.rescorer_changed.emit(is_running)
            case Loaded(_, language):
                self._editor.language = language
                self.ask_again()
                self.loaded.emit(report)
            case Failed(message):
                self.failed.emit(message)

    def _ranked(self, answer: Answer) -> list[str]:
        return self._labels.ranked(answer.words, answer.snippet, caps_lock=self._editor.caps_lock)

    def _show(self, offer: Offer) -> None:
        self.offer = offer
        self._bar.show_offer(offer)
        self._bar.phrase.show_phrase(" ".join(offer.phrase))
        self._show_ghost()

    def _show_ghost(self) -> None:
        if not (self._settings.ghost_text and self._asked_about):
            self.ghost.show_word("", "")
            return
        before, after, _ = self._asked_about
        typed, best = self._typed, " ".join(self.offer.phrase) or self.offer.best
        continuation = None if self._labels.is_snippet(best) else remainder(best, typed)
        if not self.is_up_to_date and not (typed and continuation is not None):
            # Until the answer comes, the old word may stay only if it is still being typed.
            best, continuation = "", ""
        elif after.partition("\n")[0].strip():
            continuation = None
        elif continuation and not typed:
            continuation = space_before_word(before, self._editor.language) + best
        self.ghost.show_word(best, continuation)
