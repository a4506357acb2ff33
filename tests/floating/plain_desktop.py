"""The plainest desktop: one field of two strings, which the tests can also change unasked."""

from queue import SimpleQueue

from textnext_desktop.desktop.courier import Courier
from textnext_desktop.desktop.delivery import Reading, Undelivered
from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import DesktopError, FieldChanged, FieldView, Kind
from textnext_desktop.desktop.typist import Typist
from textnext_desktop.personal.profile import Profile
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.session import Session
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language


class PlainDesktop:
    follows_keyboard = False

    def __init__(self, text="|", kind=Kind.TEXT, sees_other_input=True):
        self.before, self.after = text.split("|")
        self.kind, self.sees_other_input = kind, sees_other_input
        self.strokes, self.grabbed, self.strip = [], set(), None
        self.refused, self.view, self.edit = "", {}, lambda text: text

    @property
    def text(self):
        return f"{self.before}|{self.after}"

    def courier(self, report):
        return Courier(self._open, self._open, report)

    def _open(self, tell):
        self.tell = tell
        return self

    def send(self, strokes):
        if any(isinstance(s, str) and set(s) & set(self.refused) for s in strokes):
            raise DesktopError("This desktop cannot type that.")
        for stroke in strokes:
            self.strokes.append(stroke)
            self.take(stroke)

    def take(self, stroke):
        before, after = self.before, self.after
        moves = {
            "BackSpace": (before[:-1], after),
            "Delete": (before, after[1:]),
            "Left": (before[:-1], before[-1:] + after),
            "Right": (before + after[:1], after[1:]),
            "Return": (before + "\n", after),
        }
        if isinstance(stroke, Chord):
            self.before, self.after = moves.get(stroke.key, (before, after))
        else:
            self.before = self.edit(before + stroke)
        self.tell(FieldChanged())

    def read(self, reach):
        if self.kind is not Kind.TEXT:
            return FieldView(self.kind)
        text = {"before": self.before[-reach:], "after": self.after[:reach]}
        return FieldView(self.kind, **text | self.view)

    def grab(self, chords):
        self.grabbed = set(chords)

    def reserve(self, strip, *, at_top):
        self.strip = strip

    def resume(self):
        pass

    close = resume


class Listener:
    """In the worker's place, it keeps what it was asked and taught."""

    def __init__(self):
        self.contexts, self.learned = [], []
        self.profile, self.language = Profile(), load_language("en")

    def ask(self, question):
        self.contexts.append(question.context)

    def submit(self, command):
        command(self)

    def learn_typed(self, text):
        self.learned.append(text)


class Typing:
    """The real typist, field and courier, with no window."""

    def __init__(self, desktop):
        self.desktop, self.worker, self.messages = desktop, Listener(), []
        policy = LearningPolicy(
            SettingsFile(settings_folder()), is_elsewhere=True, needs_choice=False
        )
        self.session, self._reports = Session(self.worker, Settings(), policy), SimpleQueue()
        self.courier = desktop.courier(self._reports.put)
        self.typist = Typist(self.session, self.courier.deliver)
        self.session.focus(self.typist.field, id)
        self.settle()

    def settle(self):
        """Until a reading has come for the last key."""
        while True:
            report = self._reports.get(timeout=30)
            self.typist.receive(report)
            if isinstance(report, Undelivered):
                self.messages.append(report.message)
            if isinstance(report, Reading) and report.serial == self.typist.field.serial:
                return

    def type(self, text):
        for character in text:
            self.typist.strike(character)

    def press(self, chord):
        self.typist.strike(chord)
        self.settle()

    def finish(self):
        self.courier.close()
        return self.desktop.text
