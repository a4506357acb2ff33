import time

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.welcome.listener import BOUNCE_SECONDS

from .desktop import wait_until


def stored():
    return SettingsFile(settings_folder()).peek()


def test_dwell_turns_itself_on_and_off(desktop):
    def rest_on(title):
        place = window.once(lambda state: title in state["keys"])["keys"][title]
        desktop.run("xdotool", "mousemove", 0, 0, "sleep", 0.1, "mousemove", *place)
        desktop.run("xdotool", "mousemove_relative", 1, 1)

    with desktop.observed() as window:
        rest_on("Dwell")
        rest_on("Yes")
        wait_until(lambda: stored().dwell)
        rest_on("Go back")
        wait_until(lambda: not stored().dwell)


def test_a_right_button_turns_scanning_on_past_the_menu_that_it_opens(desktop):
    def press():
        time.sleep(BOUNCE_SECONDS + 0.1)
        desktop.run("xdotool", "click", 3)

    with desktop.observed() as window:
        x, y = window.state()["suggestions"][1]
        desktop.run("xdotool", "mousemove", x, y - 120)
        press()
        press()
        for title in ("One switch", "Yes"):
            window.once(lambda state, title=title: state["framed"] == title)
            press()
        wait_until(lambda: (stored().switches, stored().mouse_switches) == (1, "right"))
        assert window.once(lambda state: "Go back" in state["marked"])["text"] == ""


def test_space_and_enter_turn_two_switches_on(desktop):
    with desktop.observed() as window:
        for key in ["Return", "space", "space", "space", "space", "Return", "space", "Return"]:
            time.sleep(BOUNCE_SECONDS + 0.1)
            desktop.press(key)
            window.state()
        wait_until(lambda: stored().switches == 2)
        window.showing("")
