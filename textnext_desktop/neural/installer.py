"""Getting a model: download it or take it from a folder, check it, and convert it."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textnext_desktop.causes import cause_of
from textnext_desktop.message import Message
from textnext_desktop.neural.catalogue import PublishedModel
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.layout import CONFIG, TOKENIZER
from textnext_desktop.neural.runtime import why_not_installable
from textnext_desktop.neural.store import model_folder, write_manifest
from textnext_desktop.storage.download import download
from textnext_desktop.storage.lock import Lock
from textnext_desktop.storage.publication import DownloadError

OnProgress = Callable[[str, float], None]
"""Takes the stage and the share of it that is done. To cancel, it raises."""


def install(
    model: PublishedModel, home: Path, on_progress: OnProgress, source: Path | None = None
) -> None:
    """A model that was installed before stays until the new one is whole. Raises NeuralError."""
    if reason := why_not_installable():
        raise NeuralError(reason)
    try:
        if not (lock := Lock.take(home / "installing.lock")):
            raise NeuralError(Message("Another TextNext is installing the sentence model."))
        try:
            _install(model, home, on_progress, source)
        finally:
            shutil.rmtree(home / "converting", ignore_errors=True)
            lock.release()
    except DownloadError as error:
        raise NeuralError(str(error)) from None
    except OSError as error:
        raise NeuralError(
            Message("The sentence model was not installed: {cause}.", cause=cause_of(error))
        ) from None


def _install(
    model: PublishedModel, home: Path, on_progress: OnProgress, source: Path | None
) -> None:
    # Imported late: it needs onnx, which not every computer has.
    from textnext_desktop.neural.conversion import convert

    downloads, work = home / "download", home / "converting"
    had = sum(path.stat().st_size for path in downloads.glob("*"))
    needed = model.installed_megabytes * 10**6 + (0 if source else model.size - had)
    if (free := shutil.disk_usage(home).free) < needed:
        raise NeuralError(
            Message(
                "The sentence model needs {needed:.0f} MB more in {folder}, and the disk has only "
                "{free:.0f} MB free.",
                needed=needed / 1e6,
                folder=home,
                free=free / 1e6,
            )
        )
    if source:
        on_progress("Checking", 0)
        _check(model, source)
    else:
        on_wait = partial(on_progress, "Waiting to download")
        download(model, downloads, partial(on_progress, "Downloading"), on_wait)
    work.mkdir(exist_ok=True)
    convert(source or downloads, model.adapter, work, partial(on_progress, "Converting"))
    for kept in (CONFIG, TOKENIZER):
        shutil.copyfile((source or downloads) / kept, work / kept)
    write_manifest(work, model.title)
    if model_folder(home).exists():
        shutil.rmtree(model_folder(home))
    work.rename(model_folder(home))
    shutil.rmtree(downloads, ignore_errors=True)


def _check(model: PublishedModel, source: Path) -> None:
    for file in model.files:
        if not (source / file.name).is_file():
            raise NeuralError(Message("{folder} has no {name}.", folder=source, name=file.name))
        if not file.is_whole_in(source):
            raise NeuralError(
                Message(
                    "{path} is not the published {model} file.",
                    path=source / file.name,
                    model=model.title,
                )
            )
