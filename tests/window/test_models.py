import json

import pytest

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile


def stored():
    return SettingsFile(settings_folder()).read()[0]


def test_a_chosen_model_brings_its_words_keyboard_and_spacing(open_window, foreign_models, qtbot):
    writer = open_window()
    writer.will_answer(foreign_models["fr"])
    writer.choose("Language", "A model of my own…")
    qtbot.waitUntil(
        lambda: writer.window.keyboard_panel.keyboard.layout_name == "azerty", timeout=20_000
    )
    assert stored().model == str(foreign_models["fr"])
    writer.click_keys("Shift", "L", "'", "é")
    writer.settle()
    writer.click("L'été")
    writer.click_keys("?")
    assert writer.text == "L'été\u00a0? "

    writer.choose("Language", "English")
    qtbot.waitUntil(
        lambda: writer.window.keyboard_panel.keyboard.layout_name == "qwerty", timeout=20_000
    )
    assert stored().model == ""


def test_a_bad_choice_is_explained_and_the_model_in_use_stays(
    open_window, small_model, tmp_path, qtbot
):
    writer = open_window(model=small_model)
    qtbot.waitUntil(lambda: all(writer.labels))
    (tmp_path / "letter.txt").write_text("Dear Anna, this is no model.")
    writer.will_answer(tmp_path / "letter.txt")
    writer.choose("Language", "A model of my own…")
    qtbot.waitUntil(writer.window.notice.isVisible)
    writer.type("Dear ")
    assert "is not a TextNext model" in writer.window.notice.label.text()
    assert (writer.labels[0], stored()) == ("Anna", Settings())


def test_a_hidden_keyboard_stays_hidden(writer, open_window, small_model):
    writer.click("Keyboard")
    assert not open_window(model=small_model).window.keyboard_panel.keyboard.isVisible()


@pytest.mark.parametrize("content", [b"{", b"[]", b'{"model": 5}', b"\xff"])
def test_damaged_settings_are_set_aside(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    settings, message = SettingsFile(tmp_path).read()
    assert (settings, "set aside" in message) == (Settings(learning=False), True)
    assert (tmp_path / "settings.json.damaged-1").read_bytes() == content


def test_settings_of_a_later_version_survive_a_change(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 2, "model": "mine.tnm", "zoom": 3}')
    SettingsFile(tmp_path).change(keyboard_shown=False)
    assert json.loads((tmp_path / "settings.json").read_text()) == {
        "format": 2,
        "model": "mine.tnm",
        "zoom": 3,
        "keyboard_shown": False,
    }


def test_a_chosen_layout_decides_which_keys_are_neighbours(writer):
    writer.type("I am zry")
    assert "try" not in writer.labels[:1]
    writer.choose("Language", "QWERTZ keys")
    writer.learned()
    writer.refocus()
    writer.type("i")
    assert (writer.window.keyboard_panel.keyboard.layout_name, stored().layout) == (
        "qwertz",
        "qwertz",
    )
    assert writer.window.session.offer.best == "trying"
