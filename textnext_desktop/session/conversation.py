"""What one person has said lately, and what of it goes into the history of sentences."""

from collections import deque

from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.privacy import last_erasure

_RECENT_LINES = 4


class Conversation:
    """It belongs to the front end's thread. The recent lines are held in memory only."""

    def __init__(self, worker: Worker, learning: LearningPolicy) -> None:
        self._worker, self._learning = worker, learning
        self._lines, self._erasure = deque[str](maxlen=_RECENT_LINES), last_erasure()

    def recent(self) -> str:
        """The last few lines since everything was erased, whether or not learning is paused."""
        if (erasure := last_erasure()) != self._erasure:
            self._erasure = erasure
            self._lines.clear()
        return "".join(f"{line}\n" for line in self._lines)

    def said(self, line: str, *, may_keep: bool = True) -> None:
        """Without `may_keep` it is only context, as a line that was typed in a pause must be."""
        before, is_kept = self.recent(), may_keep and self._learning.is_on()
        self._lines.append(line)
        self._worker.submit(
            lambda assistant: assistant.profile.hear(line, before, assistant.language, keep=is_kept)
        )
