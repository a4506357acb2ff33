"""textnext: the window."""

import sys
from functools import partial
from pathlib import Path

import click

from textnext_desktop.cli import model_option
from textnext_desktop.engine.suggester import load_suggester
from textnext_desktop.system_libraries import install_advice, missing_for_window


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@model_option
def main(file: Path | None, model: Path) -> None:
    """Type with word suggestions, in FILE if one is named."""
    if missing := missing_for_window():
        raise click.ClickException(install_advice(missing))
    # Importing Qt fails without the libraries that were just checked.
    from textnext_desktop.ui.application import run_window

    sys.exit(run_window(file, partial(load_suggester, model)))
