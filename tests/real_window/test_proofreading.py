"""The walk through the flags, by a real pointer that only rests and by one real key."""

import pytest

from .test_access import choose

WRITTEN = "It is nesesary to go. I got a letter form my uncle. He is verry old."
CORRECTED = "It is necessary to go. I got a letter form my uncle. He is very old."


def by_dwell(desktop, window, name):
    state = window.once(lambda now: name in now["keys"] or name in now["labels"])
    places = state["keys"] | dict(zip(state["labels"], state["suggestions"], strict=True))
    desktop.run("xdotool", "mousemove", 0, 0, "sleep", 0.1, "mousemove", *places[name])
    desktop.run("xdotool", "mousemove_relative", 1, 1)


def by_switch(desktop, window, name):
    while True:
        marked = window.once(lambda now: name in now["marked"])["marked"]
        desktop.press("space")
        if len(marked) == 1:
            return
        window.once(lambda now, row=marked: now["marked"] != row)


@pytest.mark.parametrize(
    ("press", "settings"),
    [(by_dwell, {"dwell": True, "dwell_ms": 300}), (by_switch, {"switches": 1, "scan_ms": 500})],
)
def test_a_text_is_corrected(desktop, tmp_path, press, settings):
    (path := tmp_path / "letter.txt").write_text(WRITTEN)
    choose(suggestions=9, **settings)
    with desktop.observed(path) as window:
        for name, correction in (
            ("Spelling", "necessary"),
            ("necessary", "from"),
            ("Ignore once", "very"),
        ):
            press(desktop, window, name)
            window.once(lambda now, first=correction: now["labels"][0] == first)
        press(desktop, window, "very")
        window.showing(CORRECTED)
