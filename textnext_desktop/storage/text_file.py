"""A document on disk: its text, and how that text was stored."""

import codecs
import zlib
from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.storage.atomic import replacing

_BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class TextEncoding:
    codec: str = "utf-8"
    marked: bool = False
    """Whether the file begins with a byte-order mark."""

    @property
    def name(self) -> str:
        return self.codec.removeprefix("sloppy-").upper()


def fingerprint(path: Path) -> int | None:
    """Tells whether someone else has written the file. Times alone can miss that, or invent it."""
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return None


def guess_text(content: bytes) -> tuple[str, str]:
    """The text, and the name of its codec."""
    import ftfy  # a tenth of a second that an empty window need not wait

    text, codec = ftfy.guess_bytes(content)
    return text, codec.removesuffix("-variants")


def read_text(path: Path) -> tuple[str, TextEncoding]:
    """Line endings come as they are. Raises OSError or UnicodeError."""
    content = path.read_bytes()
    text, codec = guess_text(content)
    if codec == "utf-16":
        # The codec drops the mark, and would write in this machine's byte order.
        order = "le" if content.startswith(codecs.BOM_UTF16_LE) else "be"
        return text, TextEncoding(f"utf-16-{order}", marked=True)
    encoding = TextEncoding(codec, text.startswith(_BYTE_ORDER_MARK))
    return text.removeprefix(_BYTE_ORDER_MARK), encoding


def write_text(path: Path, text: str, encoding: TextEncoding) -> None:
    """Raises OSError or UnicodeEncodeError, and then the old file is untouched."""
    content = (_BYTE_ORDER_MARK * encoding.marked + text).encode(encoding.codec)
    with replacing(path) as file:
        file.write(content)
