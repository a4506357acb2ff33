"""The keys that save clicks."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.clicks import click_through
from benchmarks.driven import View
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.widgets.key import Key

from .writer import native


def click(writer, *names):
    """Unlike `click_keys`, it never presses Shift unasked."""
    for name in names:
        keys = writer.window.keyboard_panel.keyboard.findChildren(Key)
        key = next(key for key in keys if key.accessibleName() == name and key.isVisible())
        QTest.mouseClick(key, Qt.MouseButton.LeftButton)
        writer.settle()


def test_automatic_capitals_are_on_unless_they_were_turned_off(tmp_path):
    assert SettingsFile(tmp_path).peek().automatic_capitals
    (tmp_path / "settings.json").write_text('{"format": 1, "automatic_capitals": false}')
    assert not SettingsFile(tmp_path).peek().automatic_capitals


def test_an_automatic_shift_leaves_marks_and_digits_alone_and_can_be_declined(writer):
    click(writer, "'", "T", "Full stop", "?", "Enter", "4", "Enter", "Shift")
    writer.window.keyboard_panel.follow_caret()
    click(writer, "a")
    assert writer.text == native("'T.?\n4\na")


def test_a_search_gets_no_capital(writer):
    writer.press("Ctrl+F")
    click(writer, "c", "Delete word", "a", "Full stop")
    assert (QApplication.focusWidget().text(), writer.text) == ("a.", "")


def test_the_full_stop_brings_its_space_and_capital_and_leaves_none_at_a_lines_end(writer):
    click(writer, "H", "i", "Full stop", "O", "k", "Full stop", "Enter", "N", ".", "b")
    assert writer.text == native("Hi. Ok.\nN.b")


def test_word_keys_supply_their_spaces_and_capitals(writer):
    click(
        writer, "Word: This", "Word: is", "x", "Word: a", "?", "Word: It", "Caps Lock", "Word: IS"
    )
    assert writer.text == "This is x a? It IS "


def test_word_keys_make_french_elisions(open_window, qtbot):
    writer = open_window()
    writer.window.resize(1200, 800)
    writer.choose("Language", "Français")
    panel = writer.window.keyboard_panel
    qtbot.waitUntil(lambda: panel.keyboard.layout_name == "azerty", timeout=20_000)
    writer.settle()
    click(writer, "Word: Ce", "Word: est", "Word: elle", "Word: qui", "l", "'", "Word: a")
    click(writer, "Word: se", "Word: est", "Word: le", "Word: à")
    assert writer.text == "C'est elle qui l'a s'est le à "


def test_word_keys_give_way_to_large_keys_and_can_be_turned_off(writer):
    def shown():
        keys = [key for key in writer.window.findChildren(Key) if key.isVisible()]
        assert min(key.width() for key in keys) >= 44
        return sum(key.accessibleName().startswith("Word: ") for key in keys)

    counts = []
    for width, change in (
        (920, {}),
        (800, {}),
        (800, {"key_size": 60}),
        (920, {"word_keys": False}),
    ):
        writer.window.resize(width, 720)
        writer.set(**{"key_size": 44} | change)
        counts.append(shown())
    assert counts == [25, 15, 0, 0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("I don't ", "I "),
        ("a well-off", "a "),
        ("Hi 👍🏽", "Hi "),
        ("one\n", "one"),
        ("a\n  ", "a\n"),
    ],
)
def test_delete_word_is_one_step_to_undo(writer, before, after):
    writer.type(before)
    click(writer, "Delete word")
    assert writer.text == native(after)
    writer.press("Ctrl+Z")
    assert writer.text == native(before)


def test_delete_word_takes_only_the_selection(writer):
    writer.type("one two")
    click(writer, "Shift", "Left", "Delete word")
    assert writer.text == "one tw"


def test_an_accented_letter_takes_two_clicks_in_either_case(writer):
    click(writer, "Accented letters", "É", "t", "Accented letters", "é", "s")
    assert writer.text == "Étés"


def test_the_right_button_gives_the_shifted_character(writer):
    writer.type("to ")
    for name in ("j", "?"):
        QTest.mouseClick(writer.button(name), Qt.MouseButton.RightButton)
    assert writer.text == "to J!"


def test_the_scanning_layout_has_undo_and_speak(writer, monkeypatch):
    said = []
    monkeypatch.setattr(Speech, "say", lambda _, text: said.append(text))
    writer.set(layout="scanning")
    click(writer, "N", "o", "Space", "x", "Undo", "Speak")
    assert (writer.text, said) == ("No ", ["No"])


def test_details_are_asked_for_once_kept_as_snippets_and_never_learned(writer, qtbot, tmp_path):
    writer.type("It is from")
    writer.click("My details", "Name")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    dialog = QApplication.activeModalWidget()
    writer.click_keys(*"zorb", within=dialog)
    dialog.fields["myaddress"].setPlainText("1 Test Street\nTest Town")
    writer.click("Save")
    qtbot.waitUntil(lambda: writer.text == "It is from zorb")
    writer.refocus()
    writer.click("Enter", "My details", "Address")
    qtbot.waitUntil(lambda: writer.text == native("It is from zorb\n1 Test Street\nTest Town"))
    assert (QApplication.activeModalWidget(), "zorb" in writer.learned()) == (None, False)
    writer.worker.submit(lambda assistant: assistant.export_to(tmp_path / "words.json")).result()
    assert "1 Test Street" in json.dumps(json.loads((tmp_path / "words.json").read_text()))
    writer.worker.submit(lambda assistant: assistant.profile.erase()).result()
    writer.click("My details", "Name")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    writer.click("Cancel")


@pytest.mark.parametrize("layout", ["", "scanning"])
def test_the_keyboard_leaves_room_for_the_text_on_a_small_screen(writer, layout):
    writer.set(layout=layout, neural_offer_dismissed=True)
    writer.window.resize(800, 570)
    writer.settle()
    keys = [key for key in writer.window.findChildren(Key) if key.isVisible()]
    assert min(min(key.size().toTuple()) for key in keys) >= 44
    assert writer.editor.height() >= 4 * writer.editor.fontMetrics().height()


def test_the_benchmark_writes_exactly_and_counts_every_click(writer):
    view = View(writer.window, writer.window.session, lambda: writer.editor.load(""))
    assert click_through(view, "42.") == {"Character": 2, "Full stop": 1}
    for line in ('She said "no" - at 10:30 (again) ??', "iPhone's cost is £5, e.g. for you."):
        click_through(view, line)
        assert writer.text.rstrip() == line
