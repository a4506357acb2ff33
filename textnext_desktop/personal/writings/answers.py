"""The questions that learning from files can raise: whose mail, and which encoding."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class OwnerQuestion:
    senders: tuple[tuple[str, int], ...]
    """Each address with its number of messages, the most first."""
    guess: str
    """The likeliest owner, or empty if there is none."""


@dataclass(frozen=True)
class EncodingQuestion:
    path: Path
    content: bytes
    guess: str
    error: str
    """Why the guess, if there is one, must not be used unasked."""


@dataclass(frozen=True)
class Answers:
    """Answers given beforehand, or else the guesses. A subclass may ask the writer."""

    owners: Collection[str] = ()
    codec: str = ""

    def choose_owners(self, question: OwnerQuestion) -> Collection[str]:
        """The writer's addresses. With none, the mail is passed over."""
        return self.owners or ([question.guess] if question.guess else [])

    def choose_codec(self, question: EncodingQuestion) -> str:
        """The encoding to use. With none, the text is passed over."""
        return "" if question.error else question.guess
