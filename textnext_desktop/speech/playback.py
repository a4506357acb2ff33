"""Playing samples on the default sound device."""

from collections.abc import Generator
from typing import Any

import miniaudio
import numpy as np
from numpy.typing import NDArray

from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError

Samples = NDArray[np.floating[Any]]
"""One channel, from -1 to 1."""
_PERIOD_MS, _PERIODS = 30, 3
_SAMPLE_BYTES = 4
# The null backend would play into nothing, and nobody would be told.
_BACKENDS = [
    miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
]


class Playback:
    """One sound, which starts with its first samples. Closing it cuts it off."""

    def __init__(self, sample_rate: int) -> None:
        """Raises SpeechError."""
        self._waiting = bytearray()
        self._buffered = sample_rate * _PERIOD_MS * _PERIODS // 1000
        self._silence = 0
        self.length = self.played = 0
        """In samples: how many were added, and how many of those the device has taken."""
        next(feed := self._feed())
        try:
            # Opened anew for each sound, so that it follows the system's choice of device.
            self._device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=sample_rate,
                buffersize_msec=_PERIOD_MS,
                callback_periods=_PERIODS,
                backends=_BACKENDS,
                app_name="TextNext",
            )
            self._device.start(feed)
        except miniaudio.MiniaudioError:
            raise SpeechError(Message("No loudspeaker or headphones were found.")) from None

    @property
    def is_over(self) -> bool:
        """Whether all that was added has left the device's buffer too."""
        return self.played == self.length and self._silence > 2 * self._buffered

    def add(self, samples: Samples, volume: int) -> None:
        """The volume is a percentage. Squaring it makes its steps sound even."""
        self.length += len(samples)
        self._waiting += (samples * (volume / 100) ** 2).astype(np.float32).tobytes()

    def close(self) -> None:
        self._device.close()

    def _feed(self) -> Generator[bytes, int, None]:
        wanted = yield b""
        while True:
            piece = bytes(self._waiting[: wanted * _SAMPLE_BYTES])
            del self._waiting[: len(piece)]
            self._silence = 0 if piece else self._silence + wanted
            self.played += len(piece) // _SAMPLE_BYTES
            wanted = yield piece.ljust(wanted * _SAMPLE_BYTES, b"\0")
