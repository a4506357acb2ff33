"""The entry point of the packaged programs, which differ only in their names."""

import os
import sys
from pathlib import Path


def leave_other_programs_alone() -> None:
    """What we start, such as gsettings or a voice, must not load the bundle's libraries."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        del os.environ["LD_LIBRARY_PATH"]
        if earlier := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = earlier


if __name__ == "__main__":
    leave_other_programs_alone()
    match Path(sys.executable).stem:
        case "textnext-build":
            from build_model.cli import main as build

            build()
        case "textnext-cli":
            from textnext_desktop.cli.main import main as cli

            cli()
        case _:
            from textnext_desktop.app import main as window

            window()
