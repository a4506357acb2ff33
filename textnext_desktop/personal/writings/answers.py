"""What only the writer can tell about their files."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class OwnerQuestion:
    senders: tuple[tuple[str, int], ...]
    """Each with the number of their messages, the most first."""
    guess: str
    """Nothing, where it cannot be told."""


@dataclass(frozen=True)
class EncodingQuestion:
    path: Path
    content: bytes
    guess: str
    error: str
    """Why the guess, if there is one, must not be used unasked."""


@dataclass(frozen=True)
class Answers:
    """Those given beforehand, or else the guesses. A front end may ask instead."""

    owners: Collection[str] = ()
    codec: str = ""

    def choose_owners(self, question: OwnerQuestion) -> Collection[str]:
        """With none, the mail is passed over."""
        return self.owners or ([question.guess] if question.guess else [])

    def choose_codec(self, question: EncodingQuestion) -> str:
        """With none, the text is passed over."""
        return "" if question.error else question.guess
