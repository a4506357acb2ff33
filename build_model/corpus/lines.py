"""A source's bytes as lines of text, or the reason why they are none."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from build_model.corpus.sources import UNREADABLE, Source, cannot_read
from build_model.errors import BuildError
from build_model.progress import Reporter
from textnext_desktop.storage.decoding import EncodingError, guess_codec

LONGEST_LINE = 20_000
_LINES_PER_STEP = 1000
_BLOCK_BYTES = 4096
_SAMPLE_BLOCKS = 256
# Byte-order marks, NUL, the Ctrl-Z of DOS, and what a stray byte is read as.
_STRAYS = "\ufeff\0\x1a\ufffd"
_FEW_STRAYS = 10
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_OTHER_FORMAT = re.compile(
    r"(\.(?:docx?|odt|pdf|rtf|mbox|emlx?|tar|tgz))(?:\.(?:gz|xz|bz2))?$", re.I
)


class UnusableError(BuildError):
    """A source cannot be read. It is raised before any of its text is yielded."""


def read_lines(source: Source, encoding: str | None, reporter: Reporter) -> Iterator[str]:
    """The source's lines with their newlines. A very long line comes in pieces."""
    codec = _checked_codec(source, encoding, reporter)
    shown = 0
    try:
        with (
            source.open() as (stored, content),
            io.TextIOWrapper(content, codec, "replace") as text,
        ):
            for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), "")):
                for stray in _STRAYS:
                    line = line.replace(stray, "")
                yield line
                if number % _LINES_PER_STEP == 0:
                    reporter.advance(stored.tell() - shown)
                    shown = stored.tell()
        reporter.advance(source.size - shown)
    except UNREADABLE as error:
        raise BuildError(cannot_read(source.name, error)) from None


def _checked_codec(source: Source, named: str | None, reporter: Reporter) -> str:
    """The source's encoding, checked against all its bytes before any text is used."""
    if kind := _OTHER_FORMAT.search(source.name):
        raise UnusableError(
            f"{source.name} is binary or marked up ({kind[1]}). Save or unpack it as plain text."
        )
    try:
        sample = _sample(source)
        codec = named or _guessed(sample)
        text = sample[: 4 * _BLOCK_BYTES].decode(codec, "replace")
        if len(_CONTROL.findall(text)) > len(text) / 50 or text.count("\0") > len(text) / 3:
            raise UnusableError(
                f"{source.name} is binary, not text. If it is text, name its encoding with "
                "--encoding."
            )
        stray = _first_stray(source, codec)
        is_misnamed = bool(stray and named) and _has_many_strays(source, codec)
    except UNREADABLE as error:
        raise UnusableError(cannot_read(source.name, error)) from None
    name = codec.lower().removesuffix("-sig")
    fault = f"{source.name}: {stray} is not {name.upper()}"
    if is_misnamed:
        raise UnusableError(f"{fault}, nor is much else. Name its real encoding with --encoding.")
    if stray and not named:
        raise UnusableError(
            f"{fault}. To leave out stray bytes, give --encoding {name}; or name another encoding."
        )
    reporter.note(f"Reading {source.name} as {name}.")
    if stray:
        reporter.note(f"{fault}. Such bytes are left out.")
    return codec


def _blocks(source: Source) -> Iterator[bytes]:
    with source.open() as (_, content):
        yield from iter(partial(content.read, _BLOCK_BYTES), b"")


def _sample(source: Source) -> bytes:
    """The start, and the parts after it that are not plain ASCII, which would fit any encoding."""
    blocks = _blocks(source)
    first = next(blocks, b"")
    telling = (block for block in blocks if not block.isascii())
    return first + b"".join(islice(telling, _SAMPLE_BLOCKS))


def _guessed(sample: bytes) -> str:
    """The sample's encoding. Stray bytes are reported later, by their place in the source."""
    try:
        return guess_codec(sample)
    except EncodingError as error:
        return error.codec or "utf-8"


def _first_stray(source: Source, codec: str) -> str:
    """The place of the first byte that the codec refuses, or nothing."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = codecs.getincrementaldecoder(codec)()
    size, line = 0, 1
    try:
        for block in chain(_blocks(source), [b""]):
            size += len(block)
            line += newlines.decode(decoder.decode(block, final=not block)).count("\n")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        line += newlines.decode(before, final=True).count("\n")
        return f"byte {size - len(error.object) + error.start + 1:,}, on line {line:,},"
    return ""


def _has_many_strays(source: Source, codec: str) -> bool:
    strays = size = 0
    for text in codecs.iterdecode(_blocks(source), codec, "replace"):
        strays += text.count("\ufffd")
        size += len(text)
    return strays > max(_FEW_STRAYS, size / 100)
