"""The input method's logic, with a field that carries out its signals as an application does."""

from queue import SimpleQueue

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from jeepney import HeaderFields

from textnext_desktop.desktop.ibus import keys
from textnext_desktop.desktop.ibus.engine import Engine
from textnext_desktop.desktop.ibus.keys import Key
from textnext_desktop.desktop.ibus.wire import RELEASED, Output, text_of
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.offer import Offer
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import erasure_stamp, learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language

from ..session.scenarios import scenarios
from ..session.test_rules import play

NAMED = {"<Enter>": keys.RETURN, "<Backspace>": keys.BACKSPACE, "<Left>": 0xFF51, "<Right>": 0xFF53}


class Application:
    def __init__(self, worker, text="|", *, tells=True, client="gtk3-im:test"):
        self.before, self.after = text.split("|")
        self.preedit, self.tells, self.client = "", tells, client
        self.preedit_caret = 0
        policy = LearningPolicy(SettingsFile(settings_folder()), is_elsewhere=True)
        self.session = Session(worker, Settings(), policy)
        self.engine = Engine(Output("/engine", self.receive), self.session)
        self.engine.focus.client = client
        self.engine.focus.capabilities = 41 if tells else 9
        self.worker = worker

    @property
    def text(self):
        left, right = self.preedit[: self.preedit_caret], self.preedit[self.preedit_caret :]
        return f"{self.before}{left}|{right}{self.after}"

    def receive(self, signal):
        match signal.header.fields[HeaderFields.member], signal.body:
            case "CommitText", (text,):
                self.before += text_of(text)
            case "UpdatePreeditText", (text, caret, *_):
                self.preedit, self.preedit_caret = text_of(text), caret
            case "DeleteSurroundingText", (offset, count):
                assert self.tells
                self.before = self.before[: len(self.before) + offset]
                self.after = self.after[count + offset :]
            case "ForwardKeyEvent", (symbol, _, 0) if "gtk4" not in self.client:
                self.act(symbol)

    def act(self, symbol):
        if symbol in (0xFF51, 0xFF53):
            caret, text = max(len(self.before) + symbol - 0xFF52, 0), self.before + self.after
            self.before, self.after = text[:caret], text[caret:]
        elif symbol == keys.BACKSPACE:
            self.before = self.before[:-1]
        else:
            self.before += "\n" if symbol == keys.RETURN else chr(symbol & 0xFFFFFF)

    def tell(self):
        if self.tells:
            self.engine.take_surroundings(self.before + self.after, *[len(self.before)] * 2)

    def press(self, symbol, state=0):
        if not self.engine.key(Key(symbol, 0, state)):
            self.act(symbol)
        self.engine.key(Key(symbol, 0, state | RELEASED))
        self.tell()

    def switch(self):
        self.press(keys.F1, keys.SHIFT)

    def type(self, steps):
        for step in steps:
            self.press(NAMED.get(step) or ord(step) | (step > "~") << 24)

    def play(self, steps):
        """A field with no text to tell is switched on for each line."""
        self.tell()
        for step in steps:
            if not (self.tells or self.engine.focus.proof):
                self.switch()
            if step[1:] and step[0] == "[":
                if not self.engine.focus.proof:
                    self.type(["q", "<Backspace>"])
                self.session.offer = Offer((step[1:-1],))
                self.press(keys.F1)
            else:
                self.type([step])
        return self.text

    def offered(self):
        reports = SimpleQueue()
        self.worker.report_to(reports.put)
        self.session.ask_again()
        while not self.session.is_up_to_date:
            self.session.receive(reports.get(timeout=60))
        return self.session.offer.ranked


@pytest.fixture(scope="module")
def idle_worker(tmp_path_factory):
    """Its model is missing, which must hold up no key."""
    worker = Worker(lambda: Assistant(Profile(), Settings()), tmp_path_factory.mktemp("none") / "m")
    yield worker
    worker.stop()


@pytest.fixture
def worker(english_tables):
    def assistant():
        return Assistant(
            Profile(learned_store()), Settings(), lambda _, p: Predictor(english_tables, p)
        )

    worker = Worker(assistant, "")
    yield worker
    worker.stop()
    worker.join()


@pytest.mark.parametrize(("language", "start", "steps", "result"), list(scenarios(["<Undo>"])))
@pytest.mark.parametrize("client", ["gtk3-im:test", "gtk4-im:test"])
def test_scenario(idle_worker, language, start, steps, result, client):
    application = Application(idle_worker, start, client=client)
    application.session.language = load_language(language)
    assert application.play(steps) == result


STEPS = st.lists(st.sampled_from([*"ab .,\"'(-é", "<Enter>", "[able]", "[Big]"]), max_size=25)


@given(STEPS, st.booleans())
def test_any_field_gets_what_the_rules_say(idle_worker, steps, tells):
    assert Application(idle_worker, tells=tells).play(steps) == play("en", "|", steps)


EDITS = [*"a -/,", "<Left>", "<Right>", "<Backspace>", "[able]"]


