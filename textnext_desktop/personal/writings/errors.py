from textnext_desktop.message import Message

PAUSED = Message(
    "Learning is paused, so nothing is stored. Switch it on in the window's status bar."
)


class WritingError(Exception):
    """The message says why a file cannot be learned from."""
