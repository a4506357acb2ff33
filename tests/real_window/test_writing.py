import subprocess
import sys

import pytest

from .desktop import wait_until
from .writing import by_hotkeys, by_mouse

MESSAGE = "Thanks for the notes, Jo. I'm free at 10:30 (or later)!"


@pytest.mark.parametrize("layout", ["us", "fr"])
def test_by_keys_and_hotkeys(desktop, tmp_path, layout):
    desktop.use_layout(layout)
    letter = tmp_path / "letter.txt"
    with desktop.observed(letter) as window:
        assert by_hotkeys(desktop, window, MESSAGE) >= 6
        desktop.press("Return")
        desktop.type('"1","2" 3.14 a@b.org tomor')
        window.once(lambda state: state["text"].endswith("tomor"))
        desktop.press("Tab", "ctrl+s")
        wait_until(letter.exists)
    assert letter.read_text() == f'{MESSAGE}\n"1","2" 3.14 a@b.org tomorrow '


def test_by_mouse_alone(desktop, tmp_path):
    letter = tmp_path / "letter.txt"
    with desktop.observed(letter) as window:
        assert by_mouse(desktop, window, MESSAGE) >= 6
        desktop.click(window.state()["keys"]["Save"])
        wait_until(letter.exists)
    assert letter.read_text().rstrip() == MESSAGE


def test_french_keys_by_their_place_with_a_dead_key(desktop):
    desktop.use_layout("fr")
    with desktop.observed() as window:
        # X key codes: the US q, 2 and [ keys are a, é and a dead ^ here.
        desktop.press("24", "11", "34", "26", "shift+11", "space")
        window.showing("aéê2 ")
        desktop.type("caf")
        desktop.press("11")
        place = window.showing("aéê2 café")["labels"].index("cafés")
        desktop.press(f"F{place + 1}")
        assert window.showing("aéê2 cafés ")


def test_with_caps_lock_words_are_offered_in_capitals(desktop):
    with desktop.observed() as window:
        desktop.press("Caps_Lock", "t")
        assert all(map(str.isupper, window.showing("T")["labels"]))
        desktop.press("Caps_Lock", "alt+x", "h")
        assert "The" in window.showing("Th")["labels"]


def test_undo_and_escape(desktop):
    with desktop.observed() as window:
        desktop.type("See you tomor")
        window.showing("See you tomor")
        desktop.press("Tab")
        window.showing("See you tomorrow ")
        desktop.press("ctrl+z", "Escape", "Tab")
        assert window.showing("See you tomor\t")


def test_with_no_screen_it_says_so(desktop):
    environment = {k: v for k, v in desktop.environment.items() if k != "DISPLAY"}
    command = [sys.executable, "-m", "textnext_desktop"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert "no screen answers" in result.stderr


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("de", "Viele Grüße aus der Straße!"),
        ("fr", "Je pense que l'homme a raison\u00a0?"),
        ("ru", "Привет, я живу в Москве, ёж."),
    ],
)
def test_other_languages_by_mouse(desktop, foreign_models, language, message):
    with desktop.observed("--model", foreign_models[language]) as window:
        assert by_mouse(desktop, window, message) >= 4
