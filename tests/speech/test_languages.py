"""Each language is spoken by a voice of that language."""

import subprocess

import numpy as np

from .listener import WOMAN
from .room import seconds

# Together, their times differ by half a second or more between any two of the languages.
TEXTS = ("9 9 9 9 9 9", "y y y y y y")
CODES = ("en", "de", "fr", "es")


def espeak_seconds(code, text):
    sound = subprocess.check_output(["espeak-ng", "-v", code, "--stdout", text])
    return seconds(np.frombuffer(sound[44:], np.int16) / 2**15, rate=22_050)


def test_the_system_voice_follows_the_language_though_an_english_one_is_chosen(
    room, espeak, listener
):
    expected = np.array([[espeak_seconds(code, text) for text in TEXTS] for code in CODES])
    for code in CODES[1:]:
        heard = []
        for text in TEXTS:
            listener.say(text, language=code, voice=WOMAN)
            heard.append(seconds(room.take()))
        assert CODES[abs(expected - heard).sum(axis=1).argmin()] == code, (heard, expected)
    assert listener.problems == []
