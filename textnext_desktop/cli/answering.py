"""textnext-cli suggest and serve."""

import sys
from pathlib import Path

import click

from textnext_desktop.cli import protocol
from textnext_desktop.cli.engine import engine_options, load_assistant, load_rescorer
from textnext_desktop.session.learning import LearningPolicy
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile


@click.command()
@click.argument("text")
@click.option("-n", "count", type=click.IntRange(min=0), default=3, help="How many (default 3).")
@engine_options
def suggest(text: str, count: int, model: Path | None, profile: bool, neural: bool | None) -> None:
    """Print the words that would be offered after TEXT, one a line."""
    assistant = load_assistant(model, profile)
    rescorer = load_rescorer(assistant, neural)
    for word in protocol.suggestions(assistant, rescorer, text, count):
        click.echo(word)
    for problem in assistant.profile.take_problems():
        click.echo(problem, err=True)


@click.command()
@engine_options
def serve(model: Path | None, profile: bool, neural: bool | None) -> None:
    """Answer one JSON request a line: {"text": "I am looking forw", "n": 3}."""
    assistant = load_assistant(model, profile)
    assistant.prepare()
    is_learning = LearningPolicy(SettingsFile(settings_folder())).is_on if profile else lambda: True
    rescorer = load_rescorer(assistant, neural)
    protocol.serve(assistant, rescorer, sys.stdin.buffer, sys.stdout.buffer, is_learning)
