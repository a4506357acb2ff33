"""Switches and hotkeys come to us, once, and to no application."""

import time

import pytest
from xcffib import xproto

from textnext_desktop.desktop.keysyms import is_modifier, keysym_of
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import Advice, DesktopError, Grabbed, OtherInput, Released
from textnext_desktop.desktop.x11.keymap import CAPS_LOCK, NUM_LOCK

from .rig import becomes

SPACE, RETURN, ENTER = Chord(" "), Chord("Return"), Chord("KP_Enter")
HOTKEY = Chord("y", Modifier.CTRL | Modifier.ALT)
BEYOND_REPEAT_DELAY = 0.8


def keys_of(presses):
    return [keysym for keysym, _ in presses if not is_modifier(keysym)]


def test_a_switch_is_told_under_any_lock_and_the_window_notices_nothing(x11):
    x11.window()
    x11.keys.grab([SPACE, RETURN, ENTER])
    x11.news()
    for locks in (0, CAPS_LOCK, NUM_LOCK | CAPS_LOCK):
        x11.lock(locks)
        for chord in (SPACE, RETURN, ENTER):
            x11.tap(chord.key)
            assert x11.news() == [Grabbed(chord)]
    x11.desktop.press("space")
    assert x11.news() == [Grabbed(SPACE)]
    seen = (xproto.KeyPressEvent, xproto.FocusOutEvent)
    assert not [event for event in x11.events() if isinstance(event, seen)]
    x11.keys.grab([RETURN])
    x11.tap(" ")
    x11.tap("Shift_L", "Return")
    assert x11.news() == [OtherInput()] * 2
    assert keys_of(x11.presses()) == [keysym_of(" "), keysym_of("Return")]


def test_a_switch_is_told_again_as_it_goes_up_and_no_other_key_is(x11):
    x11.window()
    x11.keys.grab([SPACE])
    x11.news()
    x11.down(" ")
    assert x11.news(with_releases=True) == [Grabbed(SPACE)]
    x11.up(" ")
    x11.tap("a")
    assert x11.news(with_releases=True) == [Released(), OtherInput()]


@pytest.mark.parametrize("by_xtest", [False, True])
def test_a_held_switch_does_not_repeat_and_its_key_can_be_sent(x11, by_xtest):
    read = x11.open("qt")
    x11.keys.grab([SPACE, RETURN])
    x11.desktop.run("xdotool", "keydown", "space") if by_xtest else x11.down(" ")
    x11.keys.send(["a b"])
    time.sleep(BEYOND_REPEAT_DELAY)
    x11.keys.send([" c", RETURN])
    x11.desktop.run("xdotool", "keyup", "space") if by_xtest else x11.up(" ")
    assert x11.input_news() == [Grabbed(SPACE)]
    x11.desktop.press("space") if by_xtest else x11.tap(" ")
    assert x11.input_news() == [Grabbed(SPACE)]
    x11.tap("d")
    becomes(read, "a b c\nd")
    assert not x11.is_any_key_down()


def test_a_hotkey_follows_the_layout_and_never_repeats_in_the_window(x11):
    x11.window()
    x11.keys.grab([HOTKEY])
    for layout in ("us", "de"):
        x11.desktop.run("setxkbmap", layout)
        x11.tap("Shift_L")
        x11.news()
        x11.down("Control_L", "Alt_L", "y")
        assert x11.news() == [Grabbed(HOTKEY)]
        x11.up("Control_L", "Alt_L")
        time.sleep(BEYOND_REPEAT_DELAY * (layout == "de"))
        x11.up("y")
        assert (x11.news(), keys_of(x11.presses())) == ([], [])
    x11.keys.send([HOTKEY])
    assert (x11.news(), keys_of(x11.presses())) == ([], [keysym_of("y")])
    x11.desktop.run("setxkbmap", "ru")
    assert x11.news() == [
        Advice("No key of this keyboard layout gives Ctrl+Alt+y. Choose another key.")
    ]


@pytest.mark.parametrize("name", ["gtk", "qt"])
def test_a_switch_works_while_a_menu_is_open(x11, name):
    x11.open(name)
    x11.keys.grab([SPACE])
    probe = x11.other.new_window()

    def is_grabbed():
        status = x11.other.core.GrabKeyboard(False, probe, 0, 1, 1).reply().status
        return status == xproto.GrabStatus.AlreadyGrabbed

    def is_menu_shown():
        return any(
            (found := x11.other.core.GetWindowAttributes(window).reply()).override_redirect
            and found.map_state == xproto.MapState.Viewable
            and x11.other.numbers_of(window, "_NET_WM_WINDOW_TYPE")
            for window in x11.other.core.QueryTree(x11.other.root).reply().children
        )

    x11.keys.send([Chord("Menu")])
    becomes(lambda: is_grabbed() and is_menu_shown(), True)
    x11.tap(" ")
    assert x11.input_news() == [Grabbed(SPACE)]
    x11.keys.send([Chord("Escape")])
    becomes(is_grabbed, False)


def test_a_lock_screen_gets_the_switch_keys(x11):
    x11.keys.grab([SPACE, RETURN])
    x11.window(unmanaged=True, kind="_NET_WM_WINDOW_TYPE_POPUP_MENU")
    lock_screen = x11.window(unmanaged=True)
    assert not x11.other.core.GrabKeyboard(False, lock_screen, 0, 1, 1).reply().status
    for key in ("a", " ", "b", "Return"):
        x11.tap(key)
        assert x11.input_news() == [OtherInput()]
    assert keys_of(x11.presses()) == list(map(keysym_of, ("a", " ", "b", "Return")))


def test_a_chord_of_another_program_is_named_and_the_rest_are_grabbed(x11):
    x11.window()
    with pytest.raises(DesktopError, match=r"Another program already uses Alt\+F4"):
        x11.keys.grab([Chord("F4", Modifier.ALT), SPACE, Chord("F13")])
    x11.tap(" ")
    x11.desktop.press("191")
    assert x11.input_news() == [Grabbed(SPACE), Grabbed(Chord("F13"))]
    x11.close_keys()
    x11.tap(" ")
    assert keys_of(x11.presses()) == [keysym_of(" ")]
