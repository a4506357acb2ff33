"""Files on the model hub, pinned by their checksums."""

import hashlib
from dataclasses import dataclass
from pathlib import Path


class DownloadError(Exception):
    """The message names the cause, for the user."""


@dataclass(frozen=True)
class PublishedFile:
    name: str
    """Its path in the repository."""
    size: int
    sha256: str

    def path_in(self, folder: Path) -> Path:
        return folder / self.name.rpartition("/")[2]

    def is_whole_in(self, folder: Path) -> bool:
        path = self.path_in(folder)
        if path.suffix == ".json" and path.stat().st_size < 2 * self.size:
            # Git on Windows checks text out with other line endings.
            content = path.read_bytes().replace(b"\r\n", b"\n")
            return hashlib.sha256(content).hexdigest() == self.sha256
        with path.open("rb") as opened:
            return path.stat().st_size == self.size and (
                hashlib.file_digest(opened, "sha256").hexdigest() == self.sha256
            )


@dataclass(frozen=True)
class Publication:
    repository: str
    revision: str
    files: tuple[PublishedFile, ...]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def megabytes(self) -> int:
        return round(self.size / 1e6)
