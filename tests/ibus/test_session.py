"""The input method's logic, with a field that carries out its signals as an application does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jeepney import HeaderFields

from textnext_desktop.engine.assistant import Assistant
from textnext_desktop.engine.suggester import Suggester
from textnext_desktop.engine.worker import Worker
from textnext_desktop.ibus import keys
from textnext_desktop.ibus.keys import Key
from textnext_desktop.ibus.offering import Offering
from textnext_desktop.ibus.session import Session
from textnext_desktop.ibus.wire import RELEASED, Output, text_of
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.text.language import load_language

from ..editing.scenarios import scenarios
from ..editing.test_rules import play

NAMED = {"<Enter>": keys.RETURN, "<Backspace>": keys.BACKSPACE, "<Left>": 0xFF51, "<Right>": 0xFF53}


class Application:
    def __init__(self, worker, text="|", *, tells=True, client="gtk3-im:test"):
        self.before, self.after = text.split("|")
        self.preedit, self.tells = "", tells
        self.offering = Offering(worker, SettingsFile(settings_folder()), Settings())
        self.offering.output = Output("/engine", self.receive)
        self.session = Session(self.offering.output, self.offering)
        self.session.focus.client = client

    @property
    def text(self):
        return f"{self.before}{self.preedit}|{self.after}"

    def receive(self, signal):
        match signal.header.fields[HeaderFields.member], signal.body:
            case "CommitText", (text,):
                self.before += text_of(text)
            case "UpdatePreeditText", (text, *_):
                self.preedit = text_of(text)
            case "DeleteSurroundingText", (offset, count):
                assert self.tells
                self.before = self.before[: len(self.before) + offset]
                self.after = self.after[count + offset :]
            case "ForwardKeyEvent", (symbol, _, 0):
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
            self.session.take_surroundings(self.before + self.after, *[len(self.before)] * 2)

    def play(self, steps):
        for step in steps:
            self.tell()
            if step[1:] and step[0] == "[":
                self.offering.showing, symbol = [step[1:-1]], keys.F1
            else:
                symbol = NAMED.get(step) or ord(step) | (step > "~") << 24
            if not self.session.key(Key(symbol, 0, 0)):
                self.act(symbol)
            self.session.key(Key(symbol, 0, RELEASED))
        return self.text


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
            Profile(learned_store()), Settings(), lambda _, p: Suggester(english_tables, p)
        )

    worker = Worker(assistant, "")
    yield worker
    worker.stop()
    worker.join()


@pytest.mark.parametrize(("language", "start", "steps", "result"), list(scenarios(["<Undo>"])))
def test_scenario(idle_worker, language, start, steps, result):
    application = Application(idle_worker, start)
    application.offering.language = load_language(language)
    assert application.play(steps) == result


STEPS = st.lists(st.sampled_from([*"ab .,\"'(-é", "<Enter>", "[able]", "[Big]"]), max_size=25)


@given(STEPS, st.booleans())
def test_any_field_gets_what_the_rules_say(idle_worker, steps, tells):
    assert Application(idle_worker, tells=tells).play(steps) == play("en", "|", steps)


def test_a_word_that_cannot_be_deleted_is_not_doubled(idle_worker):
    application = Application(idle_worker, tells=False)
    assert application.play([*"teh ", "<Backspace>", "[the]"]) == "teh|"
    assert application.play(["[tehran]"]) == "tehran |"


def test_a_held_hotkey_accepts_once(idle_worker):
    application = Application(idle_worker)
    application.offering.showing = ["the"]
    assert all(application.session.key(Key(keys.F1, 0, 0)) for _ in range(3))
    assert application.text == "the |"


@pytest.mark.parametrize(("purpose", "hints"), [(8, 0), (9, 0), (0, 1 << 11), (10, 0)])
def test_private_fields_and_terminals_get_their_keys_untouched(idle_worker, purpose, hints):
    application = Application(idle_worker, tells=False)
    application.session.take_content_type(purpose, hints)
    application.play("secret")
    assert (application.before, application.preedit) == ("secret", "")
    application.session.key(Key(keys.F1, 0, keys.SHIFT))
    assert application.session.focus.is_on == (purpose == 10)


def test_the_switch_holds_for_one_application(idle_worker):
    session = Application(idle_worker).session
    session.key(Key(keys.F1, 0, keys.SHIFT))
    was_on = session.focus.is_on
    session.focus.client = "gtk3-im:other"
    assert (was_on, session.focus.is_on) == (False, True)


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
    application = Application(worker, client=client)
    if client == "xim":
        application.session.focus.switch()
    application.play([*"we met him there", "<Enter>"])
    assert learned(worker) == set()


def test_the_windows_snippets_work_and_the_context_goes_with_the_focus(worker):
    def offered(text):
        application.play(text)
        application.offering.receive(worker.wait_for(application.offering._serial, 60))
        return application.offering.showing

    window = Profile(learned_store())
    window.replace_snippet("", Snippet("sig", "Regards,\nJo"))
    window.close()
    application = Application(worker, tells=False)
    learned(worker)
    assert offered("Ask Okonkwo. Oko")[0] == "Okonkwo"
    application.session.focus_moved()
    application.before = application.preedit = ""
    assert "Okonkwo" not in offered("Oko")
    offered(" sig")
    application.session.accept(0)
    assert application.text == "Oko Regards,\nJo |"
