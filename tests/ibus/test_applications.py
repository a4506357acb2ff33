import re
import time

import pytest
from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import open_dbus_connection

from textnext_desktop.desktop.ibus.component import BUS_NAME
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage.settings import SettingsFile

from ..real_window.desktop import wait_until
from .applications import APPLICATIONS
from .rig import private_ibus

# [word] accepts and <key> presses. Each ends in a way that settles the pre-edit text.
CASES = {
    "Thank [you], x": "Thank you, x",
    "Thank [you]...": "Thank you... ",
    "Thank [you]<Return>x": "Thank you\nx",
    "the wor[word]<BackSpace>s": "the words",
    "Joh[John]'s wel[well]-x an[and]/": "John's well-x and/",
    'She said "hel[hello]"x': 'She said "hello" x',
    "it is unbeleiv[unbelievable]": "it is unbelievable ",
    "it is unbeleiv[unbelievable]<ctrl+z>": "it is unbeleiv",
    "it is unbeleiv[unbelievable]<ctrl+z><ctrl+y>": "it is unbelievable ",
    "in lond[London]": "in London ",
    "Hi 👍🏽 tomo[tomorrow]": "Hi 👍🏽 tomorrow ",
    '"1","2" 3.14 10:30 a@b.org A1 mp3': '"1","2" 3.14 10:30 a@b.org A1 mp3',
    "cat sat<Home>Th[The]x": "The xcat sat",
}
WITH_SURROUNDING_TEXT = {
    "👍🏽 I re it<Left><Left><Left>c[received]x": "👍🏽 I received xit",
    "see you tomoow<Left><Left>r[tomorrow]": "see you tomorrow ",
}


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with private_ibus(tmp_path_factory.mktemp("ibus")) as rig:
        yield rig


@pytest.fixture(scope="module", params=APPLICATIONS)
def application(rig, request):
    with rig.application(request.param) as hands:
        if hands.name == "xterm":
            time.sleep(1)
            hands.type("off ")
            hands.holds("off ")
            assert rig.showing == []
        hands.prove()

        def answers():
            hands.type("a ")
            return rig.showing

        wait_until(answers)
        yield hands


@pytest.fixture
def hands(application):
    application.clear()
    application.prove()
    return application


def play(hands, script):
    for step in re.findall(r"\[.+?\]|<.+?>|[^[<]+", script):
        if step[0] == "[":
            hands.accept(step[1:-1])
        elif step[0] == "<":
            hands.press(step[1:-1])
        else:
            hands.type(step)
    hands.press("Escape")


@pytest.mark.parametrize(("script", "result"), (CASES | WITH_SURROUNDING_TEXT).items())
def test_accepting(hands, script, result):
    if (
        (script in WITH_SURROUNDING_TEXT and hands.name in ("xterm", "chromium"))
        or (hands.name == "xterm" and re.search("<(Home|ctrl)", script))
        or (hands.name == "gtk" and "<Return>" in script)
    ):
        pytest.skip("this kind of field has no such thing")
    play(hands, script)
    hands.holds(result)


@pytest.mark.parametrize("clicks", [1, 2])
def test_a_click_or_a_double_click_on_the_panel_accepts_once(hands, clicks):
    hands.type("see you tomor")
    hands.offers("tomorrow")
    run = hands.rig.desktop.run
    panel = run("xdotool", "search", "--onlyvisible", "--class", "ibus-ui").split()[-1]
    # Where the field cannot show pre-edit text, the panel has a row for it on top.
    height = int(run("xdotool", "getwindowgeometry", panel).rpartition("x")[2])
    place = ("mousemove", "--window", panel, 50, height - 17)
    run("xdotool", *place, "click", "--repeat", clicks, "--delay", 60, 1)
    wait_until(lambda: "tomorrow" not in hands.rig.showing)
    hands.press("Escape")
    hands.holds("see you tomorrow ")


def test_a_french_layout_with_dead_keys_and_altgr(hands):
    hands.rig.desktop.use_layout("fr")
    try:
        # X key codes: a, é, dead ^, e, AltGr with à, space.
        hands.press("24", "11", "34", "26", "ISO_Level3_Shift+19", "space")
        play(hands, "see you tomor[tomorrow]")
    finally:
        hands.rig.desktop.use_layout("us")
    hands.holds("aéê@ see you tomorrow ")


