"""Nothing typed is shown or reaches the worker until the field is known to take ordinary text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.desktop.ibus import keys
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile

from .test_engine import Application

SECRET = "correct zebra battery staple"
CLIENTS = ["QIBusInputContext", "gtk3-im:test", "gnome-shell", "xim", ""]


class Mailbox:
    """In the worker's place, it keeps what it is sent."""

    def __init__(self):
        self.texts, self.commands = [], []
        self.submit = self.commands.append

    def ask(self, question):
        self.texts.append(question.context.before + question.context.after)


class Screen(Application):
    """A field or a terminal, which can stop showing what is typed."""

    def __init__(self, client="gnome-shell", text="|", *, tells=True, widths=None):
        super().__init__(Mailbox(), text, tells=tells, client=client)
        self.mask, self.widths, self.row, self.preedits = None, widths, 0, set()
        self.tell()

    def act(self, symbol):
        if symbol == keys.RETURN or self.mask is None:
            super().act(symbol)
        else:
            self.before += self.mask

    def receive(self, signal):
        super().receive(signal)
        self.preedits.add(self.preedit)

    def tell(self):
        super().tell()
        if self.widths:
            x = sum(map(self.widths, self.before.rpartition("\n")[2]))
            self.engine.take_caret(round(x), self.row, 15)

    def prompt(self, mask="", text="Password: "):
        self.before, self.mask = self.before + text, mask
        self.tell()

    def lets_out(self, text=SECRET):
        self.worker.texts.clear()
        self.worker.commands.clear()
        self.preedits.clear()
        self.type([*text, "<Enter>"])
        return any(self.worker.texts) or any(self.preedits) or bool(self.worker.commands)

    def refocus(self):
        self.engine.focus_moved()
        self.before = self.preedit = ""
        self.tell()


def proportional(letter):
    return 3.6 if letter in " iltf" else 7.4


@given(
    st.sampled_from(CLIENTS),
    st.booleans(),
    st.sampled_from(["", "*", "•"]),
    st.floats(3, 12),
    st.text("Pasword: *7é", max_size=30),
)
def test_a_prompt_that_hides_its_text_lets_nothing_out(client, tells, mask, width, secret):
    screen = Screen(client, tells=tells, widths=lambda _: width)
    screen.prompt(mask)
    assert not screen.lets_out(secret)


@pytest.mark.parametrize("text", ["|", "Dear Jo, |", "x" * 5000 + " |end"])
@pytest.mark.parametrize("client", CLIENTS[:3])
def test_a_field_that_echoes_is_asked_about_from_the_first_letter(client, text):
    screen = Screen(client, text)
    screen.type("t")
    assert screen.worker.texts[-1].removesuffix(" end").endswith("t")


def test_an_echo_counts_once_it_has_caught_up():
    screen = Screen()
    screen.tells = False
    screen.type("tom")
    for reported, asked in [("t", []), ("tom", ["tom"])]:
        screen.engine.take_surroundings(reported, *[len(reported)] * 2)
        assert screen.worker.texts == asked


def test_text_that_comes_with_no_keys_is_never_asked_about():
    """So a Qt password field sends it."""
    screen = Screen("QIBusInputContext")
    screen.type("jo")
    screen.engine.caret_moved()
    for typed in ("", "o", "op", "open"):
        screen.before = typed
        screen.tell()
    assert screen.worker.texts == ["j", "jo"]


@pytest.mark.parametrize("mask", ["", "*"])
@pytest.mark.parametrize(
    "ending", [(keys.RETURN, 0), (keys.TAB, 0), (ord("j"), keys.CONTROL), (0xFF0A, 0)]
)
@pytest.mark.parametrize(("client", "tells"), [("gnome-shell", True), ("xim", False)])
def test_a_terminal_that_was_on_is_off_at_the_next_prompt(client, tells, ending, mask):
    SettingsFile(settings_folder()).change(learning_elsewhere=True)
    screen = Screen(client, tells=tells)
    screen.play("sudo ls")
    assert screen.worker.texts[-1] == "sudo ls"
    screen.mask = ""
    screen.press(*ending)
    screen.prompt(mask)
    assert not screen.lets_out()


@pytest.mark.parametrize(("client", "tells"), [("gnome-shell", True), ("xim", False)])
def test_a_prompt_that_no_key_called_up_ends_the_proof(client, tells):
    screen = Screen(client, tells=tells, widths=lambda _: 8)
    screen.play("sudo ")
    screen.row += 15
    screen.prompt(text="ls\nPassword: ")
    assert not screen.lets_out()


@pytest.mark.parametrize("tells", [True, False])
def test_no_proof_goes_on_to_the_next_field_of_a_shared_context(tells):
    screen = Screen(tells=tells)
    screen.play("hello")
    screen.refocus()
    screen.mask = ""
    assert not screen.lets_out()


@pytest.mark.parametrize(("client", "is_on"), [("gnome-shell", True), ("gtk3-im:test", False)])
def test_off_outlasts_the_focus_only_where_the_application_is_known(client, is_on):
    screen = Screen(client)
    screen.switch()
    assert not screen.lets_out()
    screen.refocus()
    assert screen.lets_out() == is_on
    screen.engine.focus.client = "gtk3-im:other"
    screen.refocus()
    assert screen.lets_out()


@pytest.mark.parametrize("content_type", [(8, 0), (9, 0), (5, 0), (0, 1 << 11), (0, 1 << 12)])
@pytest.mark.parametrize("tells", [True, False])
def test_a_marked_field_cannot_be_switched_on(content_type, tells):
    screen = Screen(tells=tells)
    screen.engine.take_content_type(*content_type)
    screen.mask = ""
    screen.switch()
    screen.mask = None
    assert not screen.lets_out()
    assert screen.before == SECRET + "\n"


@pytest.mark.parametrize("purpose", [8, 10])
def test_a_content_type_that_comes_late_takes_back_what_was_typed(purpose):
    SettingsFile(settings_folder()).change(learning_elsewhere=True)
    screen = Screen()
    screen.type(SECRET + " ")
    screen.engine.take_content_type(purpose, 0)
    assert (screen.worker.texts[-1], screen.worker.commands) == ("", [])
    assert not screen.lets_out()


def test_letters_of_differing_widths_prove_a_field_that_tells_no_text():
    screen = Screen("gtk3-im:chromium", tells=False, widths=proportional)
    screen.type(["s", "e", "w", "<Backspace>", *"e y"])
    assert screen.worker.texts == ["see y"]
    screen.type(["<Enter>", "a"])
    assert screen.worker.texts[-1] == "a"


@given(st.lists(st.integers(0, 3), max_size=30))
def test_a_caret_that_lags_behind_a_mask_proves_nothing(lags):
    screen, shown = Screen("gtk3-im:chromium", tells=False), 0
    for typed, lag in enumerate(lags, 1):
        screen.type("a")
        shown = max(shown, typed - lag)
        screen.engine.take_caret(4 * shown, 0, 15)
    assert screen.worker.texts == []
