"""The round trip from the field to the worker and back to IBus's panel."""

from collections.abc import Callable

from textnext_desktop.desktop.ibus.wire import Output
from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.events import Accepted, Event, Expanded
from textnext_desktop.session.messages import Answer, Failed, Loaded, Question, Report
from textnext_desktop.session.offer import BUTTONS, Labels
from textnext_desktop.session.starting import chosen_model
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.privacy import last_erasure
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language


class Offering:
    def __init__(self, worker: Worker, settings_file: SettingsFile, settings: Settings) -> None:
        self._worker, self._settings_file, self.settings = worker, settings_file, settings
        self.output: Output | None = None
        self.language = load_language("en")
        self.showing: list[str] = []
        self.caps_lock = False
        self.is_up_to_date = True
        self._labels = Labels()
        self._fits: Callable[[Event], bool] = bool
        self._serial = 0
        self._is_wanted = self._has_note = False
        self._problem = ""
        self._erasure = last_erasure()

    def ask(self, before: str, after: str, fits: Callable[[Event], bool] = bool) -> None:
        """A word shows only if the field can take it."""
        self._fits = fits
        self._serial += 1
        self._is_wanted, self.is_up_to_date = True, False
        self._worker.ask(
            Question(self._serial, read_context(before, after, self.language), BUTTONS)
        )

    def hide(self) -> None:
        self._is_wanted = False
        self._show([])

    def forget(self) -> None:
        """The worker, too, holds the text that it was last asked about."""
        if self._serial:
            self.ask("", "")
        self.hide()

    def event_for(self, label: str) -> Accepted | Expanded:
        return self._labels.event_for(label, spaced=self.settings.automatic_space)

    def note(self, text: str) -> None:
        if self.output and (text or self._has_note):
            self._has_note = bool(text)
            self.output.show_note(text)

    def is_learning(self) -> bool:
        """The settings are read now, since a window may just have paused learning.

        It is also false once after an erasure, which drops what was typed before that.
        """
        settings, seen = self._settings_file.peek(), self._erasure
        self._erasure = last_erasure()
        return settings.learning and settings.learning_elsewhere and seen == self._erasure

    def learn(self, text: str) -> None:
        if text and self.is_learning():
            self._worker.submit(lambda assistant: assistant.learn(text))

    def renew_settings(self) -> None:
        earlier, self.settings = self.settings, self._settings_file.peek()
        if self.settings.model != earlier.model:
            self._worker.load(chosen_model(self.settings))
        if self.settings != earlier:
            self._worker.follow(self.settings)

    def receive(self, report: Report) -> None:
        match report:
            case Answer(serial, words, snippet) if serial == self._serial and self._is_wanted:
                self.is_up_to_date = True
                labels = self._labels.ranked(words, snippet, caps_lock=self.caps_lock)
                self._show([label for label in labels if self._fits(self.event_for(label))])
                if self._problem:
                    self.note(f"TextNext: {self._problem}")
                    self._problem = ""
            case Loaded(_, language):
                self.language = language
            case Failed(message):
                self._problem = message

    def _show(self, labels: list[str]) -> None:
        if self.output and labels != self.showing:
            self.showing = labels
            self.output.show_words(labels)
