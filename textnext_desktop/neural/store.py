"""The installed model: a folder of converted files, and a manifest with their checksums."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.causes import cause_of
from textnext_desktop.checksum import checksum_of
from textnext_desktop.message import Message
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.layout import CONFIG, GRAPH, TOKENIZER, WEIGHTS
from textnext_desktop.storage.atomic import replacing

FORMAT_VERSION = 2
"""A graph of format 1 has the same inputs and outputs, so it runs too. It shares no weights."""
SHIPPED_HOME = RESOURCES / "neural"
"""A release has a model installed here."""
_MANIFEST = "manifest.json"
_FILES = (CONFIG, TOKENIZER, GRAPH, WEIGHTS)


def model_folder(home: Path) -> Path:
    return home / "model"


def is_installed(home: Path) -> bool:
    """Whether there is a model to use: the user's own, or one that ships with the program."""
    return has_own_model(home) or is_shipped()


def has_own_model(home: Path) -> bool:
    return os.path.exists(model_folder(home))  # noqa: PTH110  (it never raises)


def is_shipped() -> bool:
    return has_own_model(SHIPPED_HOME)


def is_current(home: Path) -> bool:
    """Whether the user has a model of their own, in a format no older than this program's."""
    try:
        return bool(_manifest(model_folder(home))["format"] >= FORMAT_VERSION)
    except (OSError, ValueError, LookupError, TypeError):
        return False


def is_outdated(home: Path) -> bool:
    """Whether the model in use is an earlier release's, which is heavier and has no adapter."""
    return has_own_model(home) and not (is_current(home) or is_shipped())


def has_files(home: Path) -> bool:
    """Whether there is a model or an unfinished download."""
    return any(map(os.path.isdir, home.glob("*")))


def write_manifest(folder: Path, title: str) -> None:
    manifest = {"format": FORMAT_VERSION, "model": title, "checksums": _checksums(folder)}
    with replacing(folder / _MANIFEST) as file:
        file.write(json.dumps(manifest, indent=2).encode())


def checked_folder(home: Path) -> Path:
    """The model's folder, if its files are whole: damaged weights would run. Raises NeuralError."""
    folder = model_folder(SHIPPED_HOME if is_shipped() and not is_current(home) else home)
    if not is_installed(home):
        raise NeuralError(
            Message("The sentence model is not installed: run textnext-cli neural install.")
        )
    try:
        manifest = _manifest(folder)
        if manifest["format"] > FORMAT_VERSION:
            raise NeuralError(Message("The sentence model was installed by a newer TextNext."))
        if manifest["checksums"] == _checksums(folder):
            return folder
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        pass
    except OSError as error:
        raise NeuralError(
            Message("The sentence model cannot be read: {cause}.", cause=cause_of(error))
        ) from None
    raise NeuralError(
        Message("The sentence model in {folder} is damaged. Install it again.", folder=folder)
    )


def remove(home: Path) -> None:
    """Deletes the model and any unfinished download. Raises NeuralError."""
    try:
        for folder in filter(Path.is_dir, home.glob("*")):
            shutil.rmtree(folder)
    except OSError as error:
        raise NeuralError(
            Message("The sentence model cannot be removed: {cause}.", cause=cause_of(error))
        ) from None


def _manifest(folder: Path) -> Any:
    return json.loads((folder / _MANIFEST).read_bytes())


def _checksums(folder: Path) -> dict[str, int]:
    sums = {}
    for name in _FILES:
        with (folder / name).open("rb") as file:
            sums[name] = checksum_of(file)
    return sums
