"""The pause holds in every window, whoever set it."""

import errno

import pytest

from textnext_desktop.storage import settings
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile


def elsewhere(**changes):
    SettingsFile(settings_folder()).change(**changes)


@pytest.mark.parametrize("notices", [True, False])
@pytest.mark.parametrize("ending", ["Return", "Ctrl+Shift+C"])
def test_text_typed_in_a_pause_is_not_learned_after_it(writer, notices, ending):
    """With no turn of the event loop, no news reaches the window."""
    writer.type("begun ")
    elsewhere(learning=False)
    writer.type("Zorblatt ", settle=notices)
    elsewhere(learning=True)
    writer.type("open ", settle=notices)
    writer.press(ending)
    assert writer.learned() == {"open": 1}


@pytest.mark.parametrize("keys", [["S"], [","], ["Ctrl+Z", "Ctrl+Y"], ["Backspace", "T"]])
def test_touching_a_word_after_the_pause_does_not_learn_it(writer, keys):
    writer.click("Learning: on")
    writer.type("Zorblatt")
    writer.click("Learning: paused")
    writer.press(*keys, "Return")
    assert writer.learned() == {}


def test_a_window_shows_what_another_chose(writer, qtbot):
    for learning, title in [(False, "Learning: paused"), (True, "Learning: on")]:
        elsewhere(learning=learning)
        qtbot.waitUntil(lambda title=title: writer.window.status.learning.text() == title)


def test_damage_under_an_open_window_ends_no_pause(writer, open_window):
    writer.click("Learning: on")
    (settings_folder() / "settings.json").write_text("{")
    writer.type("Zorblatt")
    writer.press("Return")
    assert (writer.learned(), "Learning is paused" in writer.notice) == ({}, True)
    assert open_window().button("Learning: paused")


def test_a_pause_that_cannot_be_saved_holds_and_is_saved_later(writer, monkeypatch):
    def full_disk(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(settings, "replacing", full_disk)
        writer.click("Learning: on")
        writer.type("Zorblatt")
        writer.press("Return")
    assert (writer.learned(), "in this window only" in writer.notice) == ({}, True)
    writer.click("Keyboard")
    assert not SettingsFile(settings_folder()).peek().learning
