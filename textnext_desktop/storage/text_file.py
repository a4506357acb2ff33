"""A document on disk: its text, and how that text was stored."""

import codecs
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from textnext_desktop.message import Message
from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.decoding import CODECS, EncodingError, decode_strictly, guess_codec
from textnext_desktop.storage.in_place import mend_torn_files
from textnext_desktop.storage.stray_bytes import decode_keeping_strays, encode_with_strays
from textnext_desktop.text.limits import MOST_CHARACTERS, TOO_LONG, size_problem

_BYTE_ORDER_MARK = "\ufeff"
_MOST_BYTES_A_CHARACTER = 4


class UnfitTextError(Exception):
    """The file cannot be edited in any encoding. The message can follow a colon."""


@dataclass(frozen=True)
class TextEncoding:
    codec: str = "utf-8"
    marked: bool = False
    """Whether the file begins with a byte-order mark."""
    keeps_strays: bool = False
    """Whether the text has stand-ins for bytes that the codec cannot read."""

    @property
    def name(self) -> str:
        return self.codec.upper()

    def decode(self, content: bytes) -> str:
        """Raises EncodingError."""
        decode = decode_keeping_strays if self.keeps_strays else decode_strictly
        return decode(content, self.codec)

    def encode(self, text: str) -> bytes:
        """Raises UnicodeEncodeError."""
        return (encode_with_strays if self.keeps_strays else str.encode)(text, self.codec)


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
        return self.path.name if self.path else Message("Untitled")


def fingerprint(path: Path) -> int | None:
    """The file's checksum, to notice other programs' writes. Timestamps are unreliable."""
    try:
        with path.open("rb") as file:
            return zlib.crc32(file.read(_MOST_BYTES_A_CHARACTER * MOST_CHARACTERS + 1))
    except OSError:
        return None


def read_document(path: Path, named: TextEncoding | None = None) -> TextFile:
    """A file that can be saved again byte for byte, in the named encoding or a guessed one.

    Raises OSError, EncodingError and UnfitTextError.
    """
    mend_torn_files()
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise UnfitTextError(Message("it is not an ordinary file"))
    if path.stat().st_size > _MOST_BYTES_A_CHARACTER * MOST_CHARACTERS:
        raise UnfitTextError(TOO_LONG)
    content = path.read_bytes()
    encoding = named or TextEncoding(_listed_name(guess_codec(content), content))
    text = encoding.decode(content)
    if "\0" in text:
        raise EncodingError(Message("it holds binary data, or text in another encoding"))
    if encoding.encode(text) != content:
        raise EncodingError(
            Message("as {name}, it could not be saved unchanged", name=encoding.name)
        )
    if problem := size_problem(text):
        raise UnfitTextError(problem)
    encoding = replace(encoding, marked=text.startswith(_BYTE_ORDER_MARK))
    return TextFile(text.removeprefix(_BYTE_ORDER_MARK), encoding, zlib.crc32(content))


def write_text(path: Path, text: str, encoding: TextEncoding) -> int:
    """Returns the new fingerprint. After OSError or UnicodeEncodeError, the old file is whole."""
    content = encoding.encode(_BYTE_ORDER_MARK * encoding.marked + text)
    with replacing(path) as file:
        file.write(content)
    return zlib.crc32(content)


def reinterpret(edited: str, file: TextFile, codec: str) -> str:
    """What came from the file is read with another codec, and what was typed stays as it is.

    An edit can have cut a character in two, so the result may hold stand-ins for stray bytes.
    """
    mark = _BYTE_ORDER_MARK * file.encoding.marked
    old, new = (mark + file.text).splitlines(True), (mark + edited).splitlines(True)
    return "".join(
        decode_keeping_strays(file.encoding.encode(part), codec) if is_old else part
        for part, is_old in _compared(old, new)
    ).removeprefix(_BYTE_ORDER_MARK)


def _compared(old: list[str] | str, new: list[str] | str) -> Iterator[tuple[str, bool]]:
    """The new text in parts, and whether the old had each. Lines first, which is much quicker."""
    # The hint makes the time grow with the changes, and not with the square of the text.
    changes = Levenshtein.opcodes(old, new, score_hint=1)
    for is_equal, run in groupby(changes, lambda change: change.tag == "equal"):
        first, *others = run
        last = (others or [first])[-1]
        part = "".join(new[first.dest_start : last.dest_end])
        if is_equal or isinstance(new, str):
            yield part, is_equal
        else:
            yield from _compared("".join(old[first.src_start : last.src_end]), part)


def _listed_name(codec: str, content: bytes) -> str:
    """The codec's name in CODECS: one that keeps the mark, and the file's byte order."""
    name = codecs.lookup(codec).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        name += "-le" if content.startswith(codecs.BOM_UTF16_LE) else "-be"
    return next((listed for listed in CODECS if codecs.lookup(listed).name == name), name)
