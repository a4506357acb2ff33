"""A source's bytes as lines of text, or the reason why they are none."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import IO

from build_model.corpus.sources import Source
from build_model.errors import BuildError
from build_model.workshop import Reporter
from textnext_desktop.storage.text_file import guess_text

LONGEST_LINE = 20_000
_LINES_PER_STEP = 1000
_SAMPLE_BYTES = 1_000_000
# Byte-order marks, NUL, and the Ctrl-Z of DOS, which ftfy's Windows-1252 reads as U+FFFD.
_STRAYS = "\ufeff\0\x1a\ufffd"
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMAT = re.compile(r"(\.(?:docx?|odt|pdf|rtf|mbox|tar|tgz))(?:\.(?:gz|xz|bz2))?$", re.I)
_UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,  # a zip member that has a password, or an unknown compression
    lzma.LZMAError,
    zlib.error,
    zipfile.BadZipFile,
)


class UnusableError(BuildError):
    """Found before any of the source's text was taken."""


def read_lines(source: Source, encoding: str | None, reporter: Reporter) -> Iterator[str]:
    """Each ends in a newline, but for the last one and the pieces of a very long one."""
    encoding = _checked_encoding(source, encoding)
    reporter.note(f"Reading {source.name} as {encoding.removeprefix('sloppy-')}.")
    shown = 0
    try:
        with source.open() as (stored, content), io.TextIOWrapper(content, encoding) as text:
            for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), "")):
                for stray in _STRAYS:
                    line = line.replace(stray, "")
                yield line
                if number % _LINES_PER_STEP == 0:
                    reporter.advance(stored.tell() - shown)
                    shown = stored.tell()
        reporter.advance(source.size - shown)
    except UnicodeError:
        raise BuildError(
            f"{source.name} is not all in {encoding}. Name its encoding with --encoding."
        ) from None
    except _UNREADABLE as error:
        raise BuildError(_cannot_read(source, error)) from None


def _checked_encoding(source: Source, named: str | None) -> str:
    if kind := _OTHER_FORMAT.search(source.name):
        raise UnusableError(
            f"{source.name} is binary or marked up ({kind[1]}). Save or unpack it as plain text."
        )
    try:
        with source.open() as (_, content):
            head = content.read(_SAMPLE_BYTES)
            encoding = named or guess_text(_telling_sample(head, content))[1]
        text = head.decode(encoding, "replace")
    except UnicodeError:
        raise UnusableError(f"{source.name} is marked as UTF-16, but is not.") from None
    except _UNREADABLE as error:
        raise UnusableError(_cannot_read(source, error)) from None
    if len(_CONTROL.findall(text)) > len(text) / 50 or text.count("\0") > len(text) / 3:
        raise UnusableError(
            f"{source.name} is binary, not text. If it is text, name its encoding with --encoding."
        )
    return encoding


def _telling_sample(head: bytes, rest: IO[bytes]) -> bytes:
    """The first part that is not plain ASCII, which would fit any encoding."""
    sample = head
    while sample.isascii() and (more := rest.read(_SAMPLE_BYTES)):
        sample = more
    if len(sample) < _SAMPLE_BYTES:
        return sample
    # End on a whole character, of UTF-8 and of UTF-16 alike.
    sample = (sample + rest.read(LONGEST_LINE)).rpartition(b" ")[0]
    return sample + b" " * (len(sample) % 2)


def _cannot_read(source: Source, error: Exception) -> str:
    return f"{source.name} cannot be read: {getattr(error, 'strerror', None) or error}."
