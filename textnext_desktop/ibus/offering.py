"""The round trip from the field to the worker and back to IBus's panel."""

from textnext_desktop.editing.events import Accepted, Expanded
from textnext_desktop.editing.offer import BUTTONS, Labels
from textnext_desktop.engine.assistant import Assistant
from textnext_desktop.engine.messages import Answer, Failed, Loaded, Question, Report
from textnext_desktop.engine.starting import chosen_model
from textnext_desktop.engine.worker import Worker
from textnext_desktop.ibus.wire import Output
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language


class Offering:
    def __init__(self, worker: Worker, settings_file: SettingsFile, settings: Settings) -> None:
        self._worker, self._settings_file, self.settings = worker, settings_file, settings
        self.output: Output | None = None
        self.language = load_language("en")
        self.showing: list[str] = []
        self.caps_lock = False
        self._labels = Labels()
        self._serial = 0
        self._is_wanted = self._has_note = False
        self._problem = ""

    def ask(self, before: str, after: str) -> None:
        self._serial += 1
        self._is_wanted = True
        self._worker.ask(Question(self._serial, before, after, BUTTONS))

    def hide(self) -> None:
        self._is_wanted = False
        self._show([])

    def forget(self) -> None:
        """The worker, too, holds the text that it was last asked about."""
        if self._serial:
            self.ask("", "")
        self.hide()

    def event_for(self, place: int) -> Accepted | Expanded:
        return self._labels.event_for(self.showing[place], spaced=self.settings.automatic_space)

    def note(self, text: str) -> None:
        if self.output and (text or self._has_note):
            self._has_note = bool(text)
            self.output.show_note(text)

    def learn(self, text: str) -> None:
        """The settings are read now, since the window may just have paused learning."""

        def learn(assistant: Assistant) -> None:
            settings = self._settings_file.peek()
            if settings.learning and settings.learning_elsewhere:
                assistant.learn(text)

        if text:
            self._worker.submit(learn)

    def renew_settings(self) -> None:
        earlier, self.settings = self.settings, self._settings_file.peek()
        if self.settings.model != earlier.model:
            self._worker.load(chosen_model(self.settings))
        if self.settings != earlier:
            self._worker.follow(self.settings)

    def receive(self, report: Report) -> None:
        match report:
            case Answer(serial, words, snippet) if serial == self._serial and self._is_wanted:
                self._show(self._labels.ranked(words, snippet, caps_lock=self.caps_lock))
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
