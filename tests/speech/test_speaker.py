"""The speaker's own rules, over a voice that speaks a word each time it is asked its place."""

import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.real_window.desktop import wait_until
from textnext_desktop.speech import speaker, voices
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.passages import CHUNK, passages, speakable
from textnext_desktop.speech.system import say
from textnext_desktop.text.language import load_language

from .listener import WOMAN

ENGLISH = load_language("en")


class PlainVoice:
    def __init__(self):
        self.texts, self.may_go_on, self.fails_at = [], threading.Event(), None
        self.may_go_on.set()

    def say(self, text, rate, volume):
        self.texts.append(text)
        self._words = CHUNK.finditer(text)

    def place(self):
        if not self.may_go_on.is_set():
            return -1
        word = next(self._words, None)
        if word and word[0] == self.fails_at:
            raise ValueError(word[0])
        return word and word.start()

    def stop(self):
        pass

    close = stop


@pytest.fixture
def voice(monkeypatch):
    monkeypatch.setattr(voices, "LAST_RESORTS", ())
    voice = PlainVoice()
    monkeypatch.setattr(voices, "system_voice", lambda *_: voice)
    monkeypatch.setattr(speaker, "_POLL_SECONDS", 0.0005)
    return voice


def test_a_long_text_keeps_its_places(voice, listener):
    words = [f"w{number}" for number in range(400)]
    listener.say("  " + "\0".join(f"“{word}”" for word in words))
    assert listener.words == words
    assert len(voice.texts) > 1


def test_a_cue_yields_to_speech_but_speech_interrupts(voice, listener):
    voice.may_go_on.clear()
    listener.start("first")
    wait_until(lambda: voice.texts)
    listener.speaker.say("dropped", speaker.Manner(ENGLISH))
    first = listener.finished
    voice.may_go_on.set()
    assert first.wait(30)
    voice.may_go_on.clear()
    listener.speaker.say("cue", speaker.Manner(ENGLISH))
    wait_until(lambda: "cue" in voice.texts)
    listener.start("second")
    wait_until(lambda: "second" in voice.texts)
    assert voice.texts == ["first", "cue", "second"]


def test_a_fault_is_named_without_the_text_and_speech_goes_on(voice, listener):
    voice.fails_at = "private"
    listener.say("something private")
    assert listener.problems == ["The voice failed (ValueError)."]
    listener.say("again")
    assert listener.words == ["again"]


def test_a_stuck_voice_is_given_up(voice, listener, monkeypatch):
    monkeypatch.setattr(speaker, "_PATIENCE_SECONDS", -1)
    voice.may_go_on.clear()
    listener.say("a")
    assert listener.problems == ["The voice got stuck."]


def test_a_last_resort_speaks_where_the_language_has_no_voice(voice, listener, monkeypatch):
    def only_foreign(_language, name):
        if name != "*":
            raise SpeechError("No voice.")
        return voice

    monkeypatch.setattr(voices, "LAST_RESORTS", ("*",))
    monkeypatch.setattr(voices, "system_voice", only_foreign)
    listener.say("Guten Tag", language="de")
    assert listener.words == ["Guten", "Tag"]
    assert listener.problems == ["No voice. Another voice speaks instead."]


def test_a_natural_voice_leaves_other_languages_to_the_system(voice, listener):
    listener.say("Guten Tag", language="de", voice=WOMAN)
    assert (listener.words, listener.problems) == (["Guten", "Tag"], [])
    listener.say("Good day", voice=WOMAN)
    assert listener.words == ["Good", "day"]
    assert listener.problems == [
        "The natural voice is not downloaded. Another voice speaks instead."
    ]


@given(st.text("ab .,?\n\0é👍", max_size=200) | st.text(), st.integers(0, 30))
def test_passages_hold_all_the_text_in_order(text, least):
    clean = speakable(text)
    pieces = [clean[start:end] for start, end in passages(clean, ENGLISH, least, 50)]
    assert len(clean) == len(text)
    assert "".join("".join(pieces).split()) == "".join(clean.split())


def test_speech_can_start_after_the_first_sentence_or_clause():
    text = "Dr. Lee is here. When you have a moment to spare, come in\nBye"
    assert [text[slice(*span)] for span in passages(text, ENGLISH, 0, 140)] == [
        *("Dr. Lee is here.", "When you have a moment to spare,", "come in", "Bye")
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for say is a shell script")
def test_macos_gets_the_text_on_its_input_only(tmp_path, monkeypatch):
    listing = "Eddy (English (UK)) en_GB    # Hello!\nAnna                de_DE    # Hallo!"
    program = tmp_path / "say"
    program.write_text(
        f'#!/bin/sh\n[ "$2" = "?" ] && echo "{listing}" && exit\n(echo "$@"; cat) > "$0.heard"'
    )
    program.chmod(0o700)
    monkeypatch.setattr(say, "PROGRAM", str(program))
    voice = say.Say("en")
    voice.choose(*voice.names())
    voice.say("-o [[rate 9]]", 150, 50)
    wait_until(lambda: voice.place() is None)
    assert (tmp_path / "say.heard").read_text().splitlines() == [
        "-v Eddy (English (UK)) -r 270 -f -",
        "[[volm 0.5]] -o [ [ rate 9]]",
    ]
    monkeypatch.setattr(say, "_system_language", lambda: "en")
    (voice := say.Say("de")).choose("")
    voice.say("Hallo", 100, 100)
    wait_until(lambda: voice.place() is None)
    assert (tmp_path / "say.heard").read_text().startswith("-v Anna ")
    with pytest.raises(SpeechError, match="no voice for this language"):
        say.Say("fr").choose("")
