"""Replacing a file so that it is always whole: either the old content or the new."""

import errno
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import FileIO
from itertools import count
from pathlib import Path
from typing import BinaryIO

from textnext_desktop.storage.disk import copy_access, swap_in, sync_file, sync_folder

_LONGEST_SAVE_SECONDS = 60


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Write beside the file, then swap. Its links, owner, permissions and attributes stay.

    `mode` is for a file that is new.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    _remove_leftovers(target)
    draft = target.with_name(f"{_stem(target)}-{os.urandom(6).hex()}.tmp")
    # Until it has the old file's permissions, no one else may open it.
    opener = partial(os.open, mode=0o600 if target.exists() else mode)
    try:
        with open(draft, "xb", opener=opener) as file:
            if target.exists():
                copy_access(target, draft)
            yield file
            sync_file(file)
        if target.exists() and not _can_stand_in(draft, target):
            _overwrite(target, draft.read_bytes())
        else:
            swap_in(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(target.parent)


def leftovers_of(path: Path) -> list[Path]:
    """The copies that a kill left while this file was being replaced."""
    return list(path.parent.glob(f"{_stem(path)}-*.tmp"))


def set_aside(path: Path) -> Path:
    """Rename a damaged file, never over an earlier one."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _can_stand_in(draft: Path, target: Path) -> bool:
    new, old = draft.stat(), target.stat()
    return old.st_nlink < 2 and (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid)


def _overwrite(target: Path, content: bytes) -> None:
    """For a file with hard links or another owner, which a swap would take from it."""
    with target.open("r+b", buffering=0) as file:
        old = file.readall()
        try:
            _fill(file, content)
        except OSError:
            _fill(file, old)
            raise


def _fill(file: FileIO, content: bytes) -> None:
    file.seek(0)
    while content:
        content = content[file.write(content) :]
    file.truncate()
    sync_file(file)


def _stem(target: Path) -> str:
    return f".textnext-{zlib.crc32(os.fsencode(target.name)):08x}"


def _remove_leftovers(target: Path) -> None:
    for leftover in leftovers_of(target):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > _LONGEST_SAVE_SECONDS:
                leftover.unlink()
