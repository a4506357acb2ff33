"""Windows' voices, through SAPI's SpVoice."""

from contextlib import suppress
from locale import windows_locale
from typing import Any

import comtypes.client

from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.voice import UNKNOWN_PLACE

_ASYNC, _PURGE_BEFORE_SPEAK, _IS_NOT_XML = 1, 2, 16
_FLAGS = _ASYNC | _PURGE_BEFORE_SPEAK | _IS_NOT_XML
_ADVICE = Message(
    "Windows has no voice for this language. "
    "Add one in its Settings, under Time & language, Speech."
)


class Sapi:
    def __init__(self, language: str) -> None:
        # It fails only on a thread that has COM already.
        with suppress(OSError):
            comtypes.CoInitialize()
        self._voice = comtypes.client.CreateObject("SAPI.SpVoice", dynamic=True)
        self._language, self._stream, self._text = language, 0, ""

    def names(self) -> list[str]:
        return list(self._tokens())

    def choose(self, name: str) -> None:
        tokens = self._tokens()
        if not tokens:
            raise SpeechError(_ADVICE)
        if name in tokens:
            self._voice.Voice = tokens[name]
        elif not self._speaks_language(self._voice.Voice):
            self._voice.Voice = next(iter(tokens.values()))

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
        tokens = filter(self._speaks_language, map(listed.Item, range(listed.Count)))
        return {token.GetDescription(0): token for token in tokens}

    def _speaks_language(self, token: Any) -> bool:
        try:
            # Locale ids in hexadecimal, as "409;9".
            ids = [int(each, 16) for each in token.GetAttribute("Language").split(";")]
        except (comtypes.COMError, ValueError):
            # A voice that does not say is left to the user's ear.
            return True
        return any(windows_locale.get(each, "").partition("_")[0] == self._language for each in ids)
