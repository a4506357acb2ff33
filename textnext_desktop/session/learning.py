"""Whether anything may be learned now, and which part of a text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from textnext_desktop.personal.secrets import GAP, secret_spans
from textnext_desktop.storage.privacy import last_erasure
from textnext_desktop.storage.settings import SettingsFile

_CHUNK = re.compile(r"\S+")
# In another application, a word or two alone in a field may be an unmarked password.
_FEWEST_WORDS_ELSEWHERE = 4


@dataclass(frozen=True)
class Passage:
    text: str
    """With what stands before the typed part, which may announce a secret."""
    typed: list[range]

    def follows_secret(self) -> bool:
        first = next(secret_spans(self.text), None) if self.typed else None
        return first is not None and first[0] < self.typed[0].start


class LearningPolicy:
    def __init__(
        self, settings: SettingsFile, *, is_elsewhere: bool = False, needs_choice: bool = True
    ) -> None:
        """Without `needs_choice`, it learns elsewhere too unless that is paused."""
        self._settings, self._is_elsewhere = settings, is_elsewhere
        self._needs_choice = is_elsewhere and needs_choice
        self._erasure = last_erasure()

    def is_on(self) -> bool:
        """By the settings as they are now, since any window may just have paused it."""
        settings = self._settings.peek()
        return settings.learning and (settings.learning_elsewhere or not self._needs_choice)

    def was_interrupted(self) -> bool:
        """Whether a pause, or an erasure since the last call, voids what was typed so far."""
        seen, self._erasure = self._erasure, last_erasure()
        return seen != self._erasure or not self.is_on()

    def learnable(self, passages: Iterable[Passage]) -> str:
        """The chunks that were typed whole and are no secret, with a gap for each other one."""
        text = "\n".join(_typed_chunks(passage) for passage in passages if passage.typed)
        words = len(text.replace(GAP, "").split())
        return text if words >= (_FEWEST_WORDS_ELSEWHERE if self._is_elsewhere else 1) else ""


def _typed_chunks(passage: Passage) -> str:
    text, places = passage.text, set[int]().union(*passage.typed)
    for start, end in secret_spans(text):
        places.difference_update(range(start, end))
    chunks = _CHUNK.finditer(text, text.rfind("\n", 0, passage.typed[0].start) + 1)
    return " ".join(
        chunk[0] if places.issuperset(range(*chunk.span())) else GAP for chunk in chunks
    )
