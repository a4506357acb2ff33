"""What every stage of a build shares: scratch space, cores, memory and a way to show progress."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class Reporter(Protocol):
    def stage(self, title: str, total: float | None = None) -> None: ...

    def advance(self, amount: float = 1) -> None: ...

    def note(self, message: str) -> None: ...


class Silent:
    def stage(self, title: str, total: float | None = None) -> None:
        pass

    def advance(self, amount: float = 1) -> None:
        pass

    def note(self, message: str) -> None:
        pass


class Spool(Generic[T]):
    """A list that lives on disk, so that memory holds one item at a time."""

    def __init__(self, folder: Path) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=folder))
        self._length = 0

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> T:
        with (self._folder / str(index)).open("rb") as file:
            item: T = pickle.load(file)
        return item

    def __setitem__(self, index: int, item: T) -> None:
        with (self._folder / str(index)).open("wb") as file:
            pickle.dump(item, file, pickle.HIGHEST_PROTOCOL)

    def __iter__(self) -> Iterator[T]:
        return (self[index] for index in range(self._length))

    def append(self, item: T) -> None:
        self[self._length] = item
        self._length += 1


@dataclass(frozen=True)
class Workshop:
    folder: Path
    cores: int
    memory_bytes: int
    reporter: Reporter

    def track(self, title: str, items: Iterable[T], total: int) -> Iterator[T]:
        self.reporter.stage(title, total)
        for item in items:
            yield item
            self.reporter.advance()


@contextmanager
def open_workshop(
    parent: Path | None, cores: int, memory_bytes: int, reporter: Reporter
) -> Iterator[Workshop]:
    """The scratch folder is private, since it holds the user's text, and is removed afterwards."""
    with tempfile.TemporaryDirectory(prefix=".textnext-build-", dir=parent) as folder:
        yield Workshop(Path(folder), cores, memory_bytes, reporter)
