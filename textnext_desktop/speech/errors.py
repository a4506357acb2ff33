"""What can keep TextNext silent."""

from collections.abc import Iterator
from contextlib import contextmanager

from textnext_desktop.message import Message

INSTALL_COMMAND = "sudo apt-get install speech-dispatcher speech-dispatcher-espeak-ng"


class SpeechError(Exception):
    """The message names the cause, for the user."""


@contextmanager
def explained() -> Iterator[None]:
    """Any fault becomes a SpeechError. Only its kind is named: its message might quote the text."""
    try:
        yield
    except SpeechError:
        raise
    except Exception as error:
        raise SpeechError(
            Message("The voice failed ({kind}).", kind=type(error).__name__)
        ) from None
