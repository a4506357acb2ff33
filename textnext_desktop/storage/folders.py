"""Where the user's files live."""

import os
from pathlib import Path

import appdirs


def settings_folder() -> Path:
    return Path(os.environ.get("TEXTNEXT_HOME") or appdirs.user_config_dir("textnext", False))


def learned_store() -> Path:
    folder = os.environ.get("TEXTNEXT_HOME") or appdirs.user_data_dir("textnext", False)
    return Path(folder) / "learned.sqlite3"
