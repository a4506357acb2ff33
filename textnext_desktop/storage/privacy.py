"""Keeping the settings and data folders to their user, and clearing them of stray copies."""

from contextlib import suppress
from pathlib import Path

from textnext_desktop.storage.disk import make_private, sync_folder
from textnext_desktop.storage.folders import (
    data_folder,
    drafts_folder,
    erasure_stamp,
    float_folder,
    neural_folder,
    safety_copies_folder,
    settings_folder,
    voices_folder,
)
from textnext_desktop.storage.in_place import mend_torn_files

# TEXTNEXT_HOME may hold other files too, so ours are known by their names.
_COPIES = ("settings.json.damaged-*", "learned.sqlite3.damaged-*", ".textnext-*", "textnext.log*")
_OWN = ("settings.json", "learned.sqlite3", "learned.sqlite3-*", *_COPIES)


def make_folders_private() -> None:
    """Earlier releases, and restored backups, leave files that others can read."""
    inner = {drafts_folder(), safety_copies_folder(), float_folder()}
    for folder in {settings_folder(), data_folder()}:
        with suppress(OSError):
            own = {*_matching(folder, _OWN), *inner, erasure_stamp()}
            downloads = {neural_folder(), voices_folder()}
            if folder.name == "textnext" or set(folder.iterdir()) <= own | downloads:
                own.add(folder)
            for path in [*own, *(path for each in inner for path in each.glob("*"))]:
                make_private(path)


def last_erasure() -> int | None:
    """When any window last erased everything."""
    try:
        return erasure_stamp().stat().st_mtime_ns
    except OSError:
        return None


def erase_copies() -> None:
    """Of damaged files, those that a kill left, and the log. Raises OSError, after trying all."""
    mend_torn_files()
    copies = list(safety_copies_folder().glob("*"))
    for folder in {settings_folder(), data_folder()}:
        copies += _matching(folder, _COPIES)
    failure = None
    for copy in copies:
        try:
            copy.unlink(missing_ok=True)
            sync_folder(copy.parent)
        except OSError as error:
            failure = error
    if failure:
        raise failure


def _matching(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    return [path for pattern in patterns for path in folder.glob(pattern)]
