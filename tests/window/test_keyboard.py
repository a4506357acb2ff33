from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from textnext_desktop.ui.widgets.key_button import KeyButton

from .writer import native


def test_shift_lasts_one_key_and_caps_lock_stays(writer):
    writer.set(automatic_capitals=False)
    writer.click_keys("Shift", "H", "i", "Space", "Caps Lock", "O", "K", ",", "Shift", "a", "B")
    assert writer.text == "Hi OK,aB"
    assert writer.editor.hasFocus()


def test_digits_symbols_arrows_and_erasers(writer):
    writer.click_keys("Digits and symbols", "4", "2", "&", "Shift", "<", "Enter", "Tab", "9")
    writer.click_keys("Left", "Backspace", "Up", "Delete", "Down", "Right", "0")
    assert writer.text == native("2&<\n90")


def test_shift_and_arrows_select(writer):
    writer.click_keys("a", "b", "c", "Shift", "Left", "Left", "Backspace", "d")
    assert writer.text == "ad"


def test_on_screen_punctuation_takes_the_provisional_space(writer):
    writer.type("Thank ")
    writer.click("you")
    writer.click_keys(".", "Space")
    assert writer.text == "Thank you. "


def test_a_held_key_repeats(writer, qtbot):
    writer.type("abc")
    QTest.mousePress(writer.button("Backspace"), Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: writer.text == "", timeout=20_000)
    QTest.mouseRelease(writer.button("Backspace"), Qt.MouseButton.LeftButton)
    assert not writer.button("Backspace").isDown()


def test_nothing_moves_whatever_the_labels(writer):
    keys = [key for key in writer.window.findChildren(KeyButton) if key.isVisible()]
    places = [key.geometry() for key in keys]
    writer.type("internationali")
    writer.click_keys("Digits and symbols", "Shift")
    writer.settle()
    assert [key.geometry() for key in keys] == places
    assert min(min(place.width(), place.height()) for place in places) >= 44


def test_it_can_be_hidden(writer):
    writer.click("Keyboard")
    assert not writer.window.keyboard_panel.keyboard.isVisible()
    writer.press("Ctrl+Shift+K")
    assert writer.window.keyboard_panel.keyboard.isVisible()


def test_caps_lock_capitalises_the_suggestions(writer):
    writer.click("Caps Lock")
    assert [label.isupper() for label in writer.labels] == [True] * 3
