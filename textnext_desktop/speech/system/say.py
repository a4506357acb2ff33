"""macOS's voices, through its `say` program, which does not tell what word it is at."""

import re
import subprocess
from contextlib import suppress

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.voice import UNKNOWN_PLACE

PROGRAM = "/usr/bin/say"
_WORDS_A_MINUTE = 180
_LISTED = re.compile(r"^(.+?) +([a-z]+)[_-]\w+ +#", re.MULTILINE)
_ADVICE = Message(
    "macOS has no voice for this language. "
    "Add one in System Settings, under Accessibility, Spoken Content."
)


class Say:
    def __init__(self, language: str) -> None:
        self._language, self._options = language, list[str]()
        self._process: subprocess.Popen[bytes] | None = None

    def names(self) -> list[str]:
        listing = subprocess.run([PROGRAM, "-v", "?"], capture_output=True, check=False).stdout
        voices = _LISTED.findall(listing.decode(errors="replace"))
        return [name for name, language in voices if language == self._language]

    def choose(self, name: str) -> None:
        if not (names := self.names()):
            raise SpeechError(_ADVICE)
        if name in names:
            self._options = ["-v", name]
        elif _system_language() != self._language:
            # Those with their language in brackets are the robotic ones that every language has.
            self._options = ["-v", min(names, key=lambda each: "(" in each)]

    def say(self, text: str, rate: int, volume: int) -> None:
        command = [PROGRAM, *self._options, "-r", str(_WORDS_A_MINUTE * rate // 100), "-f", "-"]
        # Doubled brackets open a command to the voice. Only ours may.
        text = text.replace("[", "[ ")
        if volume < 100:
            text = f"[[volm {volume / 100}]] {text}"
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            assert self._process.stdin
            with self._process.stdin as pipe:
                pipe.write(text.encode())
        except OSError as error:
            raise SpeechError(
                Message("The system's voice did not start: {cause}.", cause=cause_of(error))
            ) from None

    def place(self) -> int | None:
        status = self._process.poll() if self._process else 0
        if status:
            raise SpeechError(
                Message("The system's voice failed, with the status {status}.", status=status)
            )
        return UNKNOWN_PLACE if status is None else None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def close(self) -> None:
        self.stop()


def _system_language() -> str:
    """That of the default voice, as a rule."""
    with suppress(OSError):
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        listing = subprocess.run(command, capture_output=True, check=False).stdout
        if first := re.search(rb"[a-z]+", listing):
            return first[0].decode()
    return ""
