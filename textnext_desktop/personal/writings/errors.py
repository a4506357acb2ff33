class WritingError(Exception):
    """The message says why a file cannot be learned from."""
