"""More suggestions and spoken typing, over another application."""

import pytest

from tests.speech.test_speaker import voice  # noqa: F401
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import Box, Grabbed, KeySeen, Kind

from .plain_desktop import PlainDesktop
from .test_view import start  # noqa: F401

# ruff: noqa: F811


def followed(text):
    desktop = PlainDesktop(text)
    desktop.follows_keyboard, desktop.view = True, {"caret": Box(100, 100, 2, 20)}
    return desktop


def press(user, text):
    for character in text:
        user.desktop.take(character)
        user.desktop.tell(KeySeen(character))


def test_the_number_changes_at_once_and_other_words_follow(start):
    user = start(PlainDesktop("We th|"))
    user.view.preferences.change(suggestions=8)
    user.until(lambda: len(user.labels) == 8 and all(user.labels))
    assert all(b.visibleRegion().boundingRect().height() >= 44 for b in user.panel.bar.buttons)
    first = set(user.labels)
    user.click("Other words")
    user.until(lambda: first.isdisjoint(user.labels))
    user.click(word := user.labels[7])
    user.until(lambda: user.desktop.text == f"We {word} |")


@pytest.mark.parametrize("count", [3, 5, 9])
def test_the_bar_at_the_caret_takes_only_the_keys_of_its_buttons(start, count):
    user = start(followed("We |"), suggestions=count)
    press(user, "th")
    caret_bar = user.view.keys.caret_bar
    user.until(lambda: Chord("F1") in user.desktop.grabbed and user.view.session.is_up_to_date)
    digits = [Chord(str(number), Modifier.CTRL) for number in range(4, 10)]
    assert [chord for chord in digits if chord in user.desktop.grabbed] == digits[: count - 3]
    buttons = caret_bar.bar.buttons
    assert all(b.label and b.visibleRegion().boundingRect() == b.rect() for b in buttons)
    word = buttons[-1].label
    user.desktop.tell(Grabbed([Chord("F3"), *digits][count - 3]))
    user.until(lambda: user.desktop.text == f"We {word} |")


def test_both_keyboards_are_spoken_but_not_in_a_password_field(start, voice):
    hidden = start(PlainDesktop(kind=Kind.PASSWORD), speak_typed="letter")
    hidden.click("q")
    hidden.sends("q")
    user = start(followed("|"), speak_typed="word")
    user.click("g", "o", "Space")
    user.until(lambda: bool(voice.texts) and user.desktop.text == "go |")
    press(user, "on ")
    user.until(lambda: "on" in voice.texts)
    assert voice.texts == ["go", "on"]
