"""The calls on files that each system does in its own way."""

import ctypes
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message

_COPYFILE_ACL_AND_XATTR = 1 | 4
_PAUSES = (0.005, 0.02, 0.05, 0.1, 0.3)


def sync_file(file: IO[bytes]) -> None:
    """Make what was written survive a power cut."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves it in the drive's cache. Network drives refuse this.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a swap or a deletion survive a power cut, where the system lets a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def copy_access(original: Path, copy: Path) -> None:
    # Only root may give a file away, and some file systems have no owners or modes.
    if sys.platform != "win32":
        status = original.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(copy, owner, group)
    if sys.platform == "darwin":
        # Python copies access lists and Finder tags only on Linux.
        ctypes.CDLL(None).copyfile(bytes(original), bytes(copy), None, _COPYFILE_ACL_AND_XATTR)
    with suppress(OSError):
        shutil.copystat(original, copy)
        os.utime(copy)


def make_private(path: Path) -> None:
    """Take away other users' permissions. On Windows, the user's folders are private already."""
    with suppress(OSError):
        if sys.platform != "win32" and (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & ~0o077)


def swap_in(new: Path, target: Path) -> None:
    if sys.platform == "win32":
        swap_by(ctypes.windll.kernel32.ReplaceFileW, new, target)
    else:
        rename_over(new, target)


def rename_over(new: Path, target: Path) -> None:
    """Windows refuses while another window, or a virus scanner, reads either file."""
    for seconds in _PAUSES if sys.platform == "win32" else ():
        try:
            new.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    new.replace(target)


def swap_by(replace_file: Callable[..., int], new: Path, target: Path) -> None:
    """Swap with Windows's ReplaceFile, which alone keeps the access list.

    Given no name for a backup, it can fail with the old file deleted (error 1176) or under an
    unknown name (1177). Given one, the old file has either that or its own.
    """
    backup, existed = new.with_suffix(f".old{new.suffix}"), target.exists()
    try:
        if not replace_file(str(target), str(new), str(backup), 0, None, None):
            rename_over(new, target)
    except OSError as error:
        if existed and not target.exists():
            try:
                backup.rename(target)
            except OSError:
                cause = Message(
                    "{cause}. What was to be saved is in {new}", cause=cause_of(error), new=new
                )
                raise OSError(error.errno, cause, str(target)) from None
        raise
    with suppress(OSError):
        backup.unlink()
