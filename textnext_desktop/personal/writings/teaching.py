"""Feeding files to the learner a little at a time, so that suggestions go on meanwhile."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.personal.writings.errors import WritingError
from textnext_desktop.personal.writings.reading import read_writing

_BATCH_CHARACTERS = 30_000


@dataclass(frozen=True)
class Progress:
    share: float
    words: int
    problems: tuple[str, ...]


def teach(paths: Sequence[Path], learn: Callable[[str], bool]) -> Iterator[Progress]:
    """To cancel, stop iterating. What was learned until then stays."""
    words, problems = 0, list[str]()
    for number, path in enumerate(paths):
        words_before = words
        try:
            for text, share in _batches(path):
                if text and not learn(text):
                    yield Progress(1, words, (*problems, "The rest could not be saved."))
                    return
                words += len(text.split())
                yield Progress((number + share) / len(paths), words, tuple(problems))
            if words == words_before:
                raise WritingError("it has no text of your own")
        except WritingError as error:
            problems.append(f"{path.name} was passed over: {error}.")
    yield Progress(1, words, tuple(problems))


def _batches(path: Path) -> Iterator[tuple[str, float]]:
    """Between full ones come empty ones, which only tell the progress."""
    waiting, told = "", 0.0
    for paragraph, share in read_writing(path):
        waiting += f"{paragraph}\n" if paragraph else ""
        start = 0
        while len(waiting) - start >= _BATCH_CHARACTERS:
            limit = start + _BATCH_CHARACTERS
            ends = (waiting.rfind(mark, start, limit) + 1 for mark in "\n ")
            end = next(filter(None, ends), limit)
            yield waiting[start:end], share
            start = end
        waiting = waiting[start:]
        if share - told > 0.002:
            told = share
            yield "", share
    yield waiting, 1
