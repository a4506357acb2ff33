"""textnext-cli neural: installing and removing the neural model."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from textnext_desktop.neural import store
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.choice import is_wanted
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.runtime import why_not_installable
from textnext_desktop.session.rescorer_thread import STILL_WORKING
from textnext_desktop.storage.folders import neural_folder, settings_folder
from textnext_desktop.storage.settings import SettingsFile


@click.group()
def neural() -> None:
    """Set up the model that understands the sentence."""


@neural.command()
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds the published files, instead of downloading them.",
)
@click.option("--if-wanted", is_flag=True, hidden=True)
def install(source: Path | None, if_wanted: bool) -> None:
    """Download the model, check it and convert it. Ctrl+C stops; another run resumes."""
    if reason := why_not_installable():
        click.echo(f"{reason} {STILL_WORKING}", err=True)
        sys.exit(0 if if_wanted else 1)
    if if_wanted and not is_wanted(SettingsFile(settings_folder()).peek()):
        return
    # Imported late: only this command needs them.
    from rich.console import Console
    from rich.progress import Progress

    from textnext_desktop.neural import installer

    model, home = SMOLLM2, neural_folder()
    if not source:
        with suppress(NeuralError):
            if store.checked_folder(home) and not store.is_outdated(home):
                click.echo(f"{model.title} is already installed.")
                return
        click.echo(
            f"Downloading {model.title} (Apache-2.0) from Hugging Face: {model.megabytes} MB. "
            f"Once converted, it takes {model.installed_megabytes} MB in {home}."
        )
    try:
        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task("Starting", total=1)

            def show(stage: str, share: float) -> None:
                progress.update(task, description=stage, completed=share)

            installer.install(model, home, show, source)
    except NeuralError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{model.title} is installed. Windows that you open from now on use it.")


@neural.command()
def remove() -> None:
    """Delete the model, and any unfinished download."""
    try:
        store.remove(neural_folder())
    except NeuralError as error:
        raise click.ClickException(str(error)) from None
    if store.is_shipped():
        click.echo("The neural model is part of this release. Settings → Model turns it off.")
    else:
        click.echo("The neural model is removed.")