@given(st.lists(st.sampled_from(EDITS), max_size=12))
@example(["[able]", "-", "<Left>", "<Backspace>", "<Right>", "a", "<Right>", "<Right>", "a"])
def test_gtk_4_needs_no_forwarded_key(idle_worker, steps):
    three, four = (
        Application(idle_worker, "so it is |here", client=f"gtk{version}-im:test").play(steps)
        for version in (3, 4)
    )
    assert four == three


def test_a_word_that_cannot_be_deleted_is_not_doubled(idle_worker):
    application = Application(idle_worker, tells=False)
    assert application.play([*"teh ", "<Backspace>", "[the]"]) == "teh|"
    assert application.play(["[tehran]"]) == "tehran |"


def test_a_held_hotkey_accepts_once(idle_worker):
    application = Application(idle_worker)
    application.play("t")
    application.session.offer = Offer(("the",))
    assert all(application.engine.key(Key(keys.F1, 0, 0)) for _ in range(3))
    assert application.text == "the |"


@pytest.mark.parametrize(
    ("later", "is_answered", "words"),
    [([0.1], True, 1), ([0.1, 0.1, 0.45], True, 1), ([2], False, 1), ([0.7], True, 2)],
)
def test_a_double_click_on_the_panel_accepts_once(worker, later, is_answered, words):
    application = Application(worker)
    application.play("see you tomor")
    application.offered()
    for moment in [0, *later]:
        application.engine.click(0, moment)
        application.tell()
        if is_answered:
            application.offered()
    assert len(application.before.split()) == 2 + words


def test_a_word_that_the_field_cannot_take_is_not_offered(worker):
    application = Application(worker, tells=False)
    application.play("in lond")
    assert "London" in application.offered()
    application.play([" ", "<Backspace>"])
    assert "London" not in application.offered()


def learned(worker):
    return set(worker.submit(lambda assistant: set(assistant.profile.words)).result(60))


@pytest.mark.parametrize(
    ("start", "typed", "words"),
    [
        ("Pasted words and a ha|", "lf we met him there", {"we", "met", "him", "there"}),
        ("|", "hunter", set()),
        ("password: |", "we met him there", set()),
    ],
)
def test_only_what_was_typed_is_learned(worker, start, typed, words):
    SettingsFile(settings_folder()).change(learning_elsewhere=True)
    Application(worker, start).play([*typed, "<Enter>"])
    assert learned(worker) == words


@pytest.mark.parametrize(("client", "learning"), [("xim", True), ("gtk3-im:test", False)])
def test_terminals_never_learn_and_the_windows_pause_holds(worker, client, learning):
    SettingsFile(settings_folder()).change(learning_elsewhere=True, learning=learning)
    Application(worker, client=client, tells=client != "xim").play([*"we met him there", "<Enter>"])
    assert learned(worker) == set()


def test_what_was_typed_before_an_erasure_is_not_learned_after_it(worker):
    SettingsFile(settings_folder()).change(learning_elsewhere=True)
    application = Application(worker)
    application.play("these four words go ")
    erasure_stamp().touch()
    application.type([*" we met him there", "<Enter>"])
    assert learned(worker) == {"we", "met", "him", "there"}


@pytest.mark.parametrize("setting", ["learning", "learning_elsewhere"])
def test_what_was_typed_in_a_pause_is_not_learned_after_it(worker, setting):
    settings, application = SettingsFile(settings_folder()), Application(worker)
    settings.change(**{"learning_elsewhere": True, setting: False})
    application.play("all this is private Zorb")
    settings.change(**{setting: True})
    application.play([*"latt we met him there", "<Enter>"])
    assert learned(worker) == {"we", "met", "him", "there"}


def test_the_windows_snippets_work_and_the_context_goes_with_the_focus(worker):
    def offered(text):
        application.play(text)
        return application.offered()

    window = Profile(learned_store())
    window.replace_snippet("", Snippet("sig", "Regards,\nJo"))
    window.close()
    application = Application(worker, tells=False)
    learned(worker)
    assert offered("Ask Okonkwo. Oko")[0] == "Okonkwo"
    application.engine.focus_moved()
    application.before = application.preedit = ""
    assert "Okonkwo" not in offered("Oko")
    offered(" sig")
    application.engine.accept(0)
    assert application.text == "Oko Regards,\nJo |"


@pytest.mark.parametrize("state", [keys.CONTROL, keys.CONTROL | keys.SHIFT])
def test_later_words_have_ctrl_and_their_digit(worker, state):
    application = Application(worker)
    application.play(list("We th"))
    assert len(application.offered()) == 3
    assert not application.engine.key(Key(ord("4"), 0, state))
    application.session.follow(Settings(suggestions=9))
    application.play(["<Backspace>", "h"])
    offered = application.offered()
    assert not application.engine.key(Key(keys.F1 + 3, 0, 0))
    application.play(["<Backspace>", "h"])
    assert application.offered() == offered
    application.press(ord("9"), state)
    assert application.text == f"We {offered[8]} |"
