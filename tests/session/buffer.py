"""The plainest TextTarget: two strings."""

from textnext_desktop.session.events import Erased, Typed, TypingState
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.session import Session
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile


class AbsentWorker:
    """For the tests that are about the text alone."""

    def ask(self, question):
        pass

    submit = ask


def session_without_worker():
    return Session(AbsentWorker(), Settings(), LearningPolicy(SettingsFile(settings_folder())))


class Buffer:
    takes_suggestions = True

    def __init__(self, text, language):
        self.before, self.after = text.split("|")
        self.state, self.session = TypingState(), session_without_worker()
        self.session.language = language
        self.session.focus(self, id)

    @property
    def text(self):
        return f"{self.before}|{self.after}"

    def text_around_caret(self, reach):
        return self.before[-reach:], self.after[:reach]

    def can_apply(self, edit):
        return True

    def apply(self, change):
        edit, self.state = change.edit, change.state
        removed = edit.remove_before + (change.event == Erased())
        self.before = self.before[: len(self.before) - removed] + edit.insert
        self.after = edit.insert_after + self.after[edit.remove_after :]
        return True

    def press(self, step):
        if step in ("<Left>", "<Right>"):
            caret = len(self.before) + (1 if step == "<Right>" else -1)
            text = self.before + self.after
            self.before, self.after, self.state = text[:caret], text[caret:], TypingState()
        elif event := {"<Enter>": Typed("\n"), "<Backspace>": Erased()}.get(step):
            self.session.type(event)
        elif step[1:]:
            self.session.accept(step[1:-1])
        else:
            self.session.type(Typed(step))
