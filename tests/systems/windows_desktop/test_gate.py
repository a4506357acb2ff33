"""The cases that Wine's keyboard cannot make."""

import pytest

from textnext_desktop.desktop.strokes import Chord
from textnext_desktop.desktop.system import Grabbed, KeySeen, Released
from textnext_desktop.desktop.windows.gate import Gate, Meaning
from textnext_desktop.desktop.windows.key_event import VK_LCONTROL, VK_RMENU, KeyEvent

A = KeyEvent(ord("A"))


class Keyboard:
    def __init__(self):
        self.news, self.arrived = [], []
        self.gate = Gate(
            self.news.append,
            lambda key: Meaning("a", (Chord("a"),)),
            lambda key: self.press(key, is_replayed=True),
        )

    def press(self, *keys, at=0, is_replayed=False):
        for key in keys:
            if self.gate.passes(key, at, is_replayed=is_replayed):
                self.arrived.append(key)


@pytest.fixture
def keyboard():
    return Keyboard()


def test_a_key_that_was_down_before_its_grab_is_released(keyboard):
    keyboard.press(A)
    keyboard.gate.grabs = [Chord("a")]
    keyboard.press(A, A.released)
    assert (keyboard.arrived, keyboard.news) == ([A, A, A.released], [KeySeen("a")] * 2)


def test_a_missed_release_does_not_cost_the_next_press(keyboard):
    keyboard.gate.grabs = [Chord("a")]
    for second in (0, 2, 4, 60):
        keyboard.press(A, at=second)
        keyboard.gate.resume()
    assert (keyboard.arrived, keyboard.news) == ([], [Grabbed(Chord("a"))] * 2)


def test_a_grabbed_key_is_told_again_as_it_goes_up(keyboard):
    keyboard.gate.grabs = [Chord("a")]
    keyboard.press(A, A.released)
    keyboard.gate.resume()
    assert (keyboard.arrived, keyboard.news) == ([], [Grabbed(Chord("a")), Released()])


def test_altgr_is_replayed_and_restored_without_the_ctrl_that_windows_adds(keyboard):
    control, altgr = KeyEvent(VK_LCONTROL, 0x21D), KeyEvent(VK_RMENU, 0x38, True)
    keyboard.gate.begin_sending()
    keyboard.press(control, altgr)
    keyboard.gate.end_sending()
    assert keyboard.arrived == [altgr]
    keyboard.press(control, altgr)
    assert keyboard.gate.begin_sending() == {VK_RMENU}
