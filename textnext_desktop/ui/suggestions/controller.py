"""Connects a session to the suggestion bar, its hotkeys and the worker's reports."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from textnext_desktop.session.messages import Failed, Loaded, OtherLanguage, Report, RescorerState
from textnext_desktop.session.offer import OTHER_WORDS, Offer
from textnext_desktop.session.session import Session
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.commands.hotkeys import Hotkeys
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.text.input_queue import InputQueue
from textnext_desktop.ui.translation import translated


@dataclass(frozen=True)
class Loan:
    """Other words for the buttons, and what the buttons and their keys then do."""

    words: tuple[str, ...]
    choose: Callable[[str], None]
    hear: Callable[[str], None]
    end: Callable[[], None]
    has_others: bool = False
    """If so, `choose` may be given OTHER_WORDS."""


class SuggestionController(QObject):
    shown = Signal()
    loaded = Signal(Loaded)
    language_seen = Signal(str)
    rescorer_changed = Signal(RescorerState)
    failed = Signal(str)
    _reported = Signal(object)

    def __init__(
        self, session: Session, bar: SuggestionBar, field: QWidget, queue: InputQueue
    ) -> None:
        """The hotkeys work in `field`."""
        super().__init__(field)
        self._session, self._bar, self._queue = session, bar, queue
        self._requests, self._hotkeys = Requests(session.worker, self), Hotkeys({})
        self._loan: Loan | None = None
        self._reported.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        session.worker.report_to(self._reported.emit)
        field.installEventFilter(self)
        bar.chosen.connect(self._accept)
        bar.heard.connect(self._hear)

    def follow(self, settings: Settings) -> None:
        self._hotkeys = Hotkeys(settings.hotkeys)
        self._session.follow(settings)
        self._requests.after_commands(self._session.ask_again)

    def lend(self, loan: Loan | None) -> None:
        """None gives the buttons back to the suggestions."""
        self._loan = loan
        self._bar.lend(loan is not None)
        self.show(self._session.offer)

    def show(self, offer: Offer) -> None:
        if loan := self._loan:
            offer = Offer(loan.words, loan.words, has_others=loan.has_others)
        self._bar.show_offer(offer)
        self.shown.emit()
        if not self._session.context:
            QTimer.singleShot(0, self, self._release_keys)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        self._session.worker.make_way()
        self._bar.forget_clicks()
        if self._loan:
            return self._serve_loan(self._loan, event)
        if not self._session.target.takes_suggestions:
            return False
        match self._hotkeys.command_for(event).split("_"):
            case ["accept", "best"] if not self._session.is_up_to_date:
                self._queue.hold(event, queues_itself=self._label_under)
                return True
            case ["accept", "best"]:
                label = self._session.offer.best
            case ["unwanted", number] if int(number) <= len(self._bar.buttons):
                self._bar.buttons[int(number) - 1].show_menu()
                return True
            case ["hide"]:
                self._session.hide()
                return True
            case _:
                label = self._label_under(event)
        # A key held a moment too long must not write a row of words.
        if label and not event.isAutoRepeat():
            self._accept(label)
        return bool(label)

    def _serve_loan(self, loan: Loan, key: QKeyEvent) -> bool:
        match self._hotkeys.command_for(key).split("_"):
            case ["hide"]:
                loan.end()
            case ["accept", "phrase"]:
                if loan.has_others and not key.isAutoRepeat():
                    loan.choose(OTHER_WORDS)
            case ["accept" | "unwanted" as verb, which]:
                place = int(which) - 1 if which.isdigit() else 0
                if loan.words[place : len(self._bar.buttons)] and not key.isAutoRepeat():
                    (loan.choose if verb == "accept" else loan.hear)(loan.words[place])
            case _:
                return False
        return True

    def _label_under(self, key: QKeyEvent) -> str:
        """What a button's hotkey takes: the label that shows as it goes down."""
        match self._hotkeys.command_for(key).split("_"):
            case ["accept", "phrase"]:
                return " ".join(self._session.offer.phrase) or OTHER_WORDS
            case ["accept", number] if number.isdigit():
                return self._session.offer.label_at(int(number) - 1)
        return ""

    def _accept(self, label: str) -> None:
        self._queue.in_turn(
            partial(self._loan.choose if self._loan else self._session.accept, label)
        )

    def _hear(self, word: str) -> None:
        if self._loan:
            self._loan.hear(word)

    def _release_keys(self) -> None:
        if self._session.is_up_to_date:
            self._queue.release()

    def _receive(self, report: Report) -> None:
        self._session.receive(report)
        match report:
            case RescorerState():
                self.rescorer_changed.emit(report)
            case Loaded():
                self.loaded.emit(report)
            case OtherLanguage(code):
                self.language_seen.emit(code)
            case Failed(message):
                self.failed.emit(translated(message))
        self._release_keys()
