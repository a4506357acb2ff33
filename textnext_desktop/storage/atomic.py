"""Replacing a file so that it is always whole: either the old content or the new."""

import errno
import math
import os
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO

from textnext_desktop.message import Message
from textnext_desktop.storage.disk import copy_access, rename_over, swap_in, sync_file, sync_folder
from textnext_desktop.storage.in_place import overwrite

_LONGEST_SAVE_SECONDS = 60


@contextmanager
def replacing(path: Path, mode: int = 0o666, *, is_own: bool = False) -> Iterator[BinaryIO]:
    """Write beside the file, then swap. Its links, owner, permissions and attributes stay.

    `mode` is for a file that is new. To keep a file's access list, Windows takes the file away
    for an instant. One that `is_own`, in TextNext's folders, has its folder's list and never goes.
    """
    target = Path(os.path.realpath(path))
    existed = target.exists()
    if existed and not target.is_file():
        raise OSError(errno.EINVAL, Message("It is not an ordinary file"), str(path))
    if existed and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, Message("The file is read-only"), str(path))
    if existed:
        remove_leftovers(target, _LONGEST_SAVE_SECONDS)
    temporary = target.with_name(f"{_stem(target)}-{os.urandom(6).hex()}.tmp")
    # Until it has the old file's permissions, no one else may open it.
    opener = partial(os.open, mode=0o600 if existed else mode)
    is_whole = False
    try:
        with open(temporary, "xb", opener=opener) as file:
            if target.exists():
                copy_access(target, temporary)
            yield file
            sync_file(file)
        is_whole = True
        if target.exists() and not _can_stand_in(temporary, target):
            content = temporary.read_bytes()
            temporary.unlink()
            overwrite(target, content)
        else:
            (rename_over if is_own else swap_in)(temporary, target)
    finally:
        with suppress(OSError):
            # A swap that failed halfway on Windows leaves this as the only copy.
            if target.exists() or not (existed and is_whole):
                temporary.unlink()
    if not existed:
        remove_leftovers(target, _LONGEST_SAVE_SECONDS)
    sync_folder(target.parent)


def leftovers_of(path: Path) -> list[Path]:
    """The copies that a kill left while this file was being replaced."""
    return list(path.parent.glob(f"{_stem(path)}-*.tmp"))


def remove_leftovers(path: Path, least_seconds: float = -math.inf) -> None:
    for leftover in leftovers_of(path):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > least_seconds:
                leftover.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file, never over an earlier one."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _can_stand_in(temporary: Path, target: Path) -> bool:
    new, old = temporary.stat(), target.stat()
    return old.st_nlink < 2 and (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid)


def _stem(target: Path) -> str:
    return f".textnext-{zlib.crc32(os.fsencode(target.name)):08x}"
