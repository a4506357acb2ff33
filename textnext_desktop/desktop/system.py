"""What the floating keyboard needs of a desktop, and the news that a desktop sends."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from textnext_desktop.desktop.strokes import Chord, Stroke


class DesktopError(Exception):
    """It tells the user what cannot be done and what to do about it. It is never logged."""


@dataclass(frozen=True)
class Box:
    """In the desktop's own pixels, which Qt may scale."""

    x: int
    y: int
    width: int
    height: int


class Kind(Enum):
    TEXT = auto()
    """It takes ordinary text, and tells it."""
    PASSWORD = auto()
    TERMINAL = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class FieldView:
    """The focused field at one moment. Only a field of TEXT has more than its kind."""

    kind: Kind = Kind.UNKNOWN
    before: str = ""
    """Up to the caret or the selection. Lines end in a line feed. It may be one paragraph only."""
    after: str = ""
    has_selection: bool = False
    is_single_line: bool = False
    caret: Box | None = None
    """Only where the keyboard is followed."""


@dataclass(frozen=True)
class FocusMoved:
    """To another window. It is sent at the start too."""

    program: str = ""
    """The window's class, by which a terminal is known."""


@dataclass(frozen=True)
class OtherInput:
    """A key or a click that was not ours, and that may have moved the caret.

    Not a modifier alone, the wheel, a grabbed chord, or a click on a window of this process.
    """


@dataclass(frozen=True)
class KeySeen:
    """In place of OtherInput, where the keyboard is followed. The application gets the key."""

    stroke: Stroke


@dataclass(frozen=True)
class Grabbed:
    """A grabbed chord went down. Holding it sends no more."""

    chord: Chord


@dataclass(frozen=True)
class Released:
    """A grabbed chord's key went up. A desktop that might miss this never sends it."""


@dataclass(frozen=True)
class Pointed:
    """The pointer and its left button at our windows, while another program keeps them from Qt."""

    x: int
    y: int
    is_down: bool


@dataclass(frozen=True)
class FieldChanged:
    """The focused field, its text or its caret. A reading will tell how."""


@dataclass(frozen=True)
class Advice:
    message: str
    """What the user should know or do, or nothing once that is over."""


News = FocusMoved | OtherInput | KeySeen | Grabbed | Released | Pointed | FieldChanged | Advice
Tell = Callable[[News], None]
"""It may be called from any thread, and returns at once."""


class Keys(Protocol):
    """Made with a `Tell`. One thread calls it, and may be kept waiting. When idle, it sleeps."""

    sees_other_input: bool
    """Whether FocusMoved and OtherInput always come."""
    follows_keyboard: bool
    """Whether KeySeen comes, and any thread may change the grabs, at once and for every key."""

    def send(self, strokes: Sequence[Stroke]) -> None:
        """Exactly these reach the focused window, whatever the layout, locks and held keys.

        They pass our own grabs. If any cannot be sent, it sends none and raises DesktopError.
        """

    def grab(self, chords: Collection[Chord]) -> None:
        """From now on these, and no others, come as Grabbed and reach no application.

        A character stands for whatever key types it. It grabs all that it can before it raises
        DesktopError.
        """

    def resume(self) -> None:
        """Follows the handling of each Grabbed.

        Where the keyboard is followed, later keys wait for this, for a second at most, and then
        meet the grabs as they now are.
        """

    def reserve(self, strip: Box | None, *, at_top: bool) -> None:
        """Keeps maximised windows off a strip at a screen's edge, if the desktop can."""

    def close(self) -> None:
        """Leaves the desktop as it was found."""


class FieldReader(Protocol):
    """Made with a `Tell`, for FieldChanged. The thread that calls `Keys` makes and calls it."""

    def read(self, reach: int) -> FieldView:
        """About `reach` characters on each side, however long the text is.

        It never asks for a password's text, and gives up on a program that hangs within a second.
        """

    def close(self) -> None: ...
