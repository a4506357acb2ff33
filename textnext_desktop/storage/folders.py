"""Where the user's files live."""

import os
from pathlib import Path

import appdirs

_NAME = "textnext"


def settings_folder() -> Path:
    return _named_home() or _absolute(appdirs.user_config_dir(_NAME, False), f".config/{_NAME}")


def data_folder() -> Path:
    return _named_home() or _absolute(appdirs.user_data_dir(_NAME, False), f".local/share/{_NAME}")


def learned_store() -> Path:
    return data_folder() / "learned.sqlite3"


def drafts_folder() -> Path:
    return data_folder() / "drafts"


def safety_copies_folder() -> Path:
    return data_folder() / "saving"


def neural_folder() -> Path:
    return data_folder() / "neural"


def voices_folder() -> Path:
    return data_folder() / "voices"


def float_folder() -> Path:
    """The floating keyboard's lock, and the file by which a second start calls it."""
    return data_folder() / "float"


def log_file() -> Path:
    return data_folder() / "textnext.log"


def erasure_stamp() -> Path:
    """An empty file. Erasing everything touches it, which tells the other windows."""
    return data_folder() / "erasure.stamp"


def desktop_config_folder() -> Path:
    """That of all programs, as is the next."""
    return _absolute(appdirs.user_config_dir(), ".config")


def desktop_data_folder() -> Path:
    return _absolute(appdirs.user_data_dir(), ".local/share")


def _named_home() -> Path | None:
    return Path(home) if (home := os.environ.get("TEXTNEXT_HOME")) else None


def _absolute(folder: str, default: str) -> Path:
    """appdirs takes an empty or relative XDG variable, which the specification says to ignore."""
    return Path(folder) if Path(folder).is_absolute() else Path.home() / default