def test_fifteen_keys_a_second_arrive_in_order(hands):
    text = "The quick, brown fox (aged 7) didn't jump over Zoe's dog."
    hands.type(text, delay=66)
    hands.press("BackSpace", "BackSpace", "Escape")
    hands.holds(text[:-2])


@pytest.mark.parametrize("way", ["Tab", "click"])
def test_a_half_typed_word_stays_once_when_the_focus_moves(hands, way):
    if hands.name == "xterm" or (hands.name, way) == ("qt", "Tab"):
        pytest.skip("there is no other field to go to")
    hands.type("see you tomor")
    hands.offers("tomorrow")
    hands.press("Tab") if way == "Tab" else hands.click_field(1)
    hands.prove()
    play(hands, "Th[The]end")
    hands.holds("see you tomor", "The end")


def test_a_half_typed_word_stays_once_when_the_caret_moves(hands):
    if hands.name == "xterm":
        pytest.skip("its caret cannot be moved")
    hands.type("see you tomor")
    hands.offers("tomorrow")
    hands.click_start()
    play(hands, "X")
    hands.holds("Xsee you tomor")


def test_password_fields_show_and_keep_nothing(hands):
    if hands.name == "xterm":
        pytest.skip("it has no fields")
    SettingsFile(hands.rig.home).change(learning_elsewhere=True)
    secret = "correct zebra battery staple "
    for field in range(2, len(hands.read())):
        hands.click_field(field)
        hands.rig.tables.clear()
        hands.type(secret)
        hands.press("Return")
        assert (hands.read()[field], any(hands.rig.tables)) == (secret, False)
    hands.click_field(1)
    hands.prove()
    hands.type(f"this {hands.name}word may be learned.")
    hands.press("Return")
    wait_until(lambda: f"{hands.name}word" in learned(hands))
    SettingsFile(hands.rig.home).change(learning_elsewhere=False)
    assert "zebra" not in learned(hands)


def learned(hands):
    profile = Profile(hands.rig.home / "learned.sqlite3")
    profile.refresh()
    profile.close()
    return profile.words


def test_by_default_nothing_is_stored(hands):
    hands.type("we met Okonkwo there today.")
    hands.press("Return")
    hands.prove()
    play(hands, " see you tomor[tomorrow]")
    assert "okonkwo" not in learned(hands)


def test_shift_f1_turns_it_off_and_dead_keys_still_work(hands):
    hands.press("shift+F1")
    hands.rig.tables.clear()
    hands.type("tomor")
    hands.press("dead_circumflex", "e")
    hands.holds("tomorê")
    assert not any(hands.rig.tables)
    hands.press("shift+F1")


def test_when_the_engine_is_killed_mid_word_typing_goes_on(hands):
    hands.type("see you tomor")
    hands.offers("tomorrow")
    hands.rig.kill_engine()
    try:
        hands.holds("see you tomor")
        hands.type("row")
        hands.holds("see you tomorrow")
    finally:
        hands.rig.switch_to_textnext()


def test_a_key_that_the_engine_fails_on_goes_to_the_application(rig):
    lost_engine = DBusAddress("/no/such/engine", BUS_NAME, "org.freedesktop.IBus.Engine")
    key = new_method_call(lost_engine, "ProcessKeyEvent", "uuu", (ord("a"), 30, 0))
    with open_dbus_connection(rig.address) as bus:
        assert bus.send_and_get_reply(key, timeout=30).body == (False,)


def test_nine_words_are_offered_once_the_settings_ask(hands):
    if hands.name == "xterm":
        pytest.skip("it has no second field to move the focus to")
    SettingsFile(hands.rig.home).change(suggestions=9)
    try:
        hands.click_field(2)
        hands.click_field(0)
        hands.prove()
        hands.type("we th")
        hands.offers("think")
        ninth = hands.rig.showing[8]
        hands.press("ctrl+9", "Escape")
        hands.holds(f"we {ninth} ")
    finally:
        SettingsFile(hands.rig.home).change(suggestions=3)
