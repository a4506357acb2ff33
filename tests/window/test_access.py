"""Keys and clicks go to the native window here, as a device's do."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from benchmarks.driven import View
from benchmarks.switches import SwitchUser, seconds
from textnext_desktop.speech.sounds import CHOSEN, TICK, Sounds
from textnext_desktop.ui.access.scan_order import scan_first
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.access.targets import targets_in
from textnext_desktop.ui.suggestions.controller import Loan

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
    writer.set(repeat_guard_ms=2000, automatic_capitals=False)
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


def test_in_rows_it_goes_over_suggestions_then_keys_then_commands(writer):
    writer.set(switches=2, likely_first=False)
    stops = []
    for _ in range(8):
        stops.append(marked(writer))
        press(writer, STEP)
    assert stops[0] == writer.labels
    assert stops[1][:5] == ["A", "Backspace", "E", "Undo", "Speak"]
    assert [row[0] for row in stops[2:6]] == ["T", "I", "Full stop", "C"]
    assert {"Speak", "Copy all", "Save"} <= {*stops[6], *stops[7]}
    assert writer.text == ""


@pytest.mark.parametrize("layout", ["", "qwerty"])
@pytest.mark.parametrize("likely_first", [False, True])
def test_two_switches_reach_keys_undo_and_copy(writer, layout, likely_first):
    writer.set(switches=2, automatic_capitals=False, layout=layout, likely_first=likely_first)
    for name in ("t", "o", "m", "tomorrow", "Undo", "Copy all"):
        reach(writer, name)
    assert QApplication.clipboard().text() == "tom"


def test_letting_a_row_pass_leaves_it(writer):
    writer.set(switches=2)
    first = marked(writer)
    press(writer, STEP)
    row = marked(writer)
    press(writer, CHOOSE, *[STEP] * len(row))
    assert (marked(writer), writer.text) == (first, "")


def test_switches_bring_the_scanning_layout_unless_another_was_chosen(writer):
    layouts = []
    for change in ({"switches": 1}, {"layout": "azerty"}, {"layout": "", "switches": 0}):
        writer.set(**change)
        layouts.append(writer.window.keyboard_panel.keyboard.layout_name)
    assert layouts == ["scanning:en", "azerty", "qwerty"]


def test_the_likeliest_letter_comes_first_and_no_key_moves(writer):
    writer.set(switches=2, confident_only=True)
    keys = writer.window.keyboard_panel.keyboard.findChildren(QAbstractButton)
    marked(writer)
    places = [key.geometry() for key in keys]
    writer.type("We saw the q")
    writer.window.inputs.scanning.restart()
    assert "u" in marked(writer)[:2]
    assert [key.geometry() for key in keys] == places


def test_a_round_holds_every_control_once(writer):
    writer.set(switches=2)
    for text in ("", "wh", "at is it. ", "a@b"):
        writer.type(text)
        writer.window.inputs.scanning.restart()
        marked(writer)
        visited = [target for stop in writer.window.inputs.scanning._stops for target in stop]
        shown = [
            target
            for target in targets_in(writer.window)
            if getattr(target.widget, "label", "any") or getattr(target.widget, "has_others", False)
        ]
        assert (len(visited), all(target in visited for target in shown)) == (len(shown), True)


def test_backspace_takes_under_five_seconds_and_the_first_step_is_longer(writer):
    writer.set(switches=1)
    user = SwitchUser(View(writer.window, writer.window.session, lambda: writer.editor.load("")))
    for line in ("thank you", "is it late?", "xq", "see www.example.org", "i"):
        user.write(line)
        assert writer.text.lower().rstrip() == line
        assert seconds(user.reach("Backspace")) < 5
    writer.set(first_step=300)
    assert seconds(user.reach("Backspace")) == pytest.approx(0.12 + 2 * (3.6 + 0.6))


def test_corrections_on_the_buttons_come_first(writer):
    writer.set(switches=2)
    writer.window.controller.lend(Loan(("their", "there"), print, print, print))
    writer.window.inputs.scanning.restart()
    assert marked(writer) == ["their", "there"]


def test_a_view_says_what_is_scanned_first(writer):
    scan_first(writer.window.status)
    writer.set(switches=2)
    assert "Language" in marked(writer)
    scan_first(writer.window.status, False)
    writer.window.inputs.scanning.restart()
    assert "Language" not in marked(writer)


def test_an_arrow_comes_first_once_it_was_pressed(writer):
    writer.set(switches=2)
    writer.type("abc")
    reach(writer, "Left")
    assert "Left" in marked(writer)


def test_holding_the_switch_leaves_a_row_and_types_nothing(writer, qtbot):
    writer.set(switches=2)
    first, window = marked(writer), writer.window.windowHandle()
    press(writer, STEP, CHOOSE)
    QTest.keyPress(window, CHOOSE)
    qtbot.waitUntil(lambda: marked(writer) == first)
    QTest.keyRelease(window, CHOOSE)
    assert (marked(writer), writer.text) == (first, "")


def test_someone_who_is_slow_to_let_go_can_still_choose(writer, qtbot):
    writer.set(switches=2, scan_ms=300)
    marked(writer)
    for _ in range(2):
        QTest.keyPress(writer.window.windowHandle(), CHOOSE)
        qtbot.wait(1300)
        QTest.keyRelease(writer.window.windowHandle(), CHOOSE)
    qtbot.waitUntil(lambda: bool(writer.text))


def test_a_switch_of_its_own_leaves_a_row(writer):
    writer.set(switches=2, hotkeys={"switch_back": "F10"})
    first = marked(writer)
    press(writer, STEP, CHOOSE, Qt.Key.Key_F10)
    assert (marked(writer), writer.text) == (first, "")


@pytest.mark.parametrize(
    ("buttons", "step", "choose", "text"),
    [("all", "Right", "Left", "a"), ("right", "Middle", "Right", "aq")],
)
def test_mouse_buttons_as_switches(writer, buttons, step, choose, text):
    writer.set(switches=2, mouse_switches=buttons, likely_first=False, automatic_capitals=False)
    window, place = place_of(writer, "q")
    for name in (step, choose, choose):
        marked(writer)
        QTest.mouseClick(window, Qt.MouseButton[f"{name}Button"], pos=place)
    writer.qtbot.waitUntil(lambda: writer.text == "a")
    click(writer, "q")
    assert (writer.text, QApplication.activePopupWidget()) == (text, None)


def test_the_pointer_is_brought_onto_a_dialog_that_would_hold_its_clicks_back(writer, qtbot):
    writer.set(switches=2, mouse_switches="all")
    marked(writer)
    QCursor.setPos(writer.window.geometry().bottomRight())
    writer.window.commands["settings"].trigger()
    dialog = QApplication.activeModalWidget()
    qtbot.waitUntil(lambda: dialog.geometry().contains(QCursor.pos()))
    dialog.reject()


def test_cues(writer, monkeypatch):
    heard = []
    monkeypatch.setattr(Sounds, "play", lambda _, sound, volume: heard.append(sound))
    monkeypatch.setattr(Speech, "cue", lambda _, text: heard.append(text))
    writer.set(switches=2, scan_cues="speech")
    marked(writer)
    press(writer, STEP, STEP, STEP, CHOOSE, STEP)
    assert heard[-6:] == [*writer.labels, "A, Backspace", "A", "Backspace"]
    writer.set(scan_cues="sound")
    heard.clear()
    press(writer, STEP, CHOOSE)
    assert heard == [TICK, CHOSEN]


def test_dwell_presses_once_and_not_while_resting(writer, qtbot):
    def rest_on(name):
        QTest.mouseMove(*place_of(writer, name))
        qtbot.wait(700)

    writer.set(dwell=True, dwell_ms=300, automatic_capitals=False)
    QTest.mouseMove(*place_of(writer, "q"))
    for name in ("h", "Rest", "x", "Resting…", "i"):
        rest_on(name)
    assert writer.text == "hi"
