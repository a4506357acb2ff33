"""A natural voice, spoken by a process of its own.

So its memory can be given back, a crash cannot take the text with it, and Piper, which is under
the GPL, is no part of the window's program. Each call and each answer is a line of JSON.
"""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.natural.catalogue import NaturalVoice
from textnext_desktop.speech.natural.runtime import why_unavailable

_LONGEST_START_SECONDS = 20
_LONGEST_ANSWER_SECONDS = 5


class VoiceProcess:
    def __init__(self, voice: NaturalVoice) -> None:
        if reason := why_unavailable():
            raise SpeechError(reason)
        if not voice.is_installed:
            raise SpeechError(Message("The natural voice is not downloaded."))
        try:
            self._process = subprocess.Popen(
                [*_program(), str(voice.folder.resolve()), voice.language],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise SpeechError(
                Message("The natural voice did not start: {cause}.", cause=cause_of(error))
            ) from None
        self._answers = SimpleQueue[bytes]()
        threading.Thread(target=self._listen, name="voice", daemon=True).start()
        try:
            self._answer(_LONGEST_START_SECONDS)
        except SpeechError:
            self.close()
            raise

    def say(self, text: str, rate: int, volume: int) -> None:
        self._call("say", text, rate, volume)

    def place(self) -> int | None:
        return self._call("place")

    def stop(self) -> None:
        self._call("stop")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _call(self, *call: str | int) -> int | None:
        assert self._process.stdin
        # If it has ended, the missing answer tells.
        with suppress(OSError):
            self._process.stdin.write(f"{json.dumps(call, ensure_ascii=False)}\n".encode())
            self._process.stdin.flush()
        return self._answer(_LONGEST_ANSWER_SECONDS)

    def _answer(self, seconds: float) -> int | None:
        """An answer that is text, or a Message's template and values, names a problem."""
        try:
            answer: int | str | list[Any] | None = json.loads(self._answers.get(timeout=seconds))
        except Empty:
            answer = Message("The natural voice does not answer.")
        except ValueError:
            answer = Message("The natural voice ended unexpectedly.")
        if isinstance(answer, list):
            raise SpeechError(Message(answer[0], **answer[1]))
        if isinstance(answer, str):
            raise SpeechError(answer)
        return answer

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put(b"")


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem("textnext-voice"))]
    return [sys.executable, "-P", "-m", f"{__package__}.program"]
