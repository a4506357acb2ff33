"""The stretch of text that was typed since the caret last moved. Only that may be learned."""

from textnext_desktop.personal.secrets import secret_spans
from textnext_desktop.session.events import Edit

# A word or two alone in a field may be an unmarked password.
_FEWEST_WORDS = 4


class TypedRun:
    def __init__(self) -> None:
        self._length = 0

    def note(self, edit: Edit) -> None:
        self._length = max(self._length - edit.remove_before, 0) + len(edit.insert)

    def shorten_to(self, length: int) -> None:
        self._length = min(self._length, length)

    def take(self, before: str, *, is_finished: bool) -> str:
        """`before` is the text before the caret, which ends with the run."""
        start, self._length = max(len(before) - self._length, 0), 0
        if any(start < end for _, end in secret_spans(before)):
            return ""
        chunks = before[start:].split()
        joins_earlier_text = len(before[max(start - 1, 0) : start + 1].strip()) == 2
        is_cut_short = not is_finished and before[-1:].isalpha()
        chunks = chunks[joins_earlier_text : len(chunks) - is_cut_short]
        return " ".join(chunks) if len(chunks) >= _FEWEST_WORDS else ""
