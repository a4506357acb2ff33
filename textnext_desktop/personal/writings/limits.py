"""How much of one file is held in memory."""

from pathlib import Path

from textnext_desktop.message import Message
from textnext_desktop.personal.writings.errors import WritingError

LARGEST_TEXT = 50_000_000


def refuse_if_large(size: int) -> None:
    if size > LARGEST_TEXT:
        raise WritingError(Message("it is larger than {size} MB", size=LARGEST_TEXT // 1_000_000))


def read_limited(path: Path) -> bytes:
    refuse_if_large(path.stat().st_size)
    return path.read_bytes()
