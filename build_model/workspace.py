"""What every stage of a build shares: scratch space, cores, memory and a way to show progress."""

import os
import pickle
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Generic, Self, TypeVar

from build_model.progress import Reporter

T = TypeVar("T")


@dataclass(frozen=True)
class Workspace:
    folder: Path
    cores: int
    memory_bytes: int
    reporter: Reporter
    _scratch_files: ExitStack = field(default_factory=ExitStack)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch_files.close()

    def nested(self) -> "Workspace":
        """A copy with its own scratch files, which are deleted when its `with` block ends."""
        return replace(self, _scratch_files=ExitStack())

    def scratch_file(self) -> IO[bytes]:
        """A temporary file with no name, so that even a killed build leaves no text behind."""
        return self._scratch_files.enter_context(tempfile.TemporaryFile(dir=self.folder))

    def track(self, title: str, items: Iterable[T], total: int) -> Iterator[T]:
        self.reporter.stage(title, total)
        for item in items:
            yield item
            self.reporter.advance()


class Spool(Generic[T]):
    """A list that lives on disk, so that memory holds one item at a time."""

    def __init__(self, workspace: Workspace) -> None:
        self._file = workspace.scratch_file()
        self._offsets: list[int] = []

    def __len__(self) -> int:
        return len(self._offsets)

    def __getitem__(self, index: int) -> T:
        self._file.seek(self._offsets[index])
        item: T = pickle.load(self._file)
        return item

    def __setitem__(self, index: int, item: T) -> None:
        self._offsets[index] = self._write(item)

    def __iter__(self) -> Iterator[T]:
        return (self[index] for index in range(len(self)))

    def append(self, item: T) -> None:
        self._offsets.append(self._write(item))

    def close(self) -> None:
        """Frees the disk space before the workspace closes."""
        self._file.close()

    def _write(self, item: T) -> int:
        offset = self._file.seek(0, os.SEEK_END)
        pickle.dump(item, self._file, pickle.HIGHEST_PROTOCOL)
        return offset
