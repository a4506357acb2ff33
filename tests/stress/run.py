"""A seeded run of random events over Write, Talk and the floating keyboard.

They are the real views, workers and models, with one store in TEXTNEXT_HOME. Only the voice and the
other program are stand-ins. A seed fixes the choices, but not when answers and timers come.
"""

import random
import sys
import time
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.session.starting import start_worker
from textnext_desktop.speech import voices
from textnext_desktop.storage.folders import data_folder, learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import built_in_models
from textnext_desktop.ui.proofreading.automatic import AutomaticCorrection
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.window import Window

from . import texts
from .editor_hands import TalkHands, WriteHands
from .floating_hands import FloatingHands
from .silence import SilentVoice
from .store import all_that_is_in, read_sound_store
from .watch import memory, watching

_FLAGS = "phrases automatic_space ghost_text underline automatic_capitals word_keys likely_first"
# The first value of each is the likeliest.
SETTINGS = dict.fromkeys(_FLAGS.split(), (True, False)) | {
    "automatic_correction": (False, True),
    "confident_only": (False, True),
    "switches": (0, 2),
    "suggestions": (3, 5, 9),
    "keyboard_shown": (True, True, False),
    "layout": ("", "scanning", "azerty"),
    "offer_once": ("scanning", "on", "off"),
    "speak_typed": ("off", "letter", "word", "sentence"),
    "key_size": (44, 60),
    "line_spacing": (100, 150),
}
_RESET = ("layout", "switches")
"""These decide how many keys there are."""
# Beside the views' own weights, which come to about 1,000.
WEIGHTS = {"change_view": 2, "pause": 2, "setting": 2, "look": 0.03, "language": 0.08}
# Keys come in bursts, faster than the window can paint and the worker answer.
_CHANCE_OF_A_GAP = 0.025
_EVENTS_BETWEEN_CHECKS = 1000


@contextmanager
def running(seed):
    """Gives a Run. Whatever it finds wrong raises AssertionError."""
    with watching() as faults, patch.object(voices, "system_voice", SilentVoice):
        try:
            with ExitStack() as ending:
                yield Run(seed, faults, ending)
        finally:
            # It is the likelier cause of whatever else was found.
            assert not faults, faults[0]


