"""Short synthesised sounds: cues for scanning, and a call for attention."""

import threading
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np

from textnext_desktop.speech.errors import SpeechError

Sound = tuple[tuple[float, float], ...]
"""Its notes, each as hertz and seconds."""
TICK: Sound = ((880, 0.05),)
CHOSEN: Sound = ((880, 0.05), (1320, 0.08))
ATTENTION: Sound = ((1047, 0.3), (784, 0.45)) * 3

_SAMPLE_RATE = 22_050
_FADE_SECONDS = 0.004
_POLL_SECONDS = 0.02
_PATIENCE_SECONDS = 3


class Sounds:
    """Plays sounds in the background. Each interrupts the one before."""

    def __init__(self, report: Callable[[str], None] = lambda _: None) -> None:
        """`report` is told, on another thread, why a sound was not played."""
        self._report = report
        self._stopped = threading.Event()

    def play(self, sound: Sound, volume: int = 100) -> None:
        self.stop()
        self._stopped = threading.Event()
        # No daemon: the device must be closed before Python ends.
        threading.Thread(target=self._run, args=[sound, volume, self._stopped]).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, sound: Sound, volume: int, stopped: threading.Event) -> None:
        # Imported late: most windows never make a sound.
        from textnext_desktop.speech.playback import Playback

        try:
            with closing(Playback(_SAMPLE_RATE)) as playback:
                for hertz, seconds in sound:
                    clock = np.arange(0, seconds, 1 / _SAMPLE_RATE)
                    # It dies away like a bell, and has no edges that would click.
                    edges = np.minimum(np.minimum(clock, seconds - clock) / _FADE_SECONDS, 1)
                    loudness = 0.95 * edges * np.exp(-clock / seconds)
                    playback.add(loudness * np.sin(2 * np.pi * hertz * clock), volume)
                deadline = time.monotonic() + playback.length / _SAMPLE_RATE + _PATIENCE_SECONDS
                while not playback.is_over and time.monotonic() < deadline:
                    if stopped.wait(_POLL_SECONDS):
                        return
        except SpeechError as error:
            self._report(str(error))
