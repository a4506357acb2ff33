"""Keys and clicks go to the native window here, as a device's do."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

STEP, CHOOSE = Qt.Key.Key_Space, Qt.Key.Key_Return


def press(writer, *keys):
    for key in keys:
        QTest.keyClick(writer.window.windowHandle(), *(key if isinstance(key, tuple) else [key]))
        writer.settle()


def place_of(writer, name):
    button = writer.button(name)
    return writer.window.windowHandle(), button.mapTo(writer.window, button.rect().center())


def click(writer, *names):
    for name in names:
        window, place = place_of(writer, name)
        QTest.mouseClick(window, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, place)


def test_a_repeated_press_is_ignored_but_another_key_is_not(writer):
    writer.set(repeat_guard_ms=2000)
    press(writer, "a", "a", "b", "a", " ", " ")
    click(writer, "x", "x", "y", "Backspace", "Backspace")
    assert writer.text == "aba x"
    undo = (Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press(writer, undo, undo)
    assert writer.text == "aba xy"


def test_a_press_counts_again_after_the_set_time(writer, qtbot):
    writer.set(repeat_guard_ms=100)
    press(writer, "o")
    qtbot.wait(120)
    press(writer, "o")
    assert writer.text == "oo"


def marked(writer):
    scanning = writer.window.inputs.scanning
    writer.qtbot.waitUntil(lambda: bool(scanning.marked))
    return [t.widget.accessibleName() or t.widget.text() for t in scanning.marked]


def reach(writer, name):
    for _ in range(80):
        if name not in (names := marked(writer)):
            press(writer, STEP)
            continue
        press(writer, CHOOSE)
        if len(names) == 1:
            marked(writer)
            return
    pytest.fail(f"scanning never reached {name}")


def test_two_switches_go_over_suggestions_then_rows_then_keys(writer):
    writer.set(switches=2)
    stops = []
    for _ in range(8):
        stops.append(marked(writer))
        press(writer, STEP)
    assert stops[:3] == [[label] for label in writer.labels]
    assert [row[1] for row in stops[3:7]] == ["q", "a", "z", "Space"]
    assert {"Speak", "Copy all", "Save"} <= set(stops[7]) or "Download" in stops[7]
    assert writer.text == ""


def test_two_switches_reach_keys_undo_and_copy(writer):
    writer.set(switches=2)
    for name in ("t", "o", "m", "tomorrow", "Undo", "Copy all"):
        reach(writer, name)
    assert QApplication.clipboard().text() == "tom"


def test_letting_a_row_pass_leaves_it(writer):
    writer.set(switches=2)
    first = marked(writer)
    press(writer, STEP, STEP, STEP)
    row = marked(writer)
    press(writer, CHOOSE, *[STEP] * len(row))
    assert (marked(writer), writer.text) == (first, "")


def test_dwell_presses_once_and_not_while_resting(writer, qtbot):
    def rest_on(name):
        QTest.mouseMove(*place_of(writer, name))
        qtbot.wait(700)

    writer.set(dwell=True, dwell_ms=300)
    QTest.mouseMove(*place_of(writer, "q"))
    for name in ("h", "Rest", "x", "Resting…", "i"):
        rest_on(name)
    assert writer.text == "hi"
