"""A source's text as items: its lines, each with the number of its document."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import IO

import ftfy

from build_model.corpus.sources import Source
from build_model.errors import BuildError
from build_model.workshop import Reporter
from textnext_desktop.text.language import Language
from textnext_desktop.text.tokens import END, chunk_tokens

BATCH_CHARACTERS = 8_000_000
_LONGEST_ITEM = 20_000
_SAMPLE_BYTES = 4_000_000
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_UNREADABLE = (
    OSError,
    EOFError,
    RuntimeError,  # a zip member that has a password, or an unknown compression
    lzma.LZMAError,
    zlib.error,
    zipfile.BadZipFile,
)


@dataclass(frozen=True)
class Batch:
    source: int
    first_item: int
    """How many items of the source came before."""
    items: list[str]
    documents: list[int]


class _UnusableError(BuildError):
    """Found before any of the source's text was taken."""


@dataclass(frozen=True)
class Reader:
    language: Language
    encoding: str | None
    reporter: Reporter

    def batches(self, sources: Sequence[Source]) -> Iterator[Batch]:
        for index, source in enumerate(sources):
            try:
                yield from self._read(index, source)
            except _UnusableError as error:
                if source.named_by_user:
                    raise
                self.reporter.note(f"Passed over: {error}")

    def _read(self, index: int, source: Source) -> Iterator[Batch]:
        encoding = self._encoding_of(source)
        taken = shown = 0
        try:
            with source.open() as (stored, content):
                text = io.TextIOWrapper(content, encoding)
                for items, documents in _batched(self._items(text)):
                    yield Batch(index, taken, items, documents)
                    taken += len(items)
                    self.reporter.advance(stored.tell() - shown)
                    shown = stored.tell()
        except UnicodeError:
            raise BuildError(
                f"{source.name} is not all in {encoding}. Name its encoding with --encoding."
            ) from None
        except _UNREADABLE as error:
            raise BuildError(_cannot_read(source, error)) from None
        if not taken:
            raise _UnusableError(f"{source.name} is empty.")
        self.reporter.note(f"Read {source.name} as {encoding.removeprefix('sloppy-')}.")

    def _encoding_of(self, source: Source) -> str:
        try:
            with source.open() as (_, content):
                sample = content.read(_SAMPLE_BYTES)
        except _UNREADABLE as error:
            raise _UnusableError(_cannot_read(source, error)) from None
        if len(sample) == _SAMPLE_BYTES:
            # End on a whole character, of UTF-8 and of UTF-16 alike.
            sample = sample[: sample.rfind(b" ") // 2 * 2 or None]
        encoding = self.encoding or guessed_encoding(sample)
        text = sample.decode(encoding, "replace")
        if len(_CONTROL.findall(text)) > len(text) / 50 or text.count("\0") > len(text) / 3:
            raise _UnusableError(
                f"{source.name} is binary, not text. If it is text, name its encoding with "
                "--encoding."
            )
        return encoding

    def _items(self, text: IO[str]) -> Iterator[tuple[str, int]]:
        document = 0
        rest = ""
        while line := text.readline(_LONGEST_ITEM):
            # The strays are byte-order marks of joined files, NULs, and the Ctrl-Z of DOS.
            item = rest + line.replace("\0", "").replace("\x1a", "").replace("\ufeff", "")
            rest = ""
            if len(line) == _LONGEST_ITEM and not line.endswith("\n"):
                item, rest = self._cut(item)
            if item and not item.isspace():
                yield item, document
            else:
                document += 1
        if rest.strip():
            yield rest, document

    def _cut(self, text: str) -> tuple[str, str]:
        """Part a long line after a sentence, where no n-gram is broken, or else after a word."""
        chunks = text.split()
        unfinished = "" if text[-1:].isspace() or len(chunks) < 2 else chunks.pop()
        ends = (
            place + 1
            for place in reversed(range(len(chunks) // 2, len(chunks)))
            if chunk_tokens(chunks[place], self.language)[-1:] == [END]
        )
        cut = next(ends, len(chunks))
        return " ".join(chunks[:cut]), " ".join([*chunks[cut:], unfinished])


def guessed_encoding(sample: bytes) -> str:
    return ftfy.guess_bytes(sample)[1].removesuffix("-variants")


def _batched(numbered: Iterator[tuple[str, int]]) -> Iterator[tuple[list[str], list[int]]]:
    items: list[str] = []
    documents: list[int] = []
    size = 0
    for item, document in numbered:
        items.append(item)
        documents.append(document)
        size += len(item)
        if size >= BATCH_CHARACTERS:
            yield items, documents
            items, documents, size = [], [], 0
    if items:
        yield items, documents


def _cannot_read(source: Source, error: Exception) -> str:
    return f"{source.name} cannot be read: {getattr(error, 'strerror', None) or error}."
