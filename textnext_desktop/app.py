"""textnext: the window, Talk, or the floating keyboard."""

import gc
import os
import sys
from pathlib import Path

import click

from textnext_desktop import __version__
from textnext_desktop.command_line import WindowedProgram
from textnext_desktop.desktop.obstacle import obstacle
from textnext_desktop.message import Message, joined
from textnext_desktop.session.model_choice import follow_system, language_option, named_model
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.in_place import mend_torn_files
from textnext_desktop.storage.log import start_log
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.system_libraries import install_advice, missing_for_window

_NO_NEURAL_MODEL = Message(
    "The sentence model could not be downloaded, so suggestions are a little less good. Download "
    "tries again."
)


@click.command(cls=WindowedProgram, context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@language_option
@click.option(
    "--model",
    type=click.Path(path_type=Path, readable=False),
    help="A model made by textnext-build. Like --language, it holds for this window only.",
)
@click.option(
    "--float", "floats", is_flag=True, help="Type into other applications, on a floating keyboard."
)
@click.option(
    "--talk", "talks", is_flag=True, help="Hold a conversation: write a line, and speak it."
)
@click.version_option(__version__)
# From start.py, and then from a window that starts again with other menus.
@click.option("--download-failed", is_flag=True, hidden=True)
@click.option("--welcome", "welcomes", is_flag=True, hidden=True)
@click.option("--menus", default="", hidden=True)
@click.option("--settings", "settings_page", default="", hidden=True)
def main(
    file: Path | None,
    language: str | None,
    model: Path | None,
    floats: bool,
    talks: bool,
    download_failed: bool,
    welcomes: bool,
    menus: str,
    settings_page: str,
) -> None:
    """Type with word suggestions, in FILE if one is named."""
    model = named_model(model, language)
    if talks and floats:
        raise click.UsageError("--talk and --float are two views: name one of them.")
    if talks and file:
        raise click.UsageError("--talk speaks one line at a time, so it opens no file.")
    if floats and file:
        raise click.UsageError("--float types into other applications, so it opens no file.")
    if floats and (problem := obstacle()):
        raise click.ClickException(problem)
    if missing := missing_for_window("xcb" if floats else ""):
        raise click.ClickException(install_advice(missing))
    # The start and its imports make no garbage worth a search. The window turns this on again.
    gc.disable()
    # NumPy would start a thread for each core, and they spin while the model loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    start_log()
    mend_torn_files()
    settings_file = SettingsFile(settings_folder())
    if settings_file.is_new():
        from textnext_desktop.ui.system_language import system_languages

        follow_system(settings_file, system_languages())
    settings, problem = settings_file.read()
    problem = joined(problem, _NO_NEURAL_MODEL if download_failed else "")
    menu_tags = [menus, settings.menu_language, language or ""]
    from textnext_desktop.session.starting import start_worker

    worker = start_worker(settings, model)
    # Imported late: it needs the libraries just checked, and the model loads meanwhile.
    if floats:
        from textnext_desktop.ui.floating.running import run_float

        status = run_float(worker, settings_file, settings, problem, menu_tags)
    else:
        from textnext_desktop.ui.application import run_window

        status = run_window(
            file,
            worker,
            settings_file,
            settings,
            problem,
            menu_tags,
            talks=talks,
            page=settings_page,
            welcomes=welcomes,
        )
    # The last paragraph may still be on its way to the store.
    worker.stop()
    worker.join()
    sys.exit(status)
