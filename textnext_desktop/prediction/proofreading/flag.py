"""What proofreading finds. All of it is frozen."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Fault(Enum):
    SPELLING = auto()
    WRONG_WORD = auto()
    SPLIT = auto()
    DOUBLED = auto()
    CAPITAL = auto()


@dataclass(frozen=True, slots=True)
class Flag:
    start: int
    end: int
    fault: Fault
    corrections: tuple[str, ...]
    """Best first, each cased to replace all that is flagged."""

    def moved(self, distance: int) -> "Flag":
        return replace(self, start=self.start + distance, end=self.end + distance)


@dataclass(frozen=True)
class Checked:
    """A sentence and its flags. Places count code points from the start of the whole text."""

    start: int
    text: str
    flags: tuple[Flag, ...]

    @property
    def end(self) -> int:
        return self.start + len(self.text)
