"""Three to nine suggestions, other words, and zoom."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest

from textnext_desktop.ui.access.scan_order import scan_rows
from textnext_desktop.ui.commands.catalogue import COMMANDS
from textnext_desktop.ui.commands.hotkeys import Hotkeys

from .test_walk import arrives_at, said  # noqa: F401

KEYS = ["F1", "F2", "F3", *(f"Ctrl+{number}" for number in range(4, 10))]


def areas(writer):
    bar = writer.window.bar
    buttons = [button for button in (*bar.buttons, bar.phrase) if button.isVisible()]
    return [QRect(b.mapTo(writer.window, b.rect().topLeft()), b.size()) for b in buttons]


def test_each_button_has_a_key_and_the_number_changes_at_once(writer):
    for count in (9, 4, 6, 3):
        writer.set(suggestions=count)
        for place, key in enumerate(KEYS):
            writer.editor.load("")
            writer.type("We th")
            labels = writer.labels
            assert len(set(filter(None, labels))) == len(labels) == count
            writer.press(key)
            assert writer.text == (f"We {labels[place]} " if place < count else "We th")


def test_no_default_key_clashes_and_a_stored_one_wins(writer):
    keys = [key for command in COMMANDS.values() for key in command.keys.split()]
    assert len(keys) == len(set(keys))
    writer.set(suggestions=5, hotkeys={"accept_1": "Ctrl+5", "unwanted_9": "F5"})
    assert Hotkeys({"accept_1": "Ctrl+5"}).label("accept_5") == ""
    first = writer.labels[0]
    writer.press("F5", "Ctrl+5")
    assert writer.text == f"{first} "


def test_a_digit_that_needs_shift_works(writer):
    writer.set(suggestions=4)
    fourth = writer.labels[3]
    writer.press("Ctrl+Shift+4")
    assert writer.text == f"{fourth} "


@pytest.mark.parametrize("phrases", [True, False])
def test_they_fit_a_small_window_and_are_scanned(writer, qtbot, phrases):
    writer.set(neural_offer_dismissed=True)
    writer.window.resize(800, 570)
    for count in range(3, 10):
        writer.set(suggestions=count, phrases=phrases)
        qtbot.wait(10)
        placed = areas(writer)
        assert len(placed) == count + phrases
        assert (writer.window.width(), writer.window.height()) == (800, 570)
        assert all(area.height() >= 44 and area.width() >= 90 for area in placed)
        assert not any(a.intersects(b) for n, a in enumerate(placed) for b in placed[:n])
        widths = [area.width() for area in placed[:count]]
        assert max(widths) - min(widths) <= 1
        rows = scan_rows(writer.window, {}, (), words_are_heard=False)
        visited = [target.widget for row in rows for target in row]
        assert visited[:count] == writer.window.bar.buttons
        assert (writer.window.bar.phrase in visited) == phrases


def test_a_word_keeps_its_button_and_no_button_moves(writer, qtbot):
    writer.set(suggestions=9)
    qtbot.wait(10)
    placed = areas(writer)
    writer.type("I need more i")
    for letter in "nform":
        earlier = writer.labels
        writer.type(letter)
        assert all(earlier.index(w) == i for i, w in enumerate(writer.labels) if w and w in earlier)
        assert areas(writer) == placed


def test_other_words_go_round_and_a_letter_starts_again(writer):
    writer.set(suggestions=6)
    writer.type("We th")
    best_six = set(writer.labels)
    writer.set(suggestions=3)
    pages = [set(writer.labels)]
    writer.click("Other words")
    pages.append(set(writer.labels))
    assert pages[0] | pages[1] == best_six
    for _ in range(3):
        writer.press("F4")
        pages.append(set(writer.labels))
    assert (len(set().union(*pages)), pages[4], writer.text) == (12, pages[0], "We th")
    writer.press("F4")
    writer.type("x")
    writer.press("Backspace")
    assert set(writer.labels) == pages[0]
    writer.press("F4")
    word = writer.labels[1]
    writer.press("F2")
    assert writer.text == f"We {word} "


def test_other_words_bring_back_hidden_suggestions(writer):
    writer.type("We th")
    shown = set(writer.labels)
    writer.press("Esc", "F4")
    assert set(writer.labels) == shown


def test_zoom_enlarges_the_words(writer, qtbot):
    def inked_height():
        qtbot.wait(10)
        image = writer.window.bar.buttons[1].grab().toImage()
        inside = range(60, image.width() - 40)
        rows = range(4, image.height() - 4)
        return sum(any(image.pixelColor(x, y).lightness() < 90 for x in inside) for y in rows)

    writer.set(theme="light")
    usual = inked_height()
    writer.set(font_size=30)
    assert inked_height() >= 1.7 * usual > 0


@pytest.mark.parametrize("count", [3, 5, 9])
def test_the_walk_offers_and_speaks_every_correction(said, writer, count):  # noqa: F811
    writer.set(suggestions=count, keyboard_shown=False)
    writer.editor.insert("We saw the bote. ")
    writer.press("F7")
    assert arrives_at(writer, "bote")
    proofreading = writer.window.proofreading
    corrections, seen = proofreading.walk.mark.corrections, []
    assert len(corrections) > 9
    while len(seen) < len(corrections):
        seen += filter(None, writer.labels)
        writer.press("F4")
    assert (tuple(seen), tuple(writer.labels)) == (corrections, corrections[:count])
    last, button = corrections[count - 1], writer.window.bar.buttons[-1]
    hear = button.more if count == 9 else proofreading.panel.captions[count - 1]
    assert (hear.isVisible(), button.more.isVisible()) == (True, count == 9)
    assert abs(hear.mapToGlobal(hear.rect().topRight()).x() - areas_right(button)) <= 1
    QTest.mouseClick(hear, Qt.MouseButton.LeftButton)
    assert said == [f"We saw the {last}."]
    writer.press(KEYS[count - 1])
    assert writer.text == f"We saw the {last}. "


def areas_right(button):
    return button.mapToGlobal(button.rect().topRight()).x()


def test_the_walk_follows_a_change_of_the_number(writer):
    writer.editor.insert("We saw the bote. ")
    writer.press("F7")
    assert arrives_at(writer, "bote")
    writer.set(suggestions=5)
    assert tuple(writer.labels) == writer.window.proofreading.walk.mark.corrections[:5]


def test_in_a_low_window_the_corners_speak_and_show_the_example(said, writer, qtbot):  # noqa: F811
    writer.set(suggestions=9, neural_offer_dismissed=True, font_size=36)
    writer.window.resize(800, 570)
    qtbot.wait(20)
    writer.editor.insert("I got a letter form my uncle. ")
    writer.press("F7")
    assert arrives_at(writer, "form")
    writer.click("Hear suggestion 1")
    assert said == ["I got a letter from my uncle."]
    assert "a letter from home" in writer.window.proofreading.panel.label.text()
