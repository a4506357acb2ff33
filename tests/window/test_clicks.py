"""Double clicks, told by the events' own times, however late they are handled."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

PRESS, DOUBLE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
LEFT = Qt.MouseButton.LeftButton


def click(writer, button, milliseconds, kind=PRESS):
    place = QPointF(20, 20)
    for step, held in ((kind, LEFT), (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)):
        event = QMouseEvent(step, place, place, LEFT, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(button, event)
    writer.settle()


@pytest.mark.parametrize(
    ("later", "words"),
    [
        ([(1150, DOUBLE)], 1),
        ([(1150, PRESS)], 1),
        ([(1150, DOUBLE), (1300, PRESS)], 1),
        ([(1700, PRESS)], 2),
        ([(1150, DOUBLE), (2000, PRESS), (2100, DOUBLE)], 2),
    ],
)
def test_a_double_click_accepts_once(writer, later, words):
    for moment in [(1000, PRESS), *later]:
        click(writer, writer.window.bar.buttons[0], *moment)
    assert len(writer.text.split()) == words


def test_quick_clicks_with_another_press_between_are_no_double_click(writer):
    writer.set(automatic_capitals=False)
    first, second, _ = writer.window.bar.buttons
    for moment, button in enumerate([first, second, first, writer.button("t"), first]):
        click(writer, button, 1000 + 50 * moment)
    assert (len(writer.text.split()), writer.text[-1]) == (4, " ")


def test_a_double_click_takes_one_phrase(writer):
    phrase = writer.window.bar.phrase
    for moment in [(1000, PRESS), (1150, DOUBLE)]:
        phrase.show_phrase("thank you")
        click(writer, phrase, *moment)
    assert writer.text == "thank you "


def test_a_double_click_through_the_window_accepts_once(writer):
    button = writer.window.bar.buttons[0]
    place = button.mapTo(writer.window, button.rect().center())
    QTest.mouseDClick(writer.window.windowHandle(), LEFT, pos=place)
    assert len(writer.text.split()) == 1


def test_two_presses_by_dwell_switch_or_hotkey_give_two_words(writer):
    for _ in range(2):
        writer.window.bar.buttons[0].click()
        writer.settle()
    writer.press("F1", "F1")
    assert len(writer.text.split()) == 4


def test_a_double_click_on_a_letter_types_two(writer):
    writer.type("t")
    for moment in [(1000, PRESS), (1150, DOUBLE)]:
        click(writer, writer.button("o"), *moment)
    assert writer.text == "too"
