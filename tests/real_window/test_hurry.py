"""Input that arrives faster than the window can answer."""

from .desktop import wait_until


def test_a_burst_of_keys_with_tabs_and_a_save_keeps_its_order(desktop, tmp_path):
    letter = tmp_path / "letter.txt"
    with desktop.observed(letter):
        keys = [*"tomor", "Tab", *"in", "space", *"lond", "Tab", "ctrl+z", "Tab", "x", "ctrl+s"]
        desktop.run("xdotool", "key", "--delay", 0, *keys)
        wait_until(letter.exists)
    assert letter.read_text().lower() == "tomorrow in london x"


def test_a_double_click_accepts_once(desktop):
    with desktop.observed() as window:
        desktop.type("See you tomor")
        state = window.showing("See you tomor")
        x, y = state["suggestions"][state["labels"].index("tomorrow")]
        slipping = ("mousemove", x, y, "click", "--delay", 1, 1, "mousemove", x + 15, y)
        desktop.run("xdotool", *slipping, "click", "--delay", 1, 1)
        desktop.type("x")
        assert window.once(lambda state: "x" in state["text"])["text"] == "See you tomorrow x"
