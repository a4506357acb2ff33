import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from benchmarks.driven import View
from benchmarks.switches import SwitchUser, seconds
from tests.window.test_look import small_targets
from textnext_desktop.ui.talk.display import Display


@pytest.mark.parametrize(
    "chosen", [{"dwell": True}, {"switches": 1, "key_size": 100}, {"dwell": True, "font_size": 30}]
)
def test_all_fits_a_small_screen_in_targets_of_44_pixels(talker, chosen):
    view = talker.window
    talker.set(**chosen)
    view.resize(800, 568)
    for name in ("Clear", "Large", "Phrases", "Large"):
        talker.click(name)
        talker.learned()
        assert view.size().toTuple() == (800, 568)
        assert not small_targets(view)
        shown = [button for button in view.findChildren(QAbstractButton) if button.isVisible()]
        assert all(view.rect().contains(QRect(b.mapTo(view, QPoint()), b.size())) for b in shown)
        assert all(button.isVisible() for button in view.commands.buttons.values())
    talker.click("Edit phrases…")
    dialog = QApplication.activeModalWidget()
    assert dialog.minimumSizeHint().boundedTo(view.size()) == dialog.minimumSizeHint()
    dialog.reject()


def test_speak_follows_the_theme(talker):
    for theme, accent in (("contrast", "#ffff00"), ("light", "#0b5cc4")):
        talker.set(theme=theme)
        talker.button("Speak").setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        assert talker.button("Speak").grab().toImage().pixelColor(8, 20).name() == accent


def test_the_line_and_the_display_take_the_tint(talker):
    talker.set(theme="light", page_tint="cream")
    talker.click("Large")
    view = talker.window
    for part in (view.line, view.sheet.caption, view.sheet.display):
        place = part.mapTo(view, part.rect().bottomRight() - QPoint(3, 3))
        assert view.grab().toImage().pixelColor(place).name() == "#fcf4d9"


def test_the_display_follows_the_typing_and_keeps_what_was_said(talker):
    display = talker.window.sheet.display
    talker.click("Upside down")
    talker.type("Hi")
    assert (display.isVisible(), display.is_upside_down, display.text) == (True, True, "Hi")
    talker.say(" you")
    assert display.text == "Hi you"
    talker.click("Large")
    assert (display.isVisible(), display.is_upside_down) == (True, False)
    talker.click("Clear")
    assert display.text == ""


def test_upside_down_puts_the_first_line_at_the_bottom(qapp):
    display = Display("Text")
    display.resize(300, 300)
    display.show_text("MMMM . .")

    def ink_above_less_below():
        image = display.grab().toImage()
        places = [(x, y) for x in range(0, 300, 2) for y in range(0, 300, 2)]
        ground = image.pixel(0, 0)
        return sum((1 if y < 150 else -1) for x, y in places if image.pixel(x, y) != ground)

    upright, display.is_upside_down = ink_above_less_below(), True
    assert upright > 0 > ink_above_less_below()


@settings(max_examples=25)
@given(st.lists(st.text("aW👍é", min_size=1, max_size=40), min_size=1, max_size=12))
def test_a_line_fits_the_display(qapp, words):
    display = Display("Text")
    display.resize(760, 130)
    display.show_text(" ".join(words))
    layout, room = display.fitted(), display.contentsRect()
    assert layout.text() == display.text
    assert layout.boundingRect().height() <= room.height()
    assert all(
        layout.lineAt(n).naturalTextWidth() <= room.width() for n in range(layout.lineCount())
    )


def test_yes_and_backspace_are_within_five_seconds_of_one_switch(talker):
    talker.set(switches=1)
    user = SwitchUser(View(talker.window, talker.window.session, talker.editor.wipe))
    assert seconds(user.choose(talker.button("Yes."))) < 5
    talker.qtbot.waitUntil(lambda: talker.heard() == ["Yes."])
    for typed in ("m", "y ", "leg."):
        talker.type(typed)
        talker.sentences()
        assert seconds(user.reach("Backspace")) < 5
