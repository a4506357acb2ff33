"""What passes between a front end and the worker. All of it is frozen."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from textnext_desktop.personal.snippets import Snippet
from textnext_desktop.prediction.context import Context
from textnext_desktop.text.language import Language


@dataclass(frozen=True)
class Question:
    serial: int
    context: Context
    count: int
    asked: float = field(default_factory=time.monotonic)


@dataclass(frozen=True)
class Answer:
    """A question gets one, unless a newer question replaces it."""

    serial: int
    words: tuple[str, ...] = ()
    snippet: Snippet | None = None
    is_rescored: bool = False


@dataclass(frozen=True)
class Phrase:
    """It follows the answer."""

    serial: int
    words: tuple[str, ...]
    """The best word and those that run on from it, or none."""


@dataclass(frozen=True)
class Loaded:
    model: Path
    language: Language


@dataclass(frozen=True)
class OtherLanguage:
    """The text around the caret has turned out to be in it, or with no code, in none."""

    code: str


@dataclass(frozen=True)
class RescorerState:
    is_running: bool
    reason: str = ""
    """Why this computer does without it, in the user's words."""
    is_news: bool = True
    """Each reason is news once, though the model is tried again and again."""


@dataclass(frozen=True)
class Failed:
    message: str


Report = Answer | Phrase | Loaded | OtherLanguage | RescorerState | Failed
