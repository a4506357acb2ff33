"""Speaking on a thread of its own, since a voice can take seconds to start."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

from textnext_desktop.speech.voices import NoVoiceError, Voice, system_voice

_LONGEST_FAREWELL_SECONDS = 1


class Speaker:
    """Speaks texts in the background. Each interrupts the one before."""

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._waiting = SimpleQueue[tuple[str, int, str] | None]()
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    def say(self, text: str, rate: int, language: str) -> None:
        """Interrupt any speech and say the text, which may be empty."""
        self._waiting.put((text, rate, language))

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_LONGEST_FAREWELL_SECONDS)

    def _run(self) -> None:
        voice: Voice | None = None
        while True:
            speech = self._waiting.get()
            if voice:
                voice.stop()
            if speech is None:
                return
            if speech[0] and self._waiting.empty():
                try:
                    voice = voice or system_voice()
                    voice.say(*speech)
                except NoVoiceError as error:
                    voice = None
                    self._report(str(error))
