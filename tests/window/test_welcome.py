import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile
from textnext_desktop.ui import banners
from textnext_desktop.ui.settings.speed_page import Practice
from textnext_desktop.ui.welcome import listener, welcome

from .test_settings import open_page, stored

SPACE, ENTER = Qt.Key.Key_Space, Qt.Key.Key_Return
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NEVER = 3_600_000


@pytest.fixture(autouse=True)
def earlier_start(monkeypatch):
    """This is a first start. The tests move the frame themselves, so that none is timed."""
    monkeypatch.setattr(welcome, "STEP_MS", NEVER)
    monkeypatch.setattr(welcome, "DWELL_MS", 50)
    monkeypatch.setattr(welcome, "SLIP_SECONDS", 0)
    monkeypatch.setattr(listener, "BOUNCE_SECONDS", 0)
    monkeypatch.setattr(banners, "READING_MS", 50)
    QCursor.setPos(400, 300)


class Newcomer:
    """Acts as a device does: on the window, and not on a widget."""

    def __init__(self, writer):
        self.writer, self.window, self.strip = writer, writer.window, writer.window.banners.welcome
        self.place = self.window.mapFromGlobal(QCursor.pos())

    @property
    def framed(self):
        return self.strip.scan.framed and self.strip.scan.framed.text()

    @property
    def aids(self):
        return stored().dwell, stored().switches

    def press(self, *switches):
        for switch in switches:
            if isinstance(switch, Qt.MouseButton):
                QTest.mouseClick(self.window.windowHandle(), switch, pos=self.place)
            else:
                QTest.keyClick(self.window.windowHandle(), switch)
            self.writer.settle()

    def choose(self, title, switch, step=None):
        for _ in range(5):
            if self.framed != title:
                self.press(step) if step else self.strip.scan.step()
        assert self.framed == title
        self.press(switch)

    def point_at(self, title):
        button = self.writer.button(title)
        self.place = button.mapTo(self.window, button.rect().center())
        QCursor.setPos(self.window.mapToGlobal(self.place))
        QTest.mouseMove(self.window.windowHandle(), self.place)

    def sees(self, title):
        self.writer.qtbot.waitUntil(
            lambda: any(b.text() == title and b.isVisible() for b in self.strip._tiles.values())
        )


@pytest.fixture
def new(writer):
    return Newcomer(writer)


def test_it_shows_once_and_then_the_offer_does(new, open_window):
    assert (new.strip.isVisible(), new.window.neural.isVisible()) == (True, False)
    assert new.writer.editor.hasFocus()
    new.writer.click("Mouse", "Done")
    assert (new.strip.isVisible(), new.window.neural.isVisible()) == (False, True)
    assert open_window().window.banners.welcome is None


@pytest.mark.parametrize("content", ['{"format": 1}', '{"theme": "dark"}', "{"])
def test_whoever_has_earlier_settings_is_not_asked(open_window, content):
    (settings_folder() / "settings.json").write_text(content)
    assert open_window().window.banners.welcome is None


@pytest.mark.parametrize(
    ("answer", "changes"),
    [
        ("Keys", {"keyboard_shown": False}),
        ("Dwell", {"dwell": True}),
        ("One switch", {"switches": 1}),
        ("Two switches", {"switches": 2}),
    ],
)
def test_a_click_answers_and_can_be_taken_back(new, answer, changes):
    for title, settings in ((answer, Settings(**changes)), ("Go back", Settings())):
        new.point_at(title)
        new.press(LEFT)
        assert SettingsFile(settings_folder()).peek() == settings


def test_the_rest_of_a_double_click_does_not_take_the_answer_back(new, monkeypatch):
    monkeypatch.setattr(welcome, "SLIP_SECONDS", 60)
    new.writer.click("Dwell", "Go back")
    assert new.aids == (True, 0)


def test_keys_answer_it(new):
    new.writer.press("F6")
    for _ in range(80):
        if QApplication.focusWidget() is not new.writer.button("Keys"):
            new.writer.press("Tab")
    new.press(SPACE)
    assert not stored().keyboard_shown
    new.press(SPACE)
    assert (new.strip.isVisible(), new.writer.editor.hasFocus()) == (False, True)


def test_dwell_answers_it_with_a_second_move_and_takes_it_back(new):
    new.writer.set(dwell_ms=300)
    new.point_at("Dwell")
    new.sees("Yes")
    QTest.mouseMove(new.window.windowHandle(), new.place + QPoint(2, 1))
    new.writer.qtbot.wait(200)
    assert new.aids == (False, 0)
    new.point_at("Yes")
    new.sees("Go back")
    assert new.aids == (True, 0)
    new.point_at("Go back")
    new.sees("Dwell")
    assert new.aids == (False, 0)


@pytest.mark.parametrize("title", ["Keys", "One switch", "Two switches"])
def test_a_pointer_that_rests_on_another_answer_does_nothing(new, title):
    new.point_at(title)
    new.writer.qtbot.wait(200)
    assert (new.writer.button(title).isVisible(), stored()) == (True, Settings())


