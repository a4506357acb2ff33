"""One writer's typing: what each key does, what is on offer, and when text is learned."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import call
from pathlib import Path

from textnext_desktop.personal.document import DOCUMENT_CHARACTERS
from textnext_desktop.prediction.context import Context, read_context
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.events import (
    Accepted,
    Change,
    Edit,
    Event,
    Expanded,
    Typed,
    TypingState,
)
from textnext_desktop.session.learning import LearningPolicy, Passage
from textnext_desktop.session.messages import Answer, Loaded, Phrase, Question, Report
from textnext_desktop.session.offer import OTHER_WORDS, Labels, Offer, arrange, with_phrase
from textnext_desktop.session.passed_over import PassedOver
from textnext_desktop.session.rules import apply_event, paragraph_of, text_after_word
from textnext_desktop.session.target import TextTarget
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.language import load_language

_RULES_REACH = 2000
_PAGES = 4


class Session:
    """One thread owns it. Its front end calls `focus` first, and passes on the worker's reports."""

    def __init__(
        self,
        worker: Worker,
        settings: Settings,
        learning: LearningPolicy,
        defer: Callable[[Callable[[], None]], object] = call,
    ) -> None:
        """`defer` lets a front end paint a letter before the worker competes with it."""
        self.worker, self.settings, self.learning, self._defer = worker, settings, learning, defer
        self.language = load_language("en")
        self.caps_lock = self.is_rescored = False
        self.offer, self.labels = Offer(), Labels()
        self.context: Context | None = None
        """That of the latest question, while suggestions are wanted."""
        self.is_up_to_date = True
        self.on_typed: Callable[[str, str], object] = lambda _before, _inserted: None
        """It is told of keys and accepts, with the text before them, if those are to be spoken."""
        self._serial = self._awaited_corrections = 0
        self._is_settling_due = False
        self._passed_over = PassedOver()
        self._turned_past: tuple[str, ...] = ()
        """The labels of the earlier pages, since the text last changed."""
        self._asked: tuple[str, str, bool] | None = None

    def focus(self, target: TextTarget, show: Callable[[Offer], object]) -> None:
        self.target, self._show = target, show

    def follow(self, settings: Settings) -> None:
        self.settings = settings
        self.worker.follow(settings)
        # Whoever pauses in mid-paragraph means that paragraph too.
        self.drop_typed_if_interrupted()

    def load(self, model: Path) -> None:
        """What was typed until now is learned in the language that it was typed in."""
        self.settle(is_finished=True)
        self.worker.load(model)

    def set_caps_lock(self, is_on: bool) -> None:
        self.caps_lock = is_on
        self.ask()

    def change_for(self, event: Event) -> Change:
        edit, state = self._rules_here()(event)
        if isinstance(event, Typed) and not self.target.can_apply(edit):
            edit, state = Edit(event.text), TypingState()
        elif isinstance(event, Accepted) and not self.target.can_apply(edit):
            edit, state = self._rules_here()(replace(event, tidies=False))
        return Change(event, edit, state, self.learning.is_on() and not isinstance(event, Expanded))

    def type(self, event: Event) -> bool:
        """Returns False if the target leaves the edit to the key."""
        self.drop_typed_if_interrupted()
        change = self.change_for(event)
        self.tell_typed(change.edit)
        return self.target.can_apply(change.edit) and self.target.apply(change)

    def tell_typed(self, edit: Edit) -> None:
        """Call it before the edit is applied."""
        if edit.insert and self.settings.speak_typed != "off":
            before = self.target.text_around_caret(_RULES_REACH)[0]
            self.on_typed(before[: max(len(before) - edit.remove_before, 0)], edit.insert)

    def prepare_for_enter(self) -> None:
        """Another application breaks the line itself, once any supplied space has gone."""
        edit = self._rules_here()(enter := Typed("\n"))[0]
        edit = replace(edit, insert=edit.insert.removesuffix("\n"))
        if edit != Edit() and self.target.can_apply(edit):
            self.target.apply(Change(enter, edit, TypingState(), self.learning.is_on()))

    def accept(self, label: str) -> None:
        if label == OTHER_WORDS:
            self._turn_page()
        elif label and self.target.takes_suggestions:
            self.type(self._event_for(label))

    def settle(self, *, is_finished: bool = False) -> None:
        """Learns what was typed and kept since the last time."""
        self.drop_typed_if_interrupted()
        self._is_settling_due = bool(self._awaited_corrections) and not is_finished
        if self._is_settling_due:
            return
        passages = self.target.take_typed(is_finished=is_finished)
        if text := self.learning.learnable(passages):
            self.worker.submit(lambda assistant: assistant.learn_typed(text))
        for passage in filter(Passage.follows_secret, passages):
            self.worker.submit(partial(Assistant.take_back_secret, passage=passage))

    def await_correction(self) -> None:
        """Learning waits until `end_correction`, or it would take the slip."""
        self._awaited_corrections += 1

    def end_correction(self) -> None:
        self._awaited_corrections -= 1
        if self._is_settling_due:
            self.settle()

    def drop_typed_if_interrupted(self) -> None:
        if self.learning.was_interrupted():
            self.target.take_typed(is_finished=True)

    def ask(self) -> None:
        """For suggestions at the caret, unless nothing has changed."""
        if not self.target.takes_suggestions:
            self.hide()
            return
        before, after = self.target.text_around_caret(DOCUMENT_CHARACTERS)
        after = text_after_word(after, self.target.state)
        if (before, after, self.caps_lock) != self._asked:
            self._note_what_was_passed(before)
            self._asked, self.is_up_to_date = (before, after, self.caps_lock), False
            self.context, self._turned_past = read_context(before, after, self.language), ()
            self._post(self.context)

    def ask_again(self) -> None:
        self._asked = None
        self.ask()

    def hide(self) -> None:
        self._serial += 1
        self._asked, self.context, self.is_up_to_date = None, None, True
        self._offer(Offer())

    def forget(self) -> None:
        """The worker, too, holds the text that it was last asked about."""
        self._passed_over = PassedOver()
        self._post(read_context("", "", self.language))
        self.hide()

    def receive(self, report: Report) -> None:
        match report:
            case Answer(serial, words, snippet) if serial == self._serial:
                self.is_up_to_date, self.is_rescored = True, report.is_rescored
                fresh = self._passed_over.others(words)
                self._offer_page(self.labels.ranked(fresh, snippet, caps_lock=self.caps_lock))
            case Phrase(serial, words) if serial == self._serial:
                cased = tuple(map(str.upper, words)) if self.caps_lock else words
                if (offer := with_phrase(self.offer, cased)) != self.offer:
                    self._offer(offer)
            case Loaded(_, language):
                self.language = language
                if self.context:
                    self.ask_again()

    def _turn_page(self) -> None:
        """After the last page, back to the first."""
        if not self.context:
            self.ask()
        elif self.is_up_to_date and self.offer.has_others:
            past = self._turned_past + self.offer.ranked
            self._turned_past = past if len(past) < _PAGES * self.settings.suggestions else ()
            self.is_up_to_date = False
            self._post(self.context)

    def _offer_page(self, labels: list[str]) -> None:
        count, caret = self.settings.suggestions, self.context and self.context.caret
        if not (unseen := [label for label in labels if label not in self._turned_past]):
            self._turned_past, unseen = (), labels
        ranked = self._fitting(unseen[:count])
        offer = arrange(ranked, self.offer, count, is_in_word=bool(caret and caret.typed))
        self._offer(replace(offer, has_others=len(labels) >= count))

    def _note_what_was_passed(self, before: str) -> None:
        """Under scanning, each word on offer costs a step."""
        choice = self.settings.offer_once
        if choice == "on" or (choice == "scanning" and self.settings.switches):
            self._passed_over.move_to(before, self.offer.ranked)
        else:
            self._passed_over = PassedOver()

    def _post(self, context: Context) -> None:
        self._serial += 1
        count = self.settings.suggestions + len(self._passed_over) + len(self._turned_past)
        question = Question(self._serial, context, count)

        def post_if_latest() -> None:
            if question.serial == self._serial:
                self.worker.ask(question)

        # Rescoring takes longer, and mostly leaves the interpreter free, so it overlaps the paint.
        (call if self.is_rescored else self._defer)(post_if_latest)

    def _rules_here(self) -> Callable[[Event], tuple[Edit, TypingState]]:
        around = paragraph_of(*self.target.text_around_caret(_RULES_REACH))
        return partial(apply_event, around, self.target.state, language=self.language)

    def _event_for(self, label: str) -> Event:
        return self.labels.event_for(label, spaced=self.settings.automatic_space)

    def _fitting(self, labels: list[str]) -> list[str]:
        apply, can_apply = self._rules_here(), self.target.can_apply

        def fits(label: str) -> bool:
            event = self._event_for(label)
            least = replace(event, tidies=False) if isinstance(event, Accepted) else event
            return can_apply(apply(least)[0])

        return list(filter(fits, labels))

    def _offer(self, offer: Offer) -> None:
        self.offer = offer
        self._show(offer)
