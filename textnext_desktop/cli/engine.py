"""The options that choose the models and the profile, and loading what they name."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from textnext_desktop.model.file import ModelError
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.choice import is_on
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.loading import mismatch
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.rescorer import Rescorer
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.model_choice import chosen_model, language_option, named_model
from textnext_desktop.session.rescorer_thread import STILL_WORKING
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile

_model_option = click.option(
    "--model",
    type=click.Path(path_type=Path, readable=False),
    help="A model made by textnext-build, instead of a built-in one.",
)
_profile_option = click.option(
    "--profile",
    is_flag=True,
    help="Use your own language, words and settings, and not an empty profile held in memory.",
)
_neural_option = click.option(
    "--neural/--no-neural",
    default=None,
    help="Insist on the neural model, or leave it out. By default it is used if it is installed.",
)


def engine_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets `model`, `profile` and `neural`. A language comes to it as its model."""

    @wraps(command)
    def run(model: Path | None, language: str | None, **others: Any) -> None:
        command(model=named_model(model, language), **others)

    return language_option(_model_option(_profile_option(_neural_option(run))))


def load_assistant(model: Path | None, has_profile: bool) -> Assistant:
    profile = Profile(learned_store()) if has_profile else Profile()
    settings, problem = SettingsFile(settings_folder()).read() if has_profile else (Settings(), "")
    if problem:
        click.echo(problem, err=True)
    assistant = Assistant(profile, settings)
    try:
        assistant.load(model or chosen_model(settings))
    except ModelError as error:
        raise click.ClickException(str(error)) from None
    return assistant


def load_rescorer(assistant: Assistant, is_asked_for: bool | None) -> Rescorer | None:
    assert assistant.predictor
    if is_asked_for is None:
        suits = not mismatch(SMOLLM2, assistant.predictor.model.tables)
        is_asked_for = suits and is_on(SettingsFile(settings_folder()).peek())
    try:
        return assistant.load_rescorer() if is_asked_for else None
    except NeuralError as error:
        click.echo(f"{error} {STILL_WORKING}", err=True)
        return None