class Run:
    patience = 60

    def __init__(self, seed, faults, ending):
        self.seed, self.chance, self.faults = seed, random.Random(seed), faults
        self.counts, self.latest = Counter(), deque(maxlen=12)
        self.events = self.corrections = self.most_words = 0
        self.is_paused = False
        ending.callback(sys.setswitchinterval, sys.getswitchinterval())
        SettingsFile(settings_folder()).change()
        self.window = window = Window(*self._start(ending))
        ending.callback(self._close_window)
        window.files.start_with(data_folder() / "letter.txt")
        window.findChild(AutomaticCorrection).corrected.connect(self._note_correction)
        self.floating = FloatingHands(self, *self._start(ending))
        ending.callback(self._close_floating)
        self.editors = WriteHands(self, window), TalkHands(self, window.talk.open(), window)
        self.hands = self.editors[1]
        self._arrive(self.hands)
        self.wait(lambda: window.models.path, "no model was loaded")
        self._erase()

    def go(self, events):
        """So many more events, with a check of all that is stored after each thousand."""
        end = self.events + events
        try:
            while self.events < end:
                stop = min(self.events + _EVENTS_BETWEEN_CHECKS, end)
                while self.events < stop:
                    self.step()
                self.check_stored()
        except AssertionError as error:
            error.add_note(f"Seed {self.seed}, event {self.events}, after {list(self.latest)}")
            shown = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
            error.add_note(f"The focus is in {QApplication.focusWindow()}, among {shown}")
            error.add_note(f"{self.hands.around()}, {self.hands.session.settings}")
            raise

    def go_measuring(self, events):
        """Returns the memory after each tenth of them."""
        samples, first = [], self.events
        for tenth in range(1, 11):
            self.go(first + events * tenth // 10 - self.events)
            samples.append(self._measure_memory())
        return {name: [each[name] for each in samples] for name in samples[0]}

    def step(self, name=None):
        """One event, of this kind or of any."""
        hands, weights = self.hands, self.hands.WEIGHTS | WEIGHTS
        name = name or self.chance.choices(list(weights), list(weights.values()))[0]
        if getattr(self if name in WEIGHTS else hands, name)() is not False:
            self.count(name, hands=hands)
        self.hands.check()
        if self.chance.random() < _CHANCE_OF_A_GAP:
            self.let_run()
        assert not self.faults, self.faults[0]

    def count(self, name, *, hands=None):
        self.counts[(hands or self.hands).name, name] += 1
        self.latest.append(name)
        self.events += 1

    def let_run(self, *, may_edit=False):
        """Timers, paints and reports. But for a correction, they must leave the text alone."""
        if may_edit:
            _process_events()
        else:
            self.hands.expect_same(_process_events)

    def wait(self, condition, complaint, *, may_edit=False):
        give_up = time.monotonic() + self.patience
        while not condition():
            assert time.monotonic() < give_up, complaint
            time.sleep(0.001)
            self.let_run(may_edit=may_edit)

    def linger(self, condition):
        """For what comes a moment after the last key, if it comes at all."""
        end = time.monotonic() + 0.3
        self.wait(lambda: condition() or time.monotonic() > end, "")

    def await_answer(self):
        self.wait(lambda: self.hands.session.is_up_to_date, "a question was not answered")

    def settle(self):
        """Until the phrase has come too, and all commands are done."""
        self.await_answer()
        self._ask_worker(self.hands.session.worker)
        self.let_run()
        self.await_answer()

    def change_view(self):
        views = [hands for hands in (*self.editors, self.floating) if hands is not self.hands]
        self.await_answer()
        self.go_to(self.chance.choice(views))

    def pause(self):
        """Or resume, which is likelier."""
        if not self.is_paused and self.chance.random() < 0.7:
            return False
        if self.hands is self.floating:
            self.floating.view.panel.page.pause_wanted.emit()
        else:
            self.hands.view.commands["pause"].trigger()
        self.is_paused = not SettingsFile(settings_folder()).peek().learning
        return True

    def setting(self):
        name = self.chance.choice([*SETTINGS, *["switches"] * 4])
        values = SETTINGS[name]
        return self._change(**{name: self.chance.choice([values[0], *values])})

    def look(self):
        theme, size = self.chance.choice(("light", "dark")), self.chance.choice((15, 22))
        return self._change(theme=theme, font_size=size)

    def language(self):
        if self.hands is self.floating:
            self.floating.view.panel.page.language_wanted.emit()
            self.settle()
        else:
            self._load(self.chance.choice([BUILT_IN_MODEL, *built_in_models().values()]))

    def check_stored(self):
        self.settle()
        for hands in (self.editors[0], self.floating):
            self._ask_worker(hands.session.worker)
        self.most_words = max(self.most_words, len(read_sound_store(learned_store())[0]))
        # Drafts and the letter are meant to hold everything.
        held = all_that_is_in(learned_store()) + repr(SettingsFile(settings_folder()).peek())
        rows = list(filter(texts.unstored_in, held.splitlines()))
        assert not (how := texts.unstored_in(held)), f"what was entered {how[0]} is stored: {rows}"
        for hands in self.editors:
            hands.check_stored()

    def _measure_memory(self):
        """Each time alike: in English, on the usual keys, and with nothing learned."""
        self.go_to(self.editors[0])
        chosen, usual = self.window.preferences.current, Settings()
        self._change(**{name: getattr(usual, name) for name in _RESET})
        self._load(BUILT_IN_MODEL)
        self.go_to(self.floating)
        assert self.floating.session.language.code == "en", "it did not follow the language"
        self.check_stored()
        self._erase()
        for hands in (self.editors[0], self.floating):
            self._ask_worker(hands.session.worker, lambda assistant: assistant.prepare())
        self.settle()
        sizes = memory()
        self.go_to(self.editors[0])
        self._change(**{name: getattr(chosen, name) for name in _RESET})
        return sizes

    def _start(self, ending):
        file = SettingsFile(settings_folder())
        worker = start_worker(settings := file.read()[0])
        ending.callback(worker.join)
        ending.callback(worker.stop)
        return worker, Preferences(file, settings)

    def _ask_worker(self, worker, command=lambda _: None):
        return worker.submit(command).result(self.patience)

    def go_to(self, hands):
        """As the launcher does, though the floating keyboard is no process of its own here."""
        if hands is self.hands:
            return
        if self.hands is self.floating:
            self.floating.leave()
            self.window.floating._come_back(0)
        if hands is self.floating:
            self.window.floating._leave()
        self._arrive(hands)

    def _arrive(self, hands):
        self.hands = hands
        hands.enter()
        if hands is not self.floating:
            self.wait(hands.editor.hasFocus, "the view did not take the focus")
        # It may have to load the language that another view chose.
        self.settle()

    def _change(self, **changes):
        if self.hands is self.floating:
            return False
        self.hands.expect_same(lambda: self.window.preferences.change(**changes))
        return True

    def _load(self, model):
        if model != self.window.models.path:
            self.window.models.choose(model)
            self.wait(lambda: self.window.models.path == model, "no model was loaded")

    def _erase(self):
        def erase(assistant):
            assistant.profile.erase()
            assistant.profile.replace_snippet("", Snippet(*texts.SNIPPET))

        self._ask_worker(self.window.session.worker, erase)

    def _note_correction(self, word):
        self.corrections += 1
        earlier, document = self.editors[0].earlier[-2], self.window.editor.text_document
        before = document.text_between(0, word.selectionStart())
        after = document.text_between(word.selectionEnd(), document.characterCount())
        if not (earlier.startswith(before) and earlier.endswith(after)):
            self.faults.append(f"a correction changed more than its word, in {earlier}")

    def _close_window(self):
        # The offscreen clipboard outlives Python, and would crash on what Python put there.
        QApplication.clipboard().clear()
        self.window.editor.document().setModified(False)
        if talk := self.window.talk.view:
            talk.line.wipe()
        self.window.close()
        self.window.deleteLater()
        _process_events()

    def _close_floating(self):
        view = self.floating.view
        view.close()
        view.panel.deleteLater()
        view.deleteLater()


def _process_events():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
