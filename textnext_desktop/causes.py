"""Why a file could not be opened, in words that are true on every system."""

import errno
import os
import sys
from pathlib import Path

from textnext_desktop.message import Message

# Python has these from the C library, in English.
_COMMON = (
    Message("No such file or directory"),
    Message("Permission denied"),
    Message("Operation not permitted"),
    Message("No space left on device"),
    Message("Disk quota exceeded"),
    Message("Read-only file system"),
    Message("Is a directory"),
    Message("Not a directory"),
    Message("File exists"),
    Message("File name too long"),
    Message("File too large"),
    Message("Input/output error"),
)


def cause_of(error: Exception) -> str:
    """Python's `open` loses Windows' own reason, and gives one of two that mislead."""
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    if sys.platform == "win32" and error.winerror is None and isinstance(error.filename, str):
        path = Path(error.filename)
        if error.strerror == os.strerror(errno.EACCES):
            if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
                return _known(os.strerror(errno.EISDIR))
            return Message("Permission denied, or another program has it open")
        if error.strerror == os.strerror(errno.EINVAL) and set(path.name) & set('<>"|?*'):
            return Message('A name cannot hold < > " | ? or *')
    return _known(error.strerror)


def _known(cause: str) -> str:
    return next((message for message in _COMMON if message == cause), cause)