@pytest.mark.parametrize(
    ("switch", "mouse"), [(SPACE, "off"), (ENTER, "off"), (LEFT, "all"), (RIGHT, "right")]
)
def test_one_switch_answers_it_and_takes_it_back(new, switch, mouse):
    new.writer.set(scan_ms=6000, hold_to_leave=False)
    new.press(switch, switch)
    new.choose("One switch", switch)
    new.choose("Yes", switch)
    assert (new.aids, stored().mouse_switches, new.writer.text) == ((False, 1), mouse, "")
    new.writer.qtbot.waitUntil(lambda: bool(new.window.inputs.scanning.marked))
    new.press(switch, switch)
    new.sees("One switch")
    assert (new.aids, stored().mouse_switches) == ((False, 0), "off")


def test_one_switch_takes_back_an_answer_that_turns_no_scanning_on(new):
    new.press(ENTER, ENTER)
    for title in ("Keys", "Yes"):
        new.choose(title, ENTER)
    assert not stored().keyboard_shown
    new.choose("Go back", ENTER)
    assert (stored().keyboard_shown, new.framed) == (True, "Keys")


def test_one_switch_is_never_offered_what_it_could_not_work(new):
    new.press(SPACE, SPACE)
    seen = set()
    while new.framed:
        seen.add(new.framed)
        new.strip.scan.step()
    assert seen == {"Keys", "Mouse", "One switch"}


@pytest.mark.parametrize(
    ("step", "choose", "mouse"),
    [(SPACE, ENTER, "off"), (RIGHT, LEFT, "all"), (SPACE, RIGHT, "right")],
)
def test_two_switches_answer_it_with_no_timing(new, step, choose, mouse):
    new.press(choose, step)
    new.choose("Two switches", choose, step)
    new.choose("Yes", choose, step)
    assert (new.aids, stored().mouse_switches, new.writer.text) == ((False, 2), mouse, "")


def test_no_steady_rhythm_turns_an_aid_on(new):
    for steps in range(10):
        new.press(Qt.Key.Key_Home)
        for _ in range(8):
            new.press(ENTER)
            assert new.aids == (False, 0)
            for _ in range(steps):
                if new.framed:
                    new.strip.scan.step()


def test_a_typist_loses_no_key_and_starts_nothing(new):
    keys = {"\n": ENTER, " ": SPACE, "a": Qt.Key.Key_A}
    text = "\n\n  \na" + "".join(random.Random(1).choices("\n\n  a", k=60))
    for place, character in enumerate(text):
        new.press(keys[character])
        assert place < 5 or not new.framed
    assert (new.writer.text.replace("\r", ""), stored()) == (text, Settings())


def test_a_quick_run_of_spaces_and_new_lines_is_one_press(new, monkeypatch):
    monkeypatch.setattr(listener, "BOUNCE_SECONDS", 60)
    for key in random.Random(2).choices([SPACE, ENTER], k=40):
        new.press(key)
        assert not new.framed
    assert len(new.writer.text.replace("\r", "")) == 40


def test_a_mouse_user_loses_no_click_and_starts_nothing(new):
    new.point_at("Q")
    new.press(LEFT, LEFT, LEFT)
    assert (new.writer.text, new.framed) == ("Qqq", None)


def test_a_message_keeps_nobody_from_it(new):
    new.window.notice.say("No network.")
    assert (new.writer.notice, new.strip.isVisible()) == ("No network.", False)
    new.writer.qtbot.waitUntil(new.strip.isVisible)
    new.press(Qt.Key.Key_A)
    assert (new.writer.notice, new.strip.isVisible()) == ("No network.", False)


def test_it_leads_to_the_place_to_try_the_speed(new):
    new.writer.click("Dwell", "Try the speed")
    assert QApplication.activeModalWidget().findChild(Practice).isVisible()
    QApplication.activeModalWidget().reject()


@pytest.fixture
def practice(writer):
    writer.set(dwell_ms=300, scan_ms=6000, hold_to_leave=False)
    yield open_page(writer, "Speed").findChild(Practice)
    QApplication.activeModalWidget().reject()


@pytest.mark.parametrize("is_on", [False, True])
def test_dwell_can_be_tried_whether_or_not_it_is_on(writer, practice, is_on):
    writer.set(dwell=is_on)
    letter, dialog = practice.letters[2], practice.window()
    QTest.mouseMove(dialog.windowHandle(), QPoint(2, 2))
    QTest.mouseMove(dialog.windowHandle(), letter.mapTo(dialog, letter.rect().center()))
    writer.qtbot.waitUntil(lambda: practice.label.text().startswith("Right. 1 of 1"))
    assert (practice.wanted != "C", stored().dwell) == (True, is_on)


def test_scanning_can_be_tried_before_it_is_on(writer, practice):
    writer.click("Try scanning")
    QTest.keyClick(practice.window().windowHandle(), SPACE)
    assert practice.label.text() == "That was A. 0 of 1 at this speed. Choose C."
    practice.scan.step()
    practice.scan.step()
    writer.click("E")
    assert practice.label.text().startswith("Right. 1 of 2")
    writer.click("Scan step, with one switch: less")
    assert (practice.label.text().startswith("Choose"), stored().switches) == (True, 0)


@pytest.mark.parametrize("switches", [1, 2])
def test_switches_reach_the_letters_first(writer, practice, switches):
    writer.set(switches=switches)
    scanning = writer.window.inputs.scanning
    writer.qtbot.waitUntil(lambda: [t.widget for t in scanning.marked] == practice.letters)
    for _ in range(2):
        QTest.keyClick(practice.window().windowHandle(), ENTER)
    writer.qtbot.waitUntil(lambda: practice.label.text().startswith("That was A."))
