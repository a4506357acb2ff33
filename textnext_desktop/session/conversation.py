"""What one person has said lately, and what of it goes into the history of sentences."""

from textnext_desktop.personal.secrets import secret_spans
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.privacy import last_erasure

_RECENT_LINES = 4


class Conversation:
    """It belongs to the front end's thread. The recent lines are held in memory only."""

    def __init__(self, worker: Worker, learning: LearningPolicy) -> None:
        self._worker, self._learning = worker, learning
        self._lines, self._erasure = list[str](), last_erasure()

    def recent(self) -> str:
        """The last few lines since everything was erased, whether or not learning is paused."""
        if (erasure := last_erasure()) != self._erasure:
            self._erasure = erasure
            self._lines.clear()
        return _joined(self._lines)

    def awaits_secret(self) -> bool:
        """Whether the next word would be taken for one."""
        before = self.recent()
        return any(end > len(before) for _, end in secret_spans(f"{before}word"))

    def said(self, line: str, *, may_keep: bool = True) -> None:
        """Without `may_keep` it is only context, as a line that was typed in a pause must be."""
        before, is_kept = self.recent(), may_keep and self._learning.is_on()
        self._lines = _last_lines([*self._lines, line])
        self._worker.submit(
            lambda assistant: assistant.profile.hear(line, before, assistant.language, keep=is_kept)
        )


def _last_lines(lines: list[str]) -> list[str]:
    """The line that announced a secret stays as long as the secret, or that would be offered."""
    secret = _secret_places(lines)
    for first in range(len(lines) - _RECENT_LINES, 0, -1):
        length = len(_joined(last := lines[first:]))
        if {place for place in secret if place <= length} <= _secret_places(last):
            return last
    return lines


def _secret_places(lines: list[str]) -> set[int]:
    """Of the letters and digits, counted from the end."""
    text = _joined(lines)
    places = (place for span in secret_spans(text) for place in range(*span))
    return {len(text) - place for place in places if text[place].isalnum()}


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
