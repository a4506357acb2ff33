"""A Piper voice that plays each passage while it makes the next."""

import ctypes
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime

from textnext_desktop.speech.natural.program.synthesis import Synthesiser
from textnext_desktop.speech.passages import passages
from textnext_desktop.speech.playback import Playback
from textnext_desktop.speech.voice import UNKNOWN_PLACE
from textnext_desktop.text.language import load_language

_LONGEST_PASSAGE = 140
_PAUSE_SECONDS = 0.25


class _Reading:
    def __init__(self, sample_rate: int) -> None:
        self.playback, self.running = Playback(sample_rate), onnxruntime.RunOptions()
        self.words: list[tuple[int, int]] = []
        """Each one's first sample, and its place in the text."""


class PiperVoice:
    def __init__(self, folder: Path, language: str) -> None:
        self._synthesiser, self._language = Synthesiser(folder), load_language(language)
        self._thread = ThreadPoolExecutor(1)
        self._reading: _Reading | None = None
        self._synthesis = Future[None]()

    def say(self, text: str, rate: int, volume: int) -> None:
        self.stop()
        self._reading = _Reading(self._synthesiser.sample_rate)
        self._synthesis = self._thread.submit(self._synthesise, self._reading, text, rate, volume)
        self._thread.submit(_return_memory)

    def place(self) -> int | None:
        if self._reading and self._synthesis.done():
            self._synthesis.result()
            if self._reading.playback.is_over:
                self.stop()
        if not self._reading:
            return None
        played = self._reading.playback.played
        begun = (place for sample, place in self._reading.words if sample < played)
        return max(begun, default=UNKNOWN_PLACE)

    def stop(self) -> None:
        if self._reading:
            self._reading.running.terminate = True
            self._reading.playback.close()
            self._reading = None

    def close(self) -> None:
        self.stop()

    def _synthesise(self, reading: _Reading, text: str, rate: int, volume: int) -> None:
        synthesiser, playback = self._synthesiser, reading.playback
        pause = np.zeros(int(synthesiser.sample_rate * _PAUSE_SECONDS * 100 / rate))
        for start, end in passages(text, self._language, 0, _LONGEST_PASSAGE):
            sound, words = synthesiser.synthesise(text[start:end], rate, reading.running)
            if playback.length:
                playback.add(pause, volume)
            reading.words += [(playback.length + at, start + place) for at, place in words]
            playback.add(sound, volume)


def _return_memory() -> None:
    """glibc would keep the working memory of the longest sentence: 90 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
