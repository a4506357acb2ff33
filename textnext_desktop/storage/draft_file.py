"""A draft on disk: JSON lines. The first gives the format, and each other one a change.

A change replaces a run of the text's lines. Appending one costs little however long the text is,
and one that a power cut tore off leaves those before it whole.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import compress, count
from operator import is_not
from pathlib import Path

from textnext_desktop.storage.atomic import replacing
from textnext_desktop.storage.disk import sync_file
from textnext_desktop.storage.text_file import Origin, TextEncoding

FORMAT_VERSION = 1
# A draft this short is always written anew, so that what was deleted does not linger in it.
_SHORT_BYTES = 200_000
_LINES_AT_ONCE = 500


class NewerDraftError(Exception):
    """A later release wrote it, so this one must leave it alone."""


@dataclass(frozen=True)
class Draft:
    lines: tuple[str, ...]
    """Each begins with the line ending before it."""
    caret: int
    origin: Origin


class DraftWriter:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: Draft | None = None
        self._whole_size = 0

    def write(self, draft: Draft) -> None:
        """Raises OSError."""
        earlier, self._written = self._written, None
        size = self._path.stat().st_size if self._path.exists() else 0
        if (
            earlier
            and earlier.origin == draft.origin
            and _SHORT_BYTES < size < 2 * self._whole_size
        ):
            with self._path.open("ab") as file:
                file.write(_difference(earlier, draft))
                sync_file(file)
        else:
            with replacing(self._path, mode=0o600) as whole:
                whole.writelines(_whole(draft))
                self._whole_size = whole.tell()
        self._written = draft


def read_origin(path: Path) -> Origin:
    """Raises OSError, NewerDraftError, and ValueError if it is damaged. So does `read_draft`."""
    with path.open("rb") as file:
        match json.loads(file.readline()):
            case {"format": int(version)} if version > FORMAT_VERSION:
                raise NewerDraftError
            case {
                "path": str(name),
                "codec": str(codec),
                "marked": bool(marked),
                "on_disk": int() | None as on_disk,
            }:
                return Origin(Path(name) if name else None, TextEncoding(codec, marked), on_disk)
    raise ValueError("no header")


def read_draft(path: Path) -> Draft:
    origin, lines, caret = read_origin(path), list[str](), 0
    # What follows the last newline was being written when the power went.
    _, *changes, _ = path.read_bytes().split(b"\n")
    for change in changes:
        match json.loads(change):
            case [int(first), int(end), list(new), int(caret)] if set(map(type, new)) <= {str}:
                lines[first:end] = new
            case _:
                raise ValueError("not a change")
    if not lines:
        raise ValueError("no text")
    return Draft(tuple(lines), caret, origin)


def _whole(draft: Draft) -> Iterator[bytes]:
    origin = draft.origin
    place = {"path": str(origin.path or ""), "on_disk": origin.on_disk}
    yield _line({"format": FORMAT_VERSION} | place | asdict(origin.encoding))
    # In parts, since encoding it all at once would hold up the window's thread.
    for first in range(0, len(draft.lines), _LINES_AT_ONCE):
        yield _line([first, first, draft.lines[first : first + _LINES_AT_ONCE], draft.caret])


def _difference(earlier: Draft, draft: Draft) -> bytes:
    old, new = earlier.lines, draft.lines
    first = _same_at_start(old, new)
    kept = _same_at_start(old[first:][::-1], new[first:][::-1])
    return _line([first, len(old) - kept, new[first : len(new) - kept], draft.caret])


def _same_at_start(old: tuple[str, ...], new: tuple[str, ...]) -> int:
    return next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))


def _line(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"
