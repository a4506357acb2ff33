"""Each system's voice. Text never goes on a command line, where other users could read it."""

import ctypes
import subprocess
import sys
from itertools import count, takewhile
from typing import Protocol

INSTALL_COMMAND = "sudo apt-get install speech-dispatcher speech-dispatcher-espeak-ng"
_ADVICE = f"No voice was found. On Debian or Ubuntu, install one with: {INSTALL_COMMAND}"
_SINGLE_THREADED, _MESSAGE_PRIORITY = 0, 2
_MAC_WORDS_A_MINUTE = 180
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech;"
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; $voice.Rate = {rate};"
    "$voice.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd())"
)


class NoVoiceError(Exception):
    """No voice is available. The message says what to do."""


class Voice(Protocol):
    def say(self, text: str, rate: int, language: str) -> None:
        """Start speaking, and return at once. The rate is a percentage of the usual one."""

    def stop(self) -> None: ...


class SpeechDispatcher:
    """Linux's voice, through libspeechd: spd-say would show the text on its command line."""

    def __init__(self) -> None:
        try:
            self._library = library = ctypes.CDLL("libspeechd.so.2")
        except OSError:
            raise NoVoiceError(_ADVICE) from None
        library.spd_open.restype = ctypes.c_void_p
        library.spd_list_modules.restype = ctypes.POINTER(ctypes.c_char_p)
        self._connection = ctypes.c_void_p(
            library.spd_open(b"textnext", None, None, _SINGLE_THREADED)
        )
        listed = library.spd_list_modules(self._connection) if self._connection else None
        modules = set(takewhile(bool, (listed[place] for place in count()))) if listed else set()
        # The dummy module only plays a recording about missing voices.
        if not modules - {b"dummy"}:
            if self._connection:
                library.spd_close(self._connection)
            raise NoVoiceError(_ADVICE)

    def say(self, text: str, rate: int, language: str) -> None:
        library, connection = self._library, self._connection
        library.spd_set_voice_rate(connection, rate - 100)
        library.spd_set_language(connection, language.encode())
        if library.spd_say(connection, _MESSAGE_PRIORITY, text.encode(errors="replace")) < 0:
            raise NoVoiceError("speech-dispatcher did not take the text. Try again.")

    def stop(self) -> None:
        self._library.spd_cancel(self._connection)


class SpeakingProgram:
    """The voice of macOS or of Windows, in the language that the system is set to."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def say(self, text: str, rate: int, language: str) -> None:
        if sys.platform == "darwin":
            command = ["/usr/bin/say", "-r", str(_MAC_WORDS_A_MINUTE * rate // 100), "-f", "-"]
            # Doubled brackets would open a command to the voice.
            text = text.replace("[", "[ ")
        else:
            script = _WINDOWS_SCRIPT.format(rate=(rate - 100) // 10)
            command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            assert self._process.stdin
            with self._process.stdin as pipe:
                pipe.write(text.encode(errors="replace"))
        except OSError as error:
            raise NoVoiceError(f"The system's voice did not start: {error.strerror}.") from None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def system_voice() -> Voice:
    return SpeakingProgram() if sys.platform in ("darwin", "win32") else SpeechDispatcher()
