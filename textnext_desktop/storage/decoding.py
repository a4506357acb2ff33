"""Bytes to text, for the editor, learning and the builder. chardet alone names an encoding."""

import re
from dataclasses import dataclass

from textnext_desktop.message import Message

CODECS = {
    "utf-8": "Unicode",
    "utf-16-le": Message("Unicode, Windows", "An encoding"),
    "utf-16-be": "Unicode",
    "utf-32-le": "Unicode",
    "utf-32-be": "Unicode",
    "windows-1252": Message("Western", "An encoding"),
    "iso-8859-1": Message("Western", "An encoding"),
    "iso-8859-15": Message("Western", "An encoding"),
    "macroman": Message("Western, old Mac", "An encoding"),
    "cp850": Message("Western, DOS", "An encoding"),
    "windows-1250": Message("Central European", "An encoding"),
    "iso-8859-2": Message("Central European", "An encoding"),
    "windows-1251": Message("Cyrillic", "An encoding"),
    "koi8-r": Message("Cyrillic", "An encoding"),
    "cp866": Message("Cyrillic, DOS", "An encoding"),
    "windows-1253": Message("Greek", "An encoding"),
    "windows-1254": Message("Turkish", "An encoding"),
    "windows-1255": Message("Hebrew", "An encoding"),
    "windows-1256": Message("Arabic", "An encoding"),
    "windows-1257": Message("Baltic", "An encoding"),
    "windows-1258": Message("Vietnamese", "An encoding"),
    "cp874": Message("Thai", "An encoding"),
    "cp932": Message("Japanese, Shift JIS", "An encoding"),
    "euc-jp": Message("Japanese", "An encoding"),
    "gb18030": Message("Simplified Chinese", "An encoding"),
    "big5": Message("Traditional Chinese", "An encoding"),
    "cp949": Message("Korean", "An encoding"),
}
"""The encodings that are guessed and offered to the user, and what each is for."""
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_TEXT_BYTES = b"\t\n\r" + bytes(range(32, 256))
_PLAIN_START = re.compile(rb"[\x01-\x7f]*")
_LEAD_IN = 200


class EncodingError(ValueError):
    """The bytes cannot be decoded. The message can follow a colon, and quotes no text."""

    def __init__(self, message: str, codec: str = "") -> None:
        super().__init__(message)
        self.codec = codec
        """The encoding in which stray bytes were found, if that is the cause."""


@dataclass(frozen=True)
class Decoded:
    text: str
    """Without a byte-order mark."""
    codec: str
    """To be shown to the user, since it may be a guess."""


def decode(content: bytes, codec: str = "") -> Decoded:
    """The text and its encoding. With a codec, stray bytes become U+FFFD. Raises EncodingError."""
    if codec:
        return Decoded(content.decode(codec, "replace").removeprefix("\ufeff"), codec)
    codec = guess_codec(content)
    return Decoded(decode_strictly(content, codec).removeprefix("\ufeff"), codec)


def is_codec(name: str) -> bool:
    try:
        return bool(name and decode(b"text", name))
    except (LookupError, ValueError):
        return False


def guess_codec(content: bytes) -> str:
    """The likeliest encoding. Raises EncodingError."""
    if _is_plain_utf8(content):
        return "utf-8"
    import chardet  # a tenth of a second that an empty window need not wait

    # chardet weighs only its first 16 KB, and plain English there would tell it nothing.
    plain = _PLAIN_START.match(content)
    start = max(plain.end() // _LEAD_IN - 1, 0) * _LEAD_IN if plain else 0
    guesses = chardet.detect_all(
        content[start:],
        ignore_threshold=True,
        max_bytes=max(len(content), 1),
        prefer_superset=True,
        include_encodings=[*CODECS, *_MARKED],
    )
    # A short note often ties, and Windows-1252 is by far the commonest.
    best = max(guesses, key=lambda each: (each["confidence"], each["encoding"] == "Windows-1252"))
    guess = best["encoding"]
    if guess and guess.lower().startswith("utf"):
        return guess
    if (guess or b"\0" not in content) and _is_meant_as_utf8(content):
        # A code page takes any bytes, so it would garble UTF-8 that has a stray byte, unnoticed.
        decode_strictly(content, "utf-8")
        return "utf-8"
    if not guess:
        raise EncodingError(Message("it holds binary data"))
    return guess


def decode_strictly(content: bytes, codec: str) -> str:
    """The text. Raises EncodingError, which names the place of the first stray byte."""
    try:
        return content.decode(codec)
    except UnicodeDecodeError as error:
        # A codec that drops a mark counts from behind it.
        start = len(content) - len(error.object) + error.start
        before = content[:start].decode(codec, "replace")
        line = before.count("\n") + before.count("\r") - before.count("\r\n") + 1
        name = codec.upper().removesuffix("-SIG")
        raise EncodingError(
            Message(
                "byte {byte:,}, on line {line:,}, is not {name}",
                byte=start + 1,
                line=line,
                name=name,
            ),
            codec,
        ) from None


def _is_plain_utf8(content: bytes) -> bool:
    """With no mark, and none of the control characters that UTF-16 would show as."""
    if content.startswith(b"\xef\xbb\xbf") or content.translate(None, _TEXT_BYTES):
        return False
    return len(content.decode("utf-8", "ignore").encode()) == len(content)


def _is_meant_as_utf8(content: bytes) -> bool:
    """Whether it has more UTF-8 letters than its stray bytes would form by meeting at random."""
    text = content.decode("utf-8", "ignore")
    letters = len(text) - len(text.encode("ascii", "ignore"))
    strays = len(content) - len(text.encode())
    return letters * len(content) >= 2 * strays**2
