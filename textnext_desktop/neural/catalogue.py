"""The model that can be installed, pinned to one revision and its checksums."""

from dataclasses import dataclass
from pathlib import Path

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.neural.layout import CONFIG, PUBLISHED_WEIGHTS, TOKENIZER
from textnext_desktop.storage.publication import Publication, PublishedFile


@dataclass(frozen=True)
class PublishedModel(Publication):
    language: str
    installed_megabytes: int
    adapter: Path | None = None
    """What suits it to everyday writing. It ships with the program."""

    @property
    def title(self) -> str:
        return self.repository.partition("/")[2]


SMOLLM2 = PublishedModel(
    "HuggingFaceTB/SmolLM2-135M",
    "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
    (
        PublishedFile(
            CONFIG, 704, "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843"
        ),
        PublishedFile(
            TOKENIZER, 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"
        ),
        PublishedFile(
            PUBLISHED_WEIGHTS,
            269_060_552,
            "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1",
        ),
    ),
    language="en",
    installed_megabytes=138,
    adapter=RESOURCES / "models" / "adapter.npz",
)
