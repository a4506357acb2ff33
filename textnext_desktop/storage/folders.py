"""Where the user's files live."""

import os
from pathlib import Path

import appdirs


def settings_folder() -> Path:
    return Path(os.environ.get("TEXTNEXT_HOME") or appdirs.user_config_dir("textnext", False))
