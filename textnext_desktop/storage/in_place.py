"""Overwriting a file that a swap would take from its hard links or its owner.

A safety copy, in the user's data folder, stands from before the first byte is written until after
the last. One that is found later shows that the save was cut off, and finishes it.
"""

import os
from contextlib import suppress
from functools import partial
from io import FileIO
from operator import contains
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.storage.disk import sync_file, sync_folder
from textnext_desktop.storage.folders import safety_copies_folder
from textnext_desktop.storage.lock import Lock

_BLOCK = 4096


def overwrite(target: Path, new: bytes) -> None:
    """Raises OSError."""
    mend_torn_files()
    copy = safety_copies_folder() / f"{os.urandom(8).hex()}.zip"
    with target.open("r+b", buffering=0) as file:
        old = file.readall()
        lock = _keep_safe(copy, target, old, new)
        try:
            _finish(file, copy, old, new)
        finally:
            lock.remove()


def mend_torn_files() -> None:
    """Finish the saves that were cut off. A safety copy stays if its file is out of reach."""
    with suppress(OSError):
        for copy in list(safety_copies_folder().glob("*.zip")):
            if lock := Lock.take(copy.with_suffix(".lock")):
                with suppress(OSError):
                    _mend(copy)
                    _delete(copy)
                lock.remove()


def _keep_safe(copy: Path, target: Path, old: bytes, new: bytes) -> Lock:
    lock = None
    try:
        if not (lock := Lock.take(copy.with_suffix(".lock"))):
            raise OSError(0, Message("Another program holds it"))
        with open(copy, "xb", opener=partial(os.open, mode=0o600)) as file:
            with ZipFile(file, "w") as archive:
                for name, content in (("path", bytes(target)), ("old", old), ("new", new)):
                    archive.writestr(name, content)
            sync_file(file)
    except OSError as error:
        if lock:
            _delete(copy)
            lock.remove()
        cause = Message(
            "It needs a safety copy in {folder}, which failed: {cause}",
            folder=copy.parent,
            cause=cause_of(error),
        )
        raise OSError(error.errno, cause, str(target)) from None
    sync_folder(copy.parent)
    sync_folder(copy.parent.parent)
    return lock


def _finish(file: FileIO, copy: Path, old: bytes, new: bytes) -> None:
    """Write the new content, or restore the old if that fails. Then delete the safety copy."""
    try:
        _fill(file, new)
    except OSError:
        _fill(file, old)
        _delete(copy)
        raise
    _delete(copy)


def _mend(copy: Path) -> None:
    try:
        with ZipFile(copy) as archive:
            path, old, new = map(archive.read, ("path", "old", "new"))
    except (BadZipFile, KeyError):
        return  # It was never finished, so the file was never touched.
    with Path(os.fsdecode(path)).open("r+b", buffering=0) as file:
        if _is_torn(file.readall(), old, new):
            _finish(file, copy, old, new)


def _is_torn(content: bytes, old: bytes, new: bytes) -> bool:
    """Whether the content mixes old and new. Anything else was written by someone since."""
    shortest, longest = sorted((len(old), len(new)))
    if content in (old, new) or not shortest <= len(content) <= longest:
        return False
    # After a power cut, what was added to a file can read as zeros.
    old, new = old.ljust(longest, b"\0"), new.ljust(longest, b"\0")
    for start in range(0, len(content), _BLOCK):
        block, *either = (each[start : start + _BLOCK] for each in (content, old, new))
        if block not in either and not all(map(contains, zip(*either, strict=True), block)):
            return False
    return True


def _fill(file: FileIO, content: bytes) -> None:
    file.seek(0)
    rest = memoryview(content)
    while rest:
        rest = rest[file.write(rest) :]
    file.truncate()
    sync_file(file)


def _delete(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()
    sync_folder(copy.parent)
