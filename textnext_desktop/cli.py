"""textnext-cli: the engine without the window."""

import sys
from pathlib import Path

import click

from textnext_desktop import protocol
from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.suggester import Suggester, load_suggester
from textnext_desktop.model.file import ModelError

_model_option = click.option(
    "--model",
    type=click.Path(path_type=Path, readable=False),
    default=BUILT_IN_MODEL,
    help="A model made by textnext-build, instead of the built-in English one.",
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """TextNext's word suggestions, without the window."""


@main.command()
@click.argument("text")
@click.option("-n", "count", type=click.IntRange(min=0), default=3, help="How many (default 3).")
@_model_option
def suggest(text: str, count: int, model: Path) -> None:
    """Print the words that would be offered after TEXT, one a line."""
    for word in _load(model).suggest(text, count):
        click.echo(word)


@main.command()
@_model_option
def serve(model: Path) -> None:
    """Answer one JSON request a line: {"text": "I am looking forw", "n": 3}."""
    protocol.serve(_load(model), sys.stdin.buffer, sys.stdout.buffer)


def _load(model: Path) -> Suggester:
    try:
        return load_suggester(model)
    except ModelError as error:
        raise click.ClickException(str(error)) from None
