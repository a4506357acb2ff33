"""textnext-cli suggest and serve."""

import sys
from pathlib import Path

import click

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.cli import protocol
from textnext_desktop.model.file import ModelError
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.predictor import Predictor, load_predictor
from textnext_desktop.session.rescorer_thread import STILL_WORKING, load_rescorer
from textnext_desktop.storage.folders import learned_store, neural_folder, settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile

_model_option = click.option(
    "--model",
    type=click.Path(path_type=Path, readable=False),
    default=BUILT_IN_MODEL,
    help="A model made by textnext-build, instead of the built-in English one.",
)
_profile_option = click.option(
    "--profile",
    is_flag=True,
    help="Use your own learned words, and not an empty profile held in memory.",
)
_neural_option = click.option(
    "--neural", is_flag=True, help="Refine each answer with the installed neural model."
)


@click.command()
@click.argument("text")
@click.option("-n", "count", type=click.IntRange(min=0), default=3, help="How many (default 3).")
@_model_option
@_profile_option
@_neural_option
def suggest(text: str, count: int, model: Path, profile: bool, neural: bool) -> None:
    """Print the words that would be offered after TEXT, one a line."""
    predictor = _load(model, profile)
    for word in protocol.suggestions(predictor, _judge(predictor) if neural else None, text, count):
        click.echo(word)
    for problem in predictor.profile.take_problems():
        click.echo(problem, err=True)


@click.command()
@_model_option
@_profile_option
@_neural_option
def serve(model: Path, profile: bool, neural: bool) -> None:
    """Answer one JSON request a line: {"text": "I am looking forw", "n": 3}."""
    predictor = _load(model, profile)
    predictor.speller.prepare()

    def is_learning() -> bool:
        return not profile or _settings().learning

    protocol.serve(
        predictor,
        _judge(predictor) if neural else None,
        sys.stdin.buffer,
        sys.stdout.buffer,
        is_learning,
    )


def _load(model: Path, has_profile: bool) -> Predictor:
    try:
        predictor = load_predictor(model, Profile(learned_store()) if has_profile else None)
    except ModelError as error:
        raise click.ClickException(str(error)) from None
    if has_profile:
        predictor.filter.follow(_settings())
    return predictor


def _settings() -> Settings:
    settings, problem = SettingsFile(settings_folder()).read()
    if problem:
        click.echo(problem, err=True)
    return settings


def _judge(predictor: Predictor) -> protocol.Judge:
    try:
        return load_rescorer(neural_folder(), predictor.model.tables, lambda: False).judge_exactly
    except NeuralError as error:
        click.echo(f"{error} {STILL_WORKING}", err=True)
        return None
