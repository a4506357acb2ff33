"""The model file. docs/model-format.md describes it."""

import json
import mmap
import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import Any

import numpy as np

from textnext_desktop.bundled import BUILT_IN_MODELS
from textnext_desktop.causes import cause_of
from textnext_desktop.checksum import checksum_of
from textnext_desktop.message import Message
from textnext_desktop.model.classes import ClassTable, WordClasses
from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.model.tables import Level, Packed, Tables
from textnext_desktop.text.case_rules import CaseRules

FORMAT_VERSION = 3
_MAGIC = b"TEXTNEXT"
_HEADER = struct.Struct("<8sIIQ")  # magic, version, the body's CRC-32, the body's length
_LENGTH = struct.Struct("<Q")
_ALIGNMENT = 8
_LARGE_GROUP = 255


class ModelError(Exception):
    """A model cannot be used. The message names the file and the cause."""


def encode_model(tables: Tables) -> bytes:
    lexicon = tables.lexicon
    description: dict[str, Any] = {
        "language": tables.language,
        "card": tables.card,
        "skipped_tokens": sorted(tables.skipped_tokens),
        "levels": [[level.backoff_range, level.score_range] for level in tables.levels],
    }
    # Older programs would misread only these, and can go on reading every other model.
    version = 3 if tables.classes else 2 if lexicon.case.pairs or lexicon.joins_words else 1
    class_tables = [tables.classes.pairs, tables.classes.triples] if tables.classes else []
    if class_tables:
        description["classes"] = [table.lifts.shape for table in class_tables]
    if version > 1:
        description |= {"case_pairs": lexicon.case.pairs, "joins_words": lexicon.joins_words}
    sections = [
        zlib.compress(json.dumps(description, sort_keys=True).encode()),
        _encode_lines(lexicon.keys),
        _encode_lines(
            "" if form == key else form
            for key, form in zip(lexicon.keys, lexicon.forms, strict=True)
        ),
        _encode_lines(lexicon.other_forms),
        zlib.compress(lexicon.capital_share.astype("<f2").tobytes()),
        zlib.compress(lexicon.offered.tobytes()),
        tables.word_scores.astype("<f4").tobytes(),
    ]
    for level in tables.levels:
        sections += [
            level.contexts.astype("<u4").tobytes(),
            _encode_starts(level.context_starts),
            level.followers.astype("<u4").tobytes(),
            _encode_starts(level.follower_starts),
        ]
    for table in class_tables:
        sections += [zlib.compress(table.classes.tobytes()), zlib.compress(table.lifts.tobytes())]
    body = b"".join(
        part
        for section in sections
        for part in (_LENGTH.pack(len(section)), section, bytes(-len(section) % _ALIGNMENT))
    )
    return _HEADER.pack(_MAGIC, version, zlib.crc32(body), len(body)) + body


def read_model(path: Path) -> Tables:
    try:
        with path.open("rb") as file:
            body = _read_checked_body(file, path)
    except FileNotFoundError:
        raise ModelError(Message("The model {path} is missing.", path=path)) from None
    except OSError as error:
        raise ModelError(
            Message("The model {path} cannot be read: {cause}.", path=path, cause=cause_of(error))
        ) from None
    try:
        return _decode(_sections(body))
    except (ValueError, KeyError, TypeError, StopIteration, struct.error, zlib.error):
        raise ModelError(
            Message("The model {path} is damaged: its parts do not fit together.", path=path)
        ) from None


