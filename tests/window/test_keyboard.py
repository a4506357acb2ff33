from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from textnext_desktop.ui.key_button import KeyButton


def click_keys(writer, *names):
    for name in names:
        keys = writer.window.keyboard.findChildren(KeyButton)
        QTest.mouseClick(
            next(k for k in keys if k.accessibleName() == name), Qt.MouseButton.LeftButton
        )


def test_shift_lasts_one_key_and_caps_lock_stays(writer):
    click_keys(writer, "Shift", "H", "i", "Space", "Caps Lock", "O", "K", ",", "Shift", "a", "B")
    assert writer.text == "Hi OK,aB"
    assert writer.editor.hasFocus()


def test_digits_symbols_arrows_and_erasers(writer):
    click_keys(writer, "Digits and symbols", "4", "2", "&", "Shift", "<", "Enter", "Tab", "9")
    click_keys(writer, "Left", "Backspace", "Up", "Delete", "Down", "Right", "0")
    assert writer.text == "2&<\n90"


def test_shift_and_arrows_select(writer):
    click_keys(writer, "a", "b", "c", "Shift", "Left", "Left", "Backspace", "d")
    assert writer.text == "ad"


def test_on_screen_punctuation_takes_the_provisional_space(writer):
    writer.type("Thank ")
    writer.click("you")
    click_keys(writer, ".", "Space")
    assert writer.text == "Thank you. "


def test_a_held_key_repeats(writer, qtbot):
    writer.type("abc")
    QTest.mousePress(writer.button("Backspace"), Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: writer.text == "", timeout=20_000)
    QTest.mouseRelease(writer.button("Backspace"), Qt.MouseButton.LeftButton)
    assert not writer.button("Backspace").isDown()


def test_nothing_moves_whatever_the_labels(writer):
    keys = writer.window.findChildren(KeyButton)
    places = [key.geometry() for key in keys]
    writer.type("internationali")
    click_keys(writer, "Digits and symbols", "Shift")
    writer.settle()
    assert [key.geometry() for key in keys] == places
    assert min(min(place.width(), place.height()) for place in places) >= 44


def test_it_can_be_hidden(writer):
    writer.click("Keyboard")
    assert not writer.window.keyboard.isVisible()
    writer.press("Ctrl+Shift+K")
    assert writer.window.keyboard.isVisible()
