import pytest

from tests.speech.test_speaker import PlainVoice
from textnext_desktop.speech import voices
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.sounds import ATTENTION, Sounds


def test_speak_says_the_whole_line_and_no_more_and_clears_it(talker):
    talker.say("First. And second")
    talker.type("Third")
    talker.press("Left", "Shift+Left")
    talker.click("Speak", "Speak")
    assert talker.heard() == ["First. And second", "Third"]
    assert talker.text == ""


def test_the_on_screen_enter_speaks_and_delete_word_stays_in_the_line(talker):
    talker.say("Before")
    talker.click_keys("Delete word", "O", "k", "Enter")
    assert talker.heard() == ["Before", "Ok"]


def test_repeat_and_a_quick_phrase_leave_the_line_alone(talker):
    talker.say("Again")
    talker.type("half")
    for name in ("Repeat", "Yes.", "Repeat"):
        talker.click(name)
        talker.heard()
    assert (talker.heard(), talker.text) == (["Again", "Again", "Yes.", "Yes."], "half")


def test_stop_silences_and_is_scanned_first_meanwhile(talker):
    talker.voice.may_go_on.clear()
    talker.click("I need help.")
    assert talker.window.speech.is_speaking
    assert talker.stops()[0] == ["Stop"]
    talker.click("Stop")
    assert not talker.window.speech.is_speaking
    assert talker.stops()[0] != ["Stop"]


def test_attention_sounds(talker, monkeypatch):
    played = []
    monkeypatch.setattr(Sounds, "play", lambda _, sound: played.append(sound))
    talker.click("Attention")
    talker.press("Ctrl+B")
    assert played == [ATTENTION, ATTENTION]


@pytest.mark.parametrize("command", ["Speak", "Clear"])
def test_undo_brings_a_cleared_line_back(talker, command):
    talker.type("Zorbo 👍 waves")
    talker.click(command)
    assert talker.text == ""
    talker.click("Undo")
    assert talker.text == "Zorbo 👍 waves"
    assert talker.editor.textCursor().atEnd()


def test_without_a_voice_the_words_show_large(talker, monkeypatch):
    def fail(*_):
        raise SpeechError("No voice.")

    monkeypatch.setattr(PlainVoice, "say", fail)
    monkeypatch.setattr(voices, "system_voice", fail)
    talker.say("Please read this")
    display = talker.window.sheet.display
    assert (display.isVisible(), display.text) == (True, "Please read this")
    assert talker.notice == "No voice."


def test_the_word_being_read_is_marked(talker):
    marked, caption = [], talker.window.sheet.caption
    talker.window.speaking.reading.connect(
        lambda: marked.append(caption.text[slice(*caption.word)])
    )
    talker.say("One 👍 two")
    assert (marked[0], marked[-2:]) == ("One", ["two", ""])


def test_typed_words_are_echoed(talker):
    talker.say("Earlier")
    talker.set(speak_typed="sentence")
    talker.type("Good night. ")
    talker.qtbot.waitUntil(lambda: talker.voice.texts[-1] == "Good night.")


def test_only_what_is_spoken_is_learned_and_once(talker):
    talker.type("Quibbin was cleared")
    talker.click("Clear")
    talker.say("Call Zorbo now")
    talker.click("Repeat", "Undo", "Speak")
    assert talker.learned()["Zorbo"] == 1
    assert "Quibbin" not in talker.learned()
    assert talker.history() == {"Call Zorbo now": 1}


def test_a_line_from_a_pause_is_not_kept_even_after_undo(talker):
    talker.type("Tell Zorbo")
    talker.set(learning=False)
    talker.set(learning=True)
    talker.say(" today")
    talker.click("No.", "Undo", "Speak")
    assert (talker.learned(), talker.history()) == ({}, {})
    talker.say("Next one")
    assert list(talker.history()) == ["Next one"]


def test_a_secret_that_the_line_before_announced_is_not_kept(talker):
    talker.say("My password is")
    talker.say("Zorbofin")
    assert "Zorbofin" not in {*talker.learned(), *talker.history()}


def test_what_was_just_said_guides_the_words_even_in_a_pause(talker):
    talker.set(learning=False)
    talker.say("Please call Quibbin today")
    talker.type("Is Quib")
    assert "Quibbin" in talker.labels


def test_erasing_everything_leaves_nothing_to_repeat_or_undo(talker):
    talker.say("Call Zorbo now")
    talker.click("Words")
    talker.will_answer("Yes")
    talker.click("Erase everything…", "Close")
    talker.click("Undo", "Repeat")
    assert (talker.text, talker.heard(), talker.history()) == ("", ["Call Zorbo now"], {})
    assert "Zorbo" not in talker.editor.earlier + talker.window.sheet.caption.text


def test_a_line_from_a_pause_is_not_kept_after_undo_and_redo(talker):
    talker.set(learning=False)
    talker.type("Zorbo")
    talker.press("Ctrl+Z")
    talker.set(learning=True)
    talker.press("Ctrl+Shift+Z")
    talker.say(" is here")
    assert talker.window.speaking.last == "Zorbo is here"
    assert not talker.history()


@pytest.mark.parametrize("look", [{"font_size": 30}, {"line_spacing": 150}, {"letter_spacing": 10}])
def test_a_line_from_a_pause_is_not_kept_after_its_letters_change(talker, look):
    talker.set(learning=False)
    talker.type("Zorbo")
    talker.set(learning=True, **look)
    talker.say(" is here")
    assert talker.window.speaking.last == "Zorbo is here"
    assert not talker.history()
