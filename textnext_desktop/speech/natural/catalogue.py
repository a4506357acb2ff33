"""The natural voices on offer, from resources/voices.toml, and where each is kept."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.storage.folders import voices_folder
from textnext_desktop.storage.publication import Publication, PublishedFile

CONFIG = "config.json"
GRAPH = "voice-1.onnx"
"""Format 1: the published graph, with each phoneme's duration as a second output."""


@dataclass(frozen=True)
class NaturalVoice(Publication):
    """Its files are the configuration and the graph."""

    name: str
    title: str
    language: str

    @property
    def folder(self) -> Path:
        return voices_folder() / self.name

    @property
    def is_installed(self) -> bool:
        try:
            return (self.folder / GRAPH).is_file()
        except OSError:
            return False


@cache
def natural_voices() -> dict[str, NaturalVoice]:
    listed = tomllib.loads((RESOURCES / "voices.toml").read_text("utf-8"))
    return {
        name: NaturalVoice(
            listed["repository"],
            listed["revision"],
            (
                PublishedFile(f"{voice['folder']}/{name}.onnx.json", **voice["config"]),
                PublishedFile(f"{voice['folder']}/{name}.onnx", **voice["graph"]),
            ),
            name,
            voice["title"],
            voice["language"],
        )
        for name, voice in listed["voices"].items()
    }
