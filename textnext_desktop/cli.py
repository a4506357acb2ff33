"""textnext-cli: the engine without the window."""

import sys
from pathlib import Path

import click

from textnext_desktop import protocol
from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.suggester import Suggester, load_suggester
from textnext_desktop.model.file import ModelError
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile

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


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """TextNext's word suggestions, without the window."""


@main.command()
@click.argument("text")
@click.option("-n", "count", type=click.IntRange(min=0), default=3, help="How many (default 3).")
@_model_option
@_profile_option
def suggest(text: str, count: int, model: Path, profile: bool) -> None:
    """Print the words that would be offered after TEXT, one a line."""
    suggester = _load(model, profile)
    for word in suggester.suggest(text, count):
        click.echo(word)
    for problem in suggester.profile.take_problems():
        click.echo(problem, err=True)


@main.command()
@_model_option
@_profile_option
def serve(model: Path, profile: bool) -> None:
    """Answer one JSON request a line: {"text": "I am looking forw", "n": 3}."""
    settings = SettingsFile(settings_folder())
    suggester = _load(model, profile)
    suggester.speller.prepare()

    def is_learning() -> bool:
        return not profile or settings.read()[0].learning

    protocol.serve(suggester, sys.stdin.buffer, sys.stdout.buffer, is_learning)


def _load(model: Path, has_profile: bool) -> Suggester:
    try:
        return load_suggester(model, Profile(learned_store()) if has_profile else None)
    except ModelError as error:
        raise click.ClickException(str(error)) from None
