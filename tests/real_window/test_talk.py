import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.floating.test_applications import floating, shows
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile

from .desktop import Observed, running, wait_until


@contextmanager
def talking(desktop, **settings):
    SettingsFile(settings_folder()).change(neural_offer_dismissed=True, **settings)
    command = [sys.executable, "-m", "tests.real_window.observed_talk", "--talk"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with running(
        command, env=desktop.environment, cwd=Path(__file__).parents[2], **pipes
    ) as program:
        window = Observed(program)
        window.once(lambda state: state["active"] and state["view"] == "talk")
        yield window, program


def switch_to(desktop, window, name):
    while True:
        marked = window.once(lambda now: name in now["marked"])["marked"]
        desktop.press("space")
        window.once(lambda now, row=marked: now["marked"] != row)
        if len(marked) == 1:
            return


def rest_on(desktop, window, name):
    place = window.once(lambda now: name in now["keys"])["keys"][name]
    desktop.run("xdotool", "mousemove", 0, 0, "sleep", 0.3, "mousemove", *place)
    desktop.run("xdotool", "mousemove_relative", 1, 1)


def test_by_keys_to_write_and_back_and_closing_ends_the_program(desktop):
    with talking(desktop, window_width=860) as (window, program):
        desktop.type("Hello there\nhalf")
        window.once(lambda now: (now["said"], now["text"]) == ("Hello there", "half"))
        for view in ("write", "talk"):
            desktop.press("ctrl+shift+t")
            window.once(lambda now, view=view: now["view"] == view and now["active"])
        desktop.type(" way\n")
        window.once(lambda now: now["said"] == "half way")
        desktop.press("ctrl+q")
        assert program.wait(30) == 0
    assert SettingsFile(settings_folder()).peek().window_width == 860


def test_to_the_floating_keyboard_and_back(desktop):
    with floating(desktop) as hands:
        hands.press("Keyboard menu")
        keys = hands.state()["keys"]
    with talking(desktop) as (window, _):
        desktop.type("Kept")
        desktop.click(window.showing("Kept")["keys"]["Float"])
        window.once(lambda now: not now["view"])
        wait_until(lambda: shows(desktop, "TextNext keyboard"))
        desktop.click(keys["Keyboard menu"])
        desktop.run("xdotool", "sleep", 0.5)
        desktop.click(keys["Talk"])
        window.once(lambda now: now["view"] == "talk" and now["active"])
        desktop.type(" it\n")
        window.once(lambda now: now["said"] == "Kept it")


def test_by_one_switch(desktop):
    with talking(desktop, switches=1, scan_ms=400) as (window, _):
        switch_to(desktop, window, "No.")
        window.once(lambda now: now["said"] == "No.")
        switch_to(desktop, window, "H")
        window.showing("H")
        switch_to(desktop, window, "Speak")
        window.once(lambda now: (now["said"], now["text"]) == ("H", ""))


def test_by_dwell(desktop):
    with talking(desktop, dwell=True, dwell_ms=300) as (window, _):
        for name in ("Phrases", "Needs", "I am thirsty."):
            rest_on(desktop, window, name)
            window.once(lambda now, name=name: name != "Phrases" or "Needs" in now["keys"])
            desktop.run("xdotool", "sleep", 0.6)
        window.once(lambda now: now["said"] == "I am thirsty.")
        rest_on(desktop, window, "Write")
        window.once(lambda now: now["view"] == "write")
        rest_on(desktop, window, "Talk")
        window.once(lambda now: now["view"] == "talk")
