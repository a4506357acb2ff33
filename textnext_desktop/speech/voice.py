"""What the speaker needs of a voice."""

from typing import Protocol

UNKNOWN_PLACE = -1


class Voice(Protocol):
    """It is used on one thread. Its methods raise SpeechError."""

    def say(self, text: str, rate: int, volume: int) -> None:
        """Start speaking, and return at once. Rate and volume are percentages of the usual."""

    def place(self) -> int | None:
        """Where in the text it is speaking, or UNKNOWN_PLACE. None once it has finished."""

    def stop(self) -> None: ...

    def close(self) -> None: ...


class SystemVoice(Voice, Protocol):
    """It starts as the system's default voice."""

    def names(self) -> list[str]:
        """The voices that it can become."""

    def choose(self, name: str) -> None:
        """Any name that it lacks gives a voice of its language. Raises SpeechError if none is."""
