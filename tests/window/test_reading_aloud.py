"""Speak as I type, and the highlight on the word being read."""

import threading

import pytest
from PySide6.QtGui import QTextCursor

from tests.speech.test_speaker import PlainVoice
from textnext_desktop.speech import speaker, voices
from textnext_desktop.ui.text.highlight import Highlight

from .test_underlines import underlined


class SteppedVoice(PlainVoice):
    """It goes on to the next word when it is let."""

    def __init__(self):
        super().__init__()
        self.steps, self.is_stepped = threading.Semaphore(0), True

    def place(self):
        return -1 if self.is_stepped and not self.steps.acquire(False) else super().place()


@pytest.fixture
def voice(monkeypatch):
    voice = SteppedVoice()
    monkeypatch.setattr(voices, "system_voice", lambda *_: voice)
    monkeypatch.setattr(speaker, "_POLL_SECONDS", 0.001)
    return voice


def next_word(writer, voice):
    with writer.qtbot.waitSignal(writer.window.speech.reading):
        voice.steps.release()
    highlight = writer.editor.findChild(Highlight)
    if not highlight.isVisible():
        return None
    viewport, word = writer.editor.viewport().rect(), highlight.word
    inside = writer.editor.text_document.selection(*[word.selectionEnd() - 1] * 2)
    assert highlight.geometry().contains(middle := writer.editor.cursorRect(inside).center())
    assert viewport.contains(middle)
    return word.selectedText()


@pytest.mark.parametrize(
    ("unit", "heard"),
    [("word", ["Hi", "all", "Go"]), ("sentence", ["Hi all."]), ("off", [])],
)
def test_typing_is_spoken_and_pasting_is_not(writer, voice, qtbot, unit, heard):
    voice.is_stepped = False
    writer.set(speak_typed=unit)
    writer.editor.insert("Pasted text.\n")
    for piece in ("Hi ", "all. ", "Go "):
        writer.type(piece)
        qtbot.wait(60)
    writer.press("Ctrl+Z")
    writer.window.speech.cue("end")
    qtbot.waitUntil(lambda: "end" in voice.texts)
    assert [text.rstrip(".") for text in voice.texts[:-1]] == [h.rstrip(".") for h in heard]


def test_an_accepted_word_is_spoken_whole(writer, voice, qtbot):
    writer.type("See you tomor")
    writer.set(speak_typed="letter")
    writer.press("Tab")
    qtbot.waitUntil(lambda: voice.texts == ["tomorrow"])


@pytest.mark.parametrize("how", ["sentence", "selection", "all"])
def test_the_highlight_follows_the_voice_past_emoji(writer, voice, how):
    writer.editor.load("👍🏽 Fine.\nYes. Go 🎉 now 😀 please ")
    writer.press("Ctrl+End")
    if how == "selection":
        writer.editor.moveCursor(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.KeepAnchor)
    cursor = writer.editor.textCursor()
    writer.press("Shift+F9" if how == "all" else "F9")
    words = ["Fine", "Yes", "Go", "now", "please"][["all", "selection", "sentence"].index(how) :]
    seen = [next_word(writer, voice)]
    while seen[-1] != "please":
        seen.append(next_word(writer, voice))
    assert [word for word in seen if word.isascii()] == words
    assert writer.editor.textCursor() == cursor
    assert not writer.editor.document().isUndoAvailable()
    assert not writer.editor.document().isModified()


@pytest.mark.parametrize("spacing", [100, 175])
def test_the_page_follows_the_voice_and_the_caret_stays(writer, voice, spacing):
    words = [f"word{number}" for number in range(60)]
    writer.set(font_size=40, line_spacing=spacing)
    writer.editor.load(" ".join(words[:40]) + "\n" * 30 + "\n".join(words[40:]))
    writer.press("Ctrl+End", "Shift+F9")
    assert [next_word(writer, voice) for _ in words] == words
    assert writer.text_with_caret.endswith("|")


@pytest.mark.parametrize("ending", ["Ctrl+F9", "Backspace", "Ctrl+Z", "another file"])
def test_stop_or_an_edit_ends_the_highlight_and_the_underlines_stay(writer, voice, ending):
    writer.type("It is nesesary to go. Now.")
    assert underlined(writer, ["nesesary"])
    writer.press("Shift+F9")
    assert [next_word(writer, voice) for _ in range(3)] == ["It", "is", "nesesary"]
    assert underlined(writer, ["nesesary"])
    writer.editor.load("Other") if ending == "another file" else writer.press(ending)
    assert not writer.editor.findChild(Highlight).isVisible()
    if ending != "Ctrl+F9":
        assert next_word(writer, voice) is None


def test_the_highlight_survives_a_zoom(writer, voice):
    writer.type("We go home")
    writer.press("F9")
    assert next_word(writer, voice) == "We"
    writer.set(font_size=30)
    assert next_word(writer, voice) == "go"


def test_other_speech_highlights_nothing(writer, voice):
    writer.type("We go home")
    writer.press("F9")
    assert next_word(writer, voice) == "We"
    writer.window.speech.say("Something else")
    writer.qtbot.waitUntil(lambda: len(voice.texts) == 2)
    assert next_word(writer, voice) is None
