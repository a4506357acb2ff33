"""Linux's voices, through libspeechd."""

import ctypes
from collections.abc import Iterator
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_void_p
from html import escape
from itertools import count, takewhile
from typing import Any

from textnext_desktop.message import Message
from textnext_desktop.speech.errors import INSTALL_COMMAND, SpeechError
from textnext_desktop.speech.passages import CHUNK
from textnext_desktop.speech.voice import UNKNOWN_PLACE

_ADVICE = Message(
    "No voice was found. For English, you can download a natural one in Settings, under Speech. "
    "For any language, on Debian or Ubuntu, install one with: {command}",
    command=INSTALL_COMMAND,
)
_THREADED, _MESSAGE_PRIORITY, _SSML = 1, 2, 1
_END, _INDEX_MARKS, _CANCEL = 2, 4, 8
# eSpeak has a hundred variants of each accent. This one gives each a woman's voice too.
_LISTED_VARIANTS = (b"", b"female2")
_OnEvent = CFUNCTYPE(None, c_size_t, c_size_t, c_int)
_OnMark = CFUNCTYPE(None, c_size_t, c_size_t, c_int, c_char_p)


class _Connection(ctypes.Structure):
    """The public part of SPDConnection."""

    _fields_ = (
        *((event, _OnEvent) for event in ("begin", "end", "cancel", "pause", "resume")),
        ("mark", _OnMark),
    )


class _Listed(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("language", c_char_p))


class SpeechDispatcher:
    def __init__(self, language: str) -> None:
        try:
            self._library = library = ctypes.CDLL("libspeechd.so.2")
        except OSError:
            raise SpeechError(_ADVICE) from None
        library.spd_open.restype = POINTER(_Connection)
        library.spd_list_modules.restype = POINTER(c_char_p)
        library.spd_list_synthesis_voices.restype = POINTER(POINTER(_Listed))
        library.free_spd_voices.argtypes = [c_void_p]
        self._connection = connection = library.spd_open(b"textnext", None, None, _THREADED)
        if not connection:
            raise SpeechError(_ADVICE)
        # The dummy module only plays a recording about missing voices.
        if not set(_entries(library.spd_list_modules(connection))) - {b"dummy"}:
            self.close()
            raise SpeechError(_ADVICE)
        self._language, self._message = language.encode(), 0
        self._places: dict[int, int | None] = {}
        """By message. The library's thread writes them."""
        self._callbacks = on_end, on_mark = _OnEvent(self._note_end), _OnMark(self._note_mark)
        connection.contents.end = connection.contents.cancel = on_end
        connection.contents.mark = on_mark
        for event in (_END, _INDEX_MARKS, _CANCEL):
            library.spd_set_notification_on(connection, event)
        library.spd_set_data_mode(connection, _SSML)
        library.spd_set_language(connection, self._language)

    def names(self) -> list[str]:
        listed = self._library.spd_list_synthesis_voices(self._connection)
        names = {
            voice.name.decode(errors="replace")
            for voice in (entry.contents for entry in _entries(listed))
            if (voice.language or b"").partition(b"-")[0] == self._language
            and voice.name.partition(b"+")[2] in _LISTED_VARIANTS
        }
        if listed:
            self._library.free_spd_voices(listed)
        return sorted(names)

    def choose(self, name: str) -> None:
        # The server is left to check it, as the list takes over a second.
        if name and name.isprintable():
            self._library.spd_set_synthesis_voice(self._connection, name.encode())

    def say(self, text: str, rate: int, volume: int) -> None:
        library, connection = self._library, self._connection
        library.spd_set_voice_rate(connection, rate - 100)
        # From -100, which is silence, to 100. Squaring makes the steps sound even.
        library.spd_set_volume(connection, volume**2 // 50 - 100)
        self._places.clear()
        self._message = library.spd_say(connection, _MESSAGE_PRIORITY, _marked(text).encode())
        if self._message < 0:
            raise SpeechError(Message("speech-dispatcher did not take the text."))

    def place(self) -> int | None:
        return self._places.get(self._message, UNKNOWN_PLACE)

    def stop(self) -> None:
        self._library.spd_cancel(self._connection)

    def close(self) -> None:
        self._library.spd_close(self._connection)

    def _note_end(self, message: int, *_: int) -> None:
        self._places[message] = None

    def _note_mark(self, message: int, _client: int, _event: int, name: bytes) -> None:
        if name.isdigit():
            self._places[message] = int(name)


def _marked(text: str) -> str:
    """The text, escaped, as SSML with a mark for each word: only marks tell what is being read."""
    parts, end = list[str](), 0
    for word in CHUNK.finditer(text):
        mark, gap = f'<mark name="{word.start()}"/>', text[end : word.start()]
        # speech-dispatcher 0.11 repeats parts of a message that has several lines.
        gap = ' <break time="300ms"/>' if "\n" in gap else gap
        if parts and parts[-1].endswith("."):
            # eSpeak drops a mark that follows a full stop.
            parts[-1], mark = f"{parts[-1][:-1]}{mark}.", ""
        parts.append(gap + mark + escape(word[0], quote=False))
        end = word.end()
    return f"<speak>{''.join(parts)}</speak>"


def _entries(array: Any) -> Iterator[Any]:
    """Those of a C array that ends with a null pointer, and may be one."""
    return takewhile(bool, (array[place] for place in count())) if array else iter(())
