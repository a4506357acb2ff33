"""Someone who has a Speaker say things, and notes what it reports."""

import threading

from textnext_desktop.speech.manner import Manner
from textnext_desktop.speech.speaker import Speaker
from textnext_desktop.text.language import load_language

WOMAN, MAN = "en_US-ljspeech-medium", "en_US-john-medium"


class Listener:
    def __init__(self):
        self.problems, self.words = [], []
        self.speaker = Speaker(self.problems.append)

    def start(self, text, language="en", **manner):
        self.words, self.finished = words, finished = [], threading.Event()

        def note(span):
            words.append(text[slice(*span)]) if span else finished.set()

        self.speaker.say(text, Manner(load_language(language), **manner), note)

    def wait(self):
        assert self.finished.wait(90)

    def say(self, text, **manner):
        self.start(text, **manner)
        self.wait()
