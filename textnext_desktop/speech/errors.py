"""What can keep TextNext silent."""


class SpeechError(Exception):
    """The message names the cause, for the user."""
