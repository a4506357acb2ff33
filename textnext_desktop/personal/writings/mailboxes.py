"""The messages in a file: a mailbox, or one saved message, whatever the file is named."""

import codecs
import io
import re
from collections.abc import Iterator
from email.parser import HeaderParser
from pathlib import Path
from typing import TextIO

from textnext_desktop.personal.writings.limits import read_limited
from textnext_desktop.storage.decoding import decode

_SUFFIXES = (".mbox", ".mbx", ".eml", ".emlx")
_HEAD_BYTES = 100_000
_UTF16_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_MARK = codecs.BOM_UTF8.decode("latin-1")
_FIELD = r"[\w-]+:"
# A line of prose may begin with "From" too, but seldom holds a time.
_ENVELOPE = r"From \S+ .{0,40}\d:\d\d"
_SEPARATOR = re.compile(rf"(?:{_MARK})?(?:{_ENVELOPE}|From \S*\s*$)")
_LATER_MESSAGE = re.compile(rf"\n{_ENVELOPE}.{{0,40}}\n(?:{_FIELD}.*\n)*From:")
# Apple Mail puts the message's length first, and a property list last.
_APPLE_LENGTH = re.compile(r"\d{1,12} *\n")


def is_mail(path: Path) -> bool:
    """Whether the file is a mailbox or a message. Raises OSError."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    text = decode(head, _UTF16_MARKS.get(head[:2], "utf-8")).text.lstrip()
    headers = HeaderParser().parsestr(text)
    # A memo has "From:" too, but names no address.
    is_sent = "@" in headers.get("From", "") or "Sent" in headers or headers.get_unixfrom()
    has_header = "From" in headers and len(headers) > 1 and bool(is_sent)
    return has_header or path.suffix.lower() in _SUFFIXES or bool(_LATER_MESSAGE.search(text))


def messages_in(path: Path) -> Iterator[tuple[bytes, float]]:
    """Each message with the share of the file that is done. Raises OSError and WritingError."""
    with path.open("rb") as stored:
        codec = _UTF16_MARKS.get(stored.peek(2)[:2])
        file = io.BytesIO(decode(read_limited(path), codec).text.encode()) if codec else stored
        size = file.seek(0, io.SEEK_END)
        file.seek(0)
        # Latin-1 keeps each byte as it is, and the wrapper knows every kind of line end.
        with io.TextIOWrapper(file, "latin-1", newline="") as lines:
            for message in _split(lines):
                yield message.encode("latin-1"), min(file.tell() / max(size, 1), 1)


def _split(lines: TextIO) -> Iterator[str]:
    first = next(filter(None, (line.removeprefix(_MARK).lstrip() for line in lines)), "")
    if _APPLE_LENGTH.fullmatch(first):
        yield lines.read()[: int(first)]
    elif re.match(_FIELD, first):
        yield first + lines.read()
    else:
        message: list[str] = []
        for line in lines:
            if _SEPARATOR.match(line):
                yield "".join(message)
                message.clear()
            else:
                message.append(line)
        yield "".join(message)
