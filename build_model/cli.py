"""textnext-build: the builder's command line."""

import multiprocessing
import os
from pathlib import Path

import click

from build_model.corpus.sources import find_sources
from build_model.errors import BuildError
from build_model.pipeline import build_model
from build_model.progress import console_reporter
from build_model.recipe_file import load_recipe
from build_model.workshop import open_workshop
from textnext_desktop.storage.atomic import replacing


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def commands() -> None:
    """Build word-prediction models for TextNext."""


@commands.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), required=True)
@click.option("--recipe", default="default", help="A TOML file, or a shipped recipe's name.")
def build(inputs: tuple[str, ...], output: Path, recipe: str) -> None:
    """Build a model from text files and folders."""
    try:
        rules = load_recipe(recipe)
        with (
            console_reporter() as reporter,
            open_workshop(output.parent, os.cpu_count() or 1, 4_000_000_000, reporter) as workshop,
        ):
            sources = find_sources(inputs, rules.text.files, workshop.folder)
            model = build_model(sources, rules, None, workshop)
        with replacing(output) as file:
            file.write(model)
    except BuildError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"{output} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {output} ({len(model) / 1e6:.1f} MB).", err=True)


def main() -> None:
    multiprocessing.freeze_support()
    commands()
