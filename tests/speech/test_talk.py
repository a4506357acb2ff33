"""What is really heard from Talk."""

from tests.talk.talker import Talker

from .room import seconds


def test_a_line_is_heard_without_the_earlier_ones_and_repeat_is_as_long(
    espeak, room, writer, qtbot
):
    talker = Talker(writer.window.talk.open(), writer, None)
    qtbot.waitUntil(talker.editor.hasFocus)

    def heard(button):
        talker.click(button)
        qtbot.waitUntil(lambda: not talker.window.speech.is_speaking, timeout=30_000)
        return seconds(room.take())

    talker.type("Could you please move my pillow a little")
    long = heard("Speak")
    talker.type("Thanks")
    short = heard("Speak")
    assert 0.15 < short < long / 2
    assert abs(heard("Repeat") - short) < 0.3
