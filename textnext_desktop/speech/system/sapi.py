"""Windows' voices, through SAPI's SpVoice."""

from contextlib import suppress
from typing import Any

import comtypes.client

from textnext_desktop.speech.voice import UNKNOWN_PLACE

_ASYNC, _PURGE_BEFORE_SPEAK, _IS_NOT_XML = 1, 2, 16
_FLAGS = _ASYNC | _PURGE_BEFORE_SPEAK | _IS_NOT_XML


class Sapi:
    def __init__(self) -> None:
        # It fails only on a thread that has COM already.
        with suppress(OSError):
            comtypes.CoInitialize()
        self._voice = comtypes.client.CreateObject("SAPI.SpVoice", dynamic=True)
        self._stream, self._text = 0, ""

    def names(self) -> list[str]:
        return list(self._tokens())

    def choose(self, name: str) -> None:
        if (token := self._tokens().get(name)) is not None:
            self._voice.Voice = token

    def say(self, text: str, rate: int, volume: int) -> None:
        self._voice.Rate, self._voice.Volume = (rate - 100) // 10, volume
        self._stream, self._text = self._voice.Speak(text, _FLAGS), text

    def place(self) -> int | None:
        if self._voice.WaitUntilDone(0):
            return None
        status = self._voice.Status
        if status.CurrentStreamNumber != self._stream:
            return UNKNOWN_PLACE
        spoken = self._text.encode("utf-16-le")[: 2 * status.InputWordPosition]
        return len(spoken.decode("utf-16-le", errors="ignore"))

    def stop(self) -> None:
        self._voice.Speak("", _FLAGS)

    def close(self) -> None:
        self._voice = None

    def _tokens(self) -> dict[str, Any]:
        listed = self._voice.GetVoices("", "")
        return {token.GetDescription(0): token for token in map(listed.Item, range(listed.Count))}
