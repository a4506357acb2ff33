"""The floating view: it creates the parts and connects them."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QAction

from textnext_desktop.desktop import delivery
from textnext_desktop.desktop.courier import Courier
from textnext_desktop.desktop.strokes import Stroke
from textnext_desktop.desktop.system import Advice, FocusMoved, Kind, Pointed
from textnext_desktop.desktop.typist import Typist
from textnext_desktop.message import Message
from textnext_desktop.session import messages
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.offer import Offer
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.inputs import Inputs
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.floating.bubble import Bubble
from textnext_desktop.ui.floating.controls import ControlPage
from textnext_desktop.ui.floating.overlay import box_of
from textnext_desktop.ui.floating.panel import Panel
from textnext_desktop.ui.floating.physical_keys import PhysicalKeys
from textnext_desktop.ui.floating.placing import Placing
from textnext_desktop.ui.keyboard_panel import KeyboardPanel
from textnext_desktop.ui.models import Models
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.keyboard import Keyboard
from textnext_desktop.ui.widgets.theme import Theme
from textnext_desktop.ui.widgets.whole_keyboard import WholeKeyboard
from textnext_desktop.ui.words.learning import Learning

CourierMaker = Callable[[Callable[[delivery.Report], None]], Courier]
_NO_DETAILS = Message("TextNext does not know that yet. Choose Menu and Write, and press Me there.")


class FloatingView(QObject):
    window_wanted = Signal()
    talk_wanted = Signal()
    end_wanted = Signal()

    def __init__(
        self, worker: Worker, preferences: Preferences, make_courier: CourierMaker, *, can_end: bool
    ) -> None:
        super().__init__()
        self.preferences, self._requests = preferences, Requests(worker, self)
        policy = LearningPolicy(preferences.file, is_elsewhere=True, needs_choice=False)
        defer = partial(QTimer.singleShot, 0, self)
        self.session = session = Session(worker, preferences.current, policy, defer)
        self._theme = Theme(self)
        self._theme.follow(preferences.current)
        later = self._requests.later
        self._courier = make_courier(lambda report: later(partial(self._take_news, report)))
        self.typist = Typist(session, self._courier.deliver)
        session.focus(self.typist.field, self._show)
        self.placing = Placing(preferences, self)
        self.panel = panel = Panel(self.placing, ControlPage(self.placing, can_end=can_end))
        self._models = Models(session, preferences, panel)
        panel.lay_out(
            KeyboardPanel(session, self._models, self._make_keyboard, self._wants_capitals)
        )
        self._seen_model: Path | None = None
        self._offered_languages = set[str]()
        self.bubble = Bubble(panel)
        self._learning = Learning(panel, session, preferences)
        self._speech = Speech(session, panel.bar, lambda: self.typist.field.is_told)
        self.inputs = Inputs(panel, panel.rest)
        self.keys = PhysicalKeys(session, self.typist, self._courier, self.inputs, panel)
        self._reachable = self.placing.current
        """Where it stood at the last click of a switch."""
        self._connect()
        self._follow(preferences.current)
        worker.report_to(lambda report: later(partial(self._take_report, report)))

    def reveal(self) -> None:
        if self.placing.current.visibility == "hidden":
            self.placing.change(visibility="shown")
        self.panel.raise_()

    def close(self) -> None:
        self.session.settle(is_finished=True)
        self.inputs.follow(Settings())
        self._speech.close()
        self.session.worker.stop()
        self._courier.close()
        self.panel.hide()

    def _connect(self) -> None:
        panel, page = self.panel, self.panel.page
        self.inputs.scanning.told.connect(self._say_unless_hidden)
        for signal in (page.told, self.keys.told, self.preferences.failed, self._speech.failed):
            signal.connect(self.bubble.say)
        self.preferences.changed.connect(self._follow)
        panel.bar.chosen.connect(partial(self._by_hand, self.typist.accept))
        for name, run in (("undo", partial(self._by_hand, self._undo)), ("speak", self._speak)):
            action = QAction(panel)
            action.setObjectName(name)
            action.triggered.connect(lambda *_, run=run: run())
        panel.undo_wanted.connect(partial(self._by_hand, self._undo))
        panel.keyboard_panel.edited.connect(partial(self._by_hand, self.session.ask))
        panel.keyboard_panel.ask_for_details = lambda _: self.bubble.say(translated(_NO_DETAILS))
        self.inputs.mouse.clicked.connect(self._note_reachable)
        self.inputs.mouse.stranded.connect(lambda: self.placing.change(**asdict(self._reachable)))
        panel.docked.connect(self._reserve)
        panel.arranged.connect(self.inputs.start_over)
        panel.arranged.connect(self._guard_shift)
        page.speech_wanted.connect(self._speak)
        page.pause_wanted.connect(self._learning.toggle)
        page.language_wanted.connect(self._switch_language)
        self._models.changed.connect(lambda: page.show_language(self._models.title))
        page.window_wanted.connect(self.window_wanted)
        page.talk_wanted.connect(self.talk_wanted)
        page.end_wanted.connect(self.end_wanted)
        self.inputs.scanning.arrived.connect(self._speech.preview_scanned)

    def _follow(self, settings: Settings) -> None:
        self._models.adopt_stored_choice()
        for part in (self._theme, self.session, self.inputs, self.keys, self.panel):
            part.follow(settings)
        self._requests.after_commands(self.session.ask_again)

    def _make_keyboard(self, layout: str, settings: Settings) -> Keyboard:
        keyboard = WholeKeyboard(layout, settings)
        keyboard.struck.connect(self._strike)
        return keyboard

    def _strike(self, stroke: Stroke) -> None:
        self.panel.bar.forget_clicks()
        self._by_hand(self.typist.strike, stroke)

    def _by_hand(self, action: Callable[..., object], *arguments: object) -> None:
        action(*arguments)
        self.keys.stop_following()
        self._guard_shift()

    def _say_unless_hidden(self, message: str) -> None:
        if self.placing.current.visibility == "shown":
            self.bubble.say(message)

    def _undo(self) -> None:
        if not self.typist.undo():
            self.bubble.say(
                tr("TextNext has nothing to undo here. Ctrl and then z asks the program.")
            )

    def _speak(self) -> None:
        if self.typist.field.is_told:
            self._speech.speak_sentence()
        else:
            self.bubble.say(
                tr("TextNext reads aloud only in a field that it knows to be ordinary text.")
            )

    def _offer_language(self, code: str) -> None:
        self._seen_model = model = self._models.model_for(code)
        if model and code not in self._offered_languages:
            self._offered_languages.add(code)
            name = self._models.title_of(model)
            self._say_unless_hidden(
                tr("To switch to {name}, choose Menu and then Language.", name=name)
            )

    def _switch_language(self) -> None:
        """To the one that the text is in, and otherwise to the next."""
        seen, self._seen_model = self._seen_model, None
        if seen and seen != self._models.path:
            self._models.choose(seen)
        else:
            self._models.choose_next()

    def _note_reachable(self) -> None:
        self._reachable = self.placing.current

    def _guard_shift(self) -> None:
        self.panel.keyboard_panel.follow_caret()

    def _wants_capitals(self) -> bool:
        """They would change a password, a command, or a form's user name or address."""
        field = self.typist.field
        return field.is_told and (
            not field.view.is_single_line or any(field.text_around_caret(1)[:1])
        )

    def _reserve(self, strip: QRect, at_top: bool) -> None:
        box = box_of(strip, self.placing.screen) if strip.isValid() else None
        self._courier.reserve(box, at_top=at_top)

    def _show(self, offer: Offer) -> None:
        self.panel.bar.show_offer(offer)
        self.keys.renew()

    def _take_report(self, report: messages.Report) -> None:
        self.session.receive(report)
        if isinstance(report, messages.Loaded):
            self._models.use(report)
        elif isinstance(report, messages.OtherLanguage):
            self._offer_language(report.code)
        elif isinstance(report, messages.Failed):
            self.bubble.say(translated(report.message))
        elif isinstance(report, messages.RescorerState) and report.reason and report.is_news:
            self.bubble.say(translated(report.reason))

    def _take_news(self, report: delivery.Report) -> None:
        if isinstance(report, Pointed):
            self.panel.take_pointer(report)
            return
        self.typist.receive(report)
        self.keys.receive(report)
        self._guard_shift()
        self.panel.show_privacy(self.typist.field.view.kind is Kind.PASSWORD)
        match report:
            case FocusMoved():
                self.panel.raise_()
                self.preferences.adopt_changes()
            case Advice(message) | delivery.Undelivered(message) if message:
                self.bubble.say(translated(message))
