"""The sound that each real voice makes, as recorded from the loudspeaker."""

import numpy as np
import psutil
import pytest

from tests.real_window.desktop import wait_until
from textnext_desktop.speech import speaker
from textnext_desktop.speech.natural.catalogue import GRAPH
from textnext_desktop.speech.system.choice import system_voice_names

from .listener import MAN, WOMAN
from .room import RATE, espeak_server, loudness, seconds

SENTENCE = "Please open the window for me."
LONG = "One more sentence follows this one, and it is just as long. " * 30


@pytest.fixture(params=["", WOMAN])
def voice(request, espeak, installed):
    return request.param and installed(request.param).name


def pitch(samples):
    """The median over the louder frames, by autocorrelation."""
    frames = samples[: len(samples) // 640 * 640].reshape(-1, 640)
    frames = frames[frames.std(axis=1) > samples.std()]
    similarity = np.fft.irfft(abs(np.fft.rfft(frames, 1280)) ** 2)
    return RATE / np.median(similarity[:, 45:230].argmax(axis=1) + 45)


def command_of(process):
    try:
        return " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return ""


def voice_processes():
    children = psutil.Process().children()
    return [child for child in children if "natural.program" in command_of(child)]


def test_it_is_heard_and_follows_volume_and_speed(room, listener, voice):
    def heard(**manner):
        listener.say(SENTENCE, voice=voice, **manner)
        return room.take()

    usual = heard()
    assert seconds(usual) > 1
    assert loudness(usual) > 0.03
    assert 0.15 < loudness(heard(volume=50)) / loudness(usual) < 0.45
    assert seconds(heard(rate=50)) > 1.25 * seconds(usual)
    assert seconds(heard(rate=200)) < 0.8 * seconds(usual)
    assert listener.problems == []


def test_stop_cuts_it_off(room, listener, voice):
    listener.start(LONG, voice=voice)
    room.wait_for_sound()
    listener.speaker.stop()
    listener.wait()
    assert seconds(room.take()) < 1.5
    assert not len(room.take())


def test_each_word_is_told_in_its_turn(room, listener, voice):
    listener.say("Zoë paid 125 pounds, happily. Doctor Brown.\n\nChildren\nlaughed!", voice=voice)
    assert " ".join(listener.words) == "Zoë paid 125 pounds happily Doctor Brown Children laughed"


@pytest.mark.parametrize("text", ['<prosody volume="0">Hello', "\x010A Hello\0 [[_]] \ud800there"])
def test_text_commands_no_voice(room, listener, voice, text):
    listener.say(text, voice=voice)
    heard = room.take()
    assert (seconds(heard) > 0.6, loudness(heard) > 0.03, listener.problems) == (True, True, [])


def test_the_natural_voices_are_a_womans_and_a_mans(room, listener, installed):
    pitches = []
    for name in (WOMAN, MAN):
        listener.say(SENTENCE, voice=installed(name).name)
        pitches.append(pitch(room.take()))
    assert pitches[0] > 165 > pitches[1]
    assert len(voice_processes()) == 1


def test_nothing_is_added_to_a_letter(room, listener, installed):
    """Left alone, this voice follows these letters with a second or two of babble."""
    for letter in "FSXF":
        listener.say(letter, voice=installed(MAN).name)
        assert 0.15 < seconds(room.take()) < 1


def test_a_system_voice_can_be_chosen(room, espeak, listener):
    names = system_voice_names("en")
    assert len(names) < 30
    pitches = []
    for name in (next(name for name in names if "female" in name), "", "en:no such voice"):
        listener.say(SENTENCE, voice=name)
        pitches.append(pitch(room.take()))
    assert pitches[0] > 150 > max(pitches[1:])


@pytest.mark.parametrize(("content", "cause"), [(b"short", "damaged"), (None, "not downloaded")])
def test_the_system_stands_in_and_says_why_once(room, espeak, listener, installed, content, cause):
    graph = installed(WOMAN).folder / GRAPH
    graph.write_bytes(content) if content else graph.unlink()
    for _ in range(2):
        listener.say("Help me.", voice=WOMAN)
        assert loudness(room.take()) > 0.03
    (problem,) = listener.problems
    assert cause in problem


def test_a_restarted_speech_server_loses_no_sentence(room, espeak, listener, monkeypatch):
    listener.say("One")
    espeak.terminate()
    espeak.wait()
    with espeak_server(room, monkeypatch.setenv):
        listener.say("Two")
    assert (listener.words, listener.problems) == (["Two"], [])


def test_a_voice_that_dies_goes_on_from_its_word(room, listener, installed):
    # The other voice is the only one that can stand in here.
    installed(WOMAN)
    listener.start("Monday, Tuesday, Wednesday, Thursday, Friday.", voice=installed(MAN).name)
    wait_until(lambda: "Tuesday" in listener.words)
    (process,) = voice_processes()
    assert "Monday" not in command_of(process)
    process.kill()
    listener.wait()
    assert (listener.words.count("Monday"), listener.words[-1]) == (1, "Friday")
    assert "ended unexpectedly" in listener.problems[0]


def test_a_silent_voice_gives_its_memory_back(room, listener, installed, monkeypatch):
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0.1)
    for _ in range(2):
        listener.say("Yes.", voice=installed(MAN).name)
        wait_until(lambda: not voice_processes())
        assert loudness(room.take()) > 0.03
