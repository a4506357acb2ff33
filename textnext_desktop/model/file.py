"""The model file. docs/model-format.md describes it."""

import json
import os
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from textnext_desktop.model.lexicon import Lexicon
from textnext_desktop.model.tables import Level, Packed, Tables

FORMAT_VERSION = 1
_MAGIC = b"TEXTNEXT"
_HEADER = struct.Struct("<8sIIQ")  # magic, version, the body's CRC-32, the body's length
_SECTION_LENGTH = struct.Struct("<Q")
_ALIGNMENT = 8


class ModelError(Exception):
    """A model cannot be used. The message names the file and the cause."""


def encode_model(tables: Tables) -> bytes:
    lexicon = tables.lexicon
    description = {
        "language": tables.language,
        "card": tables.card,
        "skipped_tokens": sorted(tables.skipped_tokens),
        "other_forms": sorted(lexicon.other_forms.items()),
        "levels": [[level.backoff_range, level.score_range] for level in tables.levels],
    }
    sections = [
        zlib.compress(json.dumps(description, sort_keys=True).encode()),
        zlib.compress("\n".join(lexicon.forms).encode()),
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
    body = b"".join(
        part
        for section in sections
        for part in (_SECTION_LENGTH.pack(len(section)), section, bytes(-len(section) % _ALIGNMENT))
    )
    return _HEADER.pack(_MAGIC, FORMAT_VERSION, zlib.crc32(body), len(body)) + body


def read_model(path: Path) -> Tables:
    try:
        with path.open("rb") as file:
            body = _read_checked_body(file, path)
    except FileNotFoundError:
        raise ModelError(f"The model {path} is missing.") from None
    except OSError as error:
        raise ModelError(f"The model {path} cannot be read: {error.strerror}.") from None
    try:
        return _decode(_sections(body))
    except (ValueError, KeyError, TypeError, StopIteration, struct.error, zlib.error):
        raise ModelError(f"The model {path} is damaged: its parts do not fit together.") from None


def _read_checked_body(file: BinaryIO, path: Path) -> memoryview:
    header = file.read(_HEADER.size)
    if not _MAGIC.startswith(header[: len(_MAGIC)]):
        raise ModelError(f"{path} is not a TextNext model.")
    if len(header) < _HEADER.size:
        raise ModelError(f"The model {path} is truncated: it has only {len(header)} bytes.")
    _, version, checksum, length = _HEADER.unpack(header)
    if version > FORMAT_VERSION:
        raise ModelError(
            f"The model {path} is newer than this program: it has format {version}, and this "
            f"TextNext reads format {FORMAT_VERSION}. Update TextNext."
        )
    size, expected = os.fstat(file.fileno()).st_size, _HEADER.size + length
    if size < expected:
        raise ModelError(f"The model {path} is truncated: it has {size:,} of {expected:,} bytes.")
    # Read, not mapped: a mapped file that is overwritten would crash the editor.
    body = file.read(length)
    if version != FORMAT_VERSION or size > expected or zlib.crc32(body) != checksum:
        raise ModelError(f"The model {path} is damaged: its checksum does not match.")
    return memoryview(body)


def _sections(body: memoryview) -> Iterator[memoryview]:
    position = 0
    while position < len(body):
        (length,) = _SECTION_LENGTH.unpack_from(body, position)
        position += _SECTION_LENGTH.size
        yield body[position : position + length]
        position += length + -length % _ALIGNMENT


def _decode(sections: Iterator[memoryview]) -> Tables:
    description: dict[str, Any] = json.loads(zlib.decompress(next(sections)))
    lexicon = Lexicon(
        forms=zlib.decompress(next(sections)).decode().split("\n"),
        other_forms=dict(description["other_forms"]),
        capital_share=np.frombuffer(zlib.decompress(next(sections)), "<f2").astype(np.float32),
        offered=np.frombuffer(zlib.decompress(next(sections)), np.bool_),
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
    return Tables(
        language=description["language"],
        card=description["card"],
        skipped_tokens=frozenset(description["skipped_tokens"]),
        lexicon=lexicon,
        word_scores=word_scores,
        levels=tuple(levels),
    )


def _encode_starts(starts: Packed) -> bytes:
    """Most groups have one or two members, so their sizes shrink to under a byte each."""
    sizes = np.diff(starts, prepend=0).astype("<u4")
    return zlib.compress(sizes.view(np.uint8).reshape(-1, 4).T.tobytes())


def _decode_starts(section: memoryview) -> Packed:
    planes = np.frombuffer(zlib.decompress(section), np.uint8).reshape(4, -1)
    sizes = np.stack(list(planes), axis=1).view("<u4").ravel()
    return np.cumsum(sizes, out=sizes)
