"""Feeding files to the learner a little at a time, so that suggestions go on meanwhile."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.message import Message
from textnext_desktop.personal.secrets import GAP
from textnext_desktop.personal.writings.answers import Answers
from textnext_desktop.personal.writings.batches import batches
from textnext_desktop.personal.writings.errors import PAUSED, WritingError
from textnext_desktop.personal.writings.reading import Reader

_SHARE_OF_SURVEY = 0.1


@dataclass(frozen=True)
class Progress:
    share: float = 0
    words: int = 0
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """Whose mail was read, and in which encodings."""

    @property
    def amount(self) -> str:
        return Message("%Ln word(s)", "", self.words)


def learn_files(
    paths: Sequence[Path],
    learn: Callable[[str], bool],
    answers: Answers | None = None,
    is_paused: Callable[[], bool] = lambda: False,
) -> Iterator[Progress]:
    """Learn from the files, yielding the progress. To cancel, stop iterating."""
    reader, words = Reader(answers or Answers()), 0

    def progress(share: float, *last: str) -> Progress:
        return Progress(share, words, (*last, *reader.problems), tuple(reader.notes))

    if is_paused():
        yield progress(1, PAUSED)
        return
    yield from (progress(share * _SHARE_OF_SURVEY) for share in reader.find_owners(paths))
    for number, path in enumerate(paths):
        before = words, len(reader.problems)
        try:
            for text, share in batches(reader.read(path)):
                if count := sum(chunk != GAP for chunk in text.split()):
                    if (paused := is_paused()) or not learn(text):
                        yield progress(
                            1, PAUSED if paused else Message("The rest could not be saved.")
                        )
                        return
                    words += count
                done = (number + share) / len(paths)
                yield progress(_SHARE_OF_SURVEY + done * (1 - _SHARE_OF_SURVEY))
            if (words, len(reader.problems)) == before:
                raise WritingError(Message("it has no text of your own"))
        except WritingError as error:
            reader.problems.append(
                Message("{name} was passed over: {cause}.", name=path.name, cause=error)
            )
    yield progress(1)
