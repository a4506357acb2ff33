"""The entry point of the packaged programs, which differ only in their names."""

import sys
from pathlib import Path

if __name__ == "__main__":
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
