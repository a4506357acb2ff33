"""The messages in a file: a mailbox, or one saved message, whatever the file is named."""

import codecs
import io
import re
from collections.abc import Iterator
from email.parser import HeaderParser
from pathlib import Path

from textnext_desktop.personal.writings.limits import read_limited
from textnext_desktop.storage.decoding import decode

_SUFFIXES = (".mbox", ".mbx", ".eml", ".emlx")
_HEAD_BYTES = 100_000
_UTF16_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# A line of prose may begin with "From" too, but seldom holds a time.
_SEPARATOR = re.compile(rb"(?:\xef\xbb\xbf)?From (?:\S*\s*$|\S+ .{0,40}\d:\d\d)")
# Apple Mail puts the message's length first, and a property list last.
_APPLE_LENGTH = re.compile(rb"\d{1,12} *\n")


def is_mail(path: Path) -> bool:
    """Raises OSError."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    text = decode(head, _UTF16_MARKS.get(head[:2], "utf-8")).text.lstrip()
    headers = HeaderParser().parsestr(text)
    # A memo has "From:" too, but names no address.
    is_sent = "@" in headers.get("From", "") or "Sent" in headers or headers.get_unixfrom()
    has_header = "From" in headers and len(headers) > 1 and bool(is_sent)
    return has_header or path.suffix.lower() in _SUFFIXES


def messages_in(path: Path) -> Iterator[tuple[bytes, float]]:
    """Each with the share of the file that is done. Raises OSError and WritingError."""
    with path.open("rb") as stored:
        codec = _UTF16_MARKS.get(stored.peek(2)[:2])
        file = io.BytesIO(decode(read_limited(path), codec).text.encode()) if codec else stored
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        first = next(
            filter(None, (row.removeprefix(codecs.BOM_UTF8).lstrip() for row in file)), b""
        )
        if _APPLE_LENGTH.fullmatch(first):
            yield file.read(min(int(first), size)), 1
        elif not first.startswith(b"From "):
            yield first + file.read(), 1
        else:
            message = bytearray()
            for line in file:
                if _SEPARATOR.match(line):
                    yield bytes(message), min(file.tell() / size, 1)
                    message.clear()
                else:
                    message += line
            yield bytes(message), 1
