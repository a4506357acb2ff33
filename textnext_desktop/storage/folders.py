"""Where the user's files live."""

import os
from pathlib import Path

import appdirs


def settings_folder() -> Path:
    return Path(os.environ.get("TEXTNEXT_HOME") or appdirs.user_config_dir("textnext", False))


def learned_store() -> Path:
    return _data_folder() / "learned.sqlite3"


def drafts_folder() -> Path:
    return _data_folder() / "drafts"


def neural_folder() -> Path:
    return _data_folder() / "neural"


def desktop_config_folder() -> Path:
    """That of all programs, as is the next."""
    return Path(appdirs.user_config_dir())


def desktop_data_folder() -> Path:
    return Path(appdirs.user_data_dir())


def _data_folder() -> Path:
    return Path(os.environ.get("TEXTNEXT_HOME") or appdirs.user_data_dir("textnext", False))
