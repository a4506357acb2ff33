"""Bytes to text, for the editor, learning and the builder. chardet alone names an encoding."""

import codecs
from dataclasses import dataclass

CODECS = {
    "utf-8": "Unicode",
    "utf-16-le": "Unicode, Windows",
    "utf-16-be": "Unicode",
    "utf-32-le": "Unicode",
    "utf-32-be": "Unicode",
    "windows-1252": "Western",
    "iso-8859-1": "Western",
    "iso-8859-15": "Western",
    "macroman": "Western, old Mac",
    "cp850": "Western, DOS",
    "windows-1250": "Central European",
    "iso-8859-2": "Central European",
    "windows-1251": "Cyrillic",
    "koi8-r": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "cp932": "Japanese, Shift JIS",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
}
"""Those that the user is offered, and what each is for."""


class EncodingError(ValueError):
    """The user has to name the encoding. The message can follow a colon, and quotes no text."""


@dataclass(frozen=True)
class Decoded:
    text: str
    """Without a byte-order mark."""
    codec: str
    """To be shown to the user, since it may be a guess."""


def decode(content: bytes, codec: str = "") -> Decoded:
    """Where the user named the codec, each stray byte becomes U+FFFD. Raises EncodingError."""
    if codec:
        return Decoded(content.decode(codec, "replace").removeprefix("\ufeff"), codec)
    codec = guess_codec(content)
    return Decoded(_strictly(content, codec).removeprefix("\ufeff"), codec)


def guess_codec(content: bytes) -> str:
    """Raises EncodingError."""
    import chardet  # a tenth of a second that an empty window need not wait

    guess = chardet.detect(content, max_bytes=max(len(content), 1), prefer_superset=True)
    if not guess["encoding"]:
        raise EncodingError("it holds binary data")
    codec = "utf-8" if content.isascii() and b"\0" not in content else guess["encoding"]
    if not codecs.lookup(codec).name.startswith("utf"):
        # A code page takes any bytes, so it would garble UTF-8 that has a stray byte, unnoticed.
        as_utf8 = content.decode("utf-8", "ignore")
        letters = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
        if 10 * letters > len(content) - len(as_utf8.encode()):
            _strictly(content, "utf-8")
    return codec


def _strictly(content: bytes, codec: str) -> str:
    try:
        return content.decode(codec)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(codec, "replace").count("\n") + 1
        raise EncodingError(
            f"byte {error.start + 1:,}, on line {line:,}, is not {codec.upper()}"
        ) from None
