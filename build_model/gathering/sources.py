"""The lists in resources/recipes/sources. docs/languages.md explains their keys."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from build_model.errors import BuildError

FORMAT_VERSION = 1
Replacements = list[list[str]]


@dataclass(frozen=True)
class Origin:
    repository: str
    commit: str
    files: str
    format: Literal["text", "conll", "csv", "tei", "wikiextractor"] = "text"
    member: str = ""
    column: int | None = None


@dataclass(frozen=True)
class PublicSource:
    name: str
    origins: list[Origin]
    replace: Replacements
    document: Literal["file", "line"] = "file"
    most_words: int | None = None
    most_words_per_document: int | None = None
    left_out: bool = False


def load_sources(path: Path) -> list[PublicSource]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        if table.get("format") != FORMAT_VERSION:
            raise ValueError(f"this TextNext reads only format {FORMAT_VERSION}")
        return [
            PublicSource(
                origins=[Origin(**origin) for origin in source.pop("origins", [])],
                replace=source.pop("replace", []) + table.get("replace", []),
                **source,
            )
            for source in table.get("sources", [])
        ]
    except (TypeError, ValueError) as error:
        raise BuildError(f"The list of sources {path} is wrong: {error}.") from None
