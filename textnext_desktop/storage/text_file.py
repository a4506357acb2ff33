"""A document on disk: its text, and how that text was stored."""

import codecs
import zlib
from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.storage.atomic import replacing
from textnext_desktop.text.limits import MOST_CHARACTERS, TOO_LONG, size_problem

_BYTE_ORDER_MARK = "\ufeff"
_MOST_BYTES_A_CHARACTER = 4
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
"""Those that a file can be reopened with, and what each is for."""


class UnfitTextError(Exception):
    """The message says why, in words that can follow a colon."""


class EncodingError(UnfitTextError):
    """Another encoding may help."""


@dataclass(frozen=True)
class TextEncoding:
    codec: str = "utf-8"
    marked: bool = False
    """Whether the file begins with a byte-order mark."""

    @property
    def name(self) -> str:
        return self.codec.removeprefix("sloppy-").upper()


@dataclass(frozen=True)
class TextFile:
    text: str
    encoding: TextEncoding
    fingerprint: int


@dataclass(frozen=True)
class Origin:
    """The file that a text in the editor belongs to."""

    path: Path | None = None
    encoding: TextEncoding = TextEncoding()
    on_disk: int | None = None
    """The file's fingerprint when it was last opened or saved."""

    @property
    def name(self) -> str:
        return self.path.name if self.path else "Untitled"


def fingerprint(path: Path) -> int | None:
    """Tells whether someone else has written the file. Times alone can miss that, or invent it."""
    try:
        with path.open("rb") as file:
            return zlib.crc32(file.read(_MOST_BYTES_A_CHARACTER * MOST_CHARACTERS + 1))
    except OSError:
        return None


def guess_text(content: bytes) -> tuple[str, str]:
    """The text, and the name of its codec."""
    import ftfy  # a tenth of a second that an empty window need not wait

    text, codec = ftfy.guess_bytes(content)
    return text, codec.removesuffix("-variants")


def read_text(path: Path) -> str:
    """Raises OSError or UnicodeError."""
    return guess_text(path.read_bytes())[0].removeprefix(_BYTE_ORDER_MARK)


def read_document(path: Path, codec: str = "") -> TextFile:
    """For the editor, which must be able to write the same bytes back. With no codec, one is
    guessed.

    Raises OSError and UnfitTextError.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise UnfitTextError("it is not an ordinary file")
    if path.stat().st_size > _MOST_BYTES_A_CHARACTER * MOST_CHARACTERS:
        raise UnfitTextError(TOO_LONG)
    content = path.read_bytes()
    try:
        text, codec = _decoded(content, codec)
        is_faithful = text.encode(codec) == content
    except UnicodeError:
        is_faithful = False
    if not is_faithful:
        name = TextEncoding(codec).name or "text in the encoding that it seems to have"
        raise EncodingError(f"it is not {name}")
    if "\0" in text:
        raise EncodingError("it holds binary data, or text in another encoding")
    if problem := size_problem(text):
        raise UnfitTextError(problem)
    encoding = TextEncoding(codec, text.startswith(_BYTE_ORDER_MARK))
    return TextFile(text.removeprefix(_BYTE_ORDER_MARK), encoding, zlib.crc32(content))


def _decoded(content: bytes, codec: str) -> tuple[str, str]:
    if codec:
        return content.decode(codec), codec
    text, codec = guess_text(content)
    if codec == "utf-16":
        # That codec drops the mark, and would write in this machine's byte order.
        order = "le" if content.startswith(codecs.BOM_UTF16_LE) else "be"
        return _BYTE_ORDER_MARK + text, f"utf-16-{order}"
    return text, codec


def write_text(path: Path, text: str, encoding: TextEncoding) -> int:
    """Returns the new fingerprint. After OSError or UnicodeEncodeError, the old file is whole."""
    import ftfy.bad_codecs  # noqa: F401  (a restored draft may name one of its codecs)

    content = (_BYTE_ORDER_MARK * encoding.marked + text).encode(encoding.codec)
    with replacing(path) as file:
        file.write(content)
    return zlib.crc32(content)
