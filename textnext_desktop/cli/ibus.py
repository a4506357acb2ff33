"""textnext-cli ibus: the input method for other applications."""

import locale
import subprocess
import sys
from collections.abc import Callable

import click

from textnext_desktop.desktop.ibus import registration
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.session.model_choice import follow_system
from textnext_desktop.session.session import Session
from textnext_desktop.session.starting import start_worker
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.log import start_log
from textnext_desktop.storage.settings import SettingsFile


@click.group()
def ibus() -> None:
    """Get suggestions in every application on Linux."""
    if sys.platform != "linux":
        instead = "textnext --float" if sys.platform == "win32" else "the editor's Copy all"
        raise click.ClickException(f"The input method is for Linux. Here, use {instead}.")


@ibus.command()
def install() -> None:
    """Set the input method up, and say how to switch to it."""
    _tell(registration.install)


@ibus.command()
def uninstall() -> None:
    """Remove the input method."""
    _tell(registration.uninstall)


@ibus.command()
def component() -> None:
    """Print the component XML that describes it to IBus."""
    click.echo(registration.own_component(), nl=False)


@ibus.command(hidden=True)
def engine() -> None:
    """Run it. IBus does this itself."""
    # Imported late: jeepney is installed only on Linux.
    from textnext_desktop.desktop.ibus.service import Service, bus_address

    start_log()
    settings_file = SettingsFile(settings_folder())
    follow_system(settings_file, [locale.getlocale()[0] or ""])
    settings = settings_file.peek()
    worker = start_worker(settings)
    session = Session(worker, settings, LearningPolicy(settings_file, is_elsewhere=True))
    try:
        service = Service(bus_address(), session, settings_file)
    except (OSError, ValueError, RuntimeError, subprocess.CalledProcessError):
        raise click.ClickException("IBus is not running.") from None
    worker.report_to(service.report)
    service.run()
    worker.stop()
    worker.join()


def _tell(change: Callable[[], str]) -> None:
    try:
        click.echo(change())
    except registration.RegistrationError as error:
        raise click.ClickException(str(error)) from None