def is_model(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def decode_model(model: bytes) -> Tables:
    """For a model that was just encoded, and so needs no checks."""
    return _decode(_sections(memoryview(model)[_HEADER.size :]))


def _read_checked_body(file: BufferedReader, path: Path) -> memoryview:
    header = file.read(_HEADER.size)
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise ModelError(Message("{path} is not a TextNext model.", path=path))
    if len(header) < _HEADER.size:
        raise ModelError(
            Message(
                "The model {path} is truncated: it has only {size} bytes.",
                path=path,
                size=len(header),
            )
        )
    _, version, checksum, length = _HEADER.unpack(header)
    if version > FORMAT_VERSION:
        raise ModelError(
            Message(
                "The model {path} is newer than this program: it has format {version}, and this "
                "TextNext reads format {format_version}. Update TextNext.",
                path=path,
                version=version,
                format_version=FORMAT_VERSION,
            )
        )
    size, expected = os.fstat(file.fileno()).st_size, _HEADER.size + length
    if size < expected:
        raise ModelError(
            Message(
                "The model {path} is truncated: it has {size:,} of {expected:,} bytes.",
                path=path,
                size=size,
                expected=expected,
            )
        )
    # Every window shares a mapped file, but would crash if a user's model were overwritten.
    body, found = _mapped(file) if path.parent == BUILT_IN_MODELS else _read(file, length)
    if not version or size > expected or found != checksum:
        raise ModelError(
            Message("The model {path} is damaged: its checksum does not match.", path=path)
        )
    return body


def _read(file: BufferedReader, length: int) -> tuple[memoryview, int]:
    """The body, and its checksum."""
    body = np.empty(length, np.uint8).data
    file.readinto(body)
    return body, zlib.crc32(body)


def _mapped(file: BufferedReader) -> tuple[memoryview, int]:
    """The body, and its checksum. Only the pages that are looked up then take memory."""
    # First, since on Windows mapping a file moves its position.
    checksum = checksum_of(file)
    whole = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return memoryview(whole)[_HEADER.size :], checksum


def _sections(body: memoryview) -> Iterator[memoryview]:
    position = 0
    while position < len(body):
        (length,) = _LENGTH.unpack_from(body, position)
        position += _LENGTH.size
        yield body[position : position + length]
        position += length + -length % _ALIGNMENT


def _decode(sections: Iterator[memoryview]) -> Tables:
    description: dict[str, Any] = json.loads(zlib.decompress(next(sections)))
    keys, forms, other_forms = (_decode_lines(next(sections)) for _ in range(3))
    lexicon = Lexicon(
        keys=keys,
        forms=[form or key for key, form in zip(keys, forms, strict=True)],
        other_forms=other_forms,
        capital_share=np.frombuffer(zlib.decompress(next(sections)), "<f2").astype(np.float32),
        offered=np.frombuffer(zlib.decompress(next(sections)), np.bool_),
        case=CaseRules(description.get("case_pairs", "")),
        joins_words=description.get("joins_words", False),
    )
    word_scores = np.frombuffer(next(sections), "<f4")
    levels = [
        Level(
            contexts=np.frombuffer(next(sections), "<u4"),
            context_starts=_decode_starts(next(sections)),
            followers=np.frombuffer(next(sections), "<u4"),
            follower_starts=_decode_starts(next(sections)),
            backoff_range=tuple(backoff_range),
            score_range=tuple(score_range),
        )
        for backoff_range, score_range in description["levels"]
    ]
    class_tables = [
        ClassTable(
            np.frombuffer(zlib.decompress(next(sections)), np.uint8),
            np.frombuffer(zlib.decompress(next(sections)), np.int8).reshape(shape),
        )
        for shape in description.get("classes", ())
    ]
    return Tables(
        language=description["language"],
        card=description["card"],
        skipped_tokens=frozenset(description["skipped_tokens"]),
        lexicon=lexicon,
        word_scores=word_scores,
        levels=tuple(levels),
        classes=WordClasses(*class_tables) if class_tables else None,
    )


def _encode_lines(lines: Iterable[str]) -> bytes:
    return zlib.compress("\n".join(lines).encode())


def _decode_lines(section: memoryview) -> list[str]:
    return zlib.decompress(section).decode().split("\n")


def _encode_starts(starts: Packed) -> bytes:
    """Most groups have one or two members, so a size takes a byte; the large ones follow whole."""
    sizes = np.diff(starts, prepend=0).astype("<u4")
    small = np.minimum(sizes, _LARGE_GROUP).astype(np.uint8)
    large = sizes[small == _LARGE_GROUP]
    return zlib.compress(_LENGTH.pack(len(sizes)) + small.tobytes() + large.tobytes())


def _decode_starts(section: memoryview) -> Packed:
    data = zlib.decompress(section)
    (count,) = _LENGTH.unpack_from(data)
    small = np.frombuffer(data, np.uint8, count, _LENGTH.size)
    sizes = small.astype(np.uint32)
    sizes[small == _LARGE_GROUP] = np.frombuffer(data[_LENGTH.size + count :], "<u4")
    return np.cumsum(sizes, out=sizes)
