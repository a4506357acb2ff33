from pathlib import Path

import click

from build_model.commands import options
from build_model.commands.running import refuse_to_overwrite, working, write_privately
from build_model.corpus.sources import find_sources
from build_model.pipeline import Build
from build_model.recipe_file import shipped_recipes
from textnext_desktop.model.file import is_model


@click.command()
@options.inputs_argument
@options.output_option
@click.option(
    "--recipe", default="default", help=f"A TOML file, or {', '.join(shipped_recipes())}."
)
@click.option(
    "--test",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    help="A share of the lines to hold out for evaluate --held-out, such as 0.1.",
)
@options.language_option
@options.pattern_option
@options.encoding_option
@options.memory_option
def build(
    inputs: tuple[str, ...],
    output: Path,
    recipe: str,
    test: float | None,
    language: str | None,
    pattern: str | None,
    encoding: str | None,
    memory: int,
) -> None:
    """Build a model from text: files, folders, archives, or - for standard input."""
    with working(output, memory) as workspace:
        rules = options.chosen_recipe(recipe, language, pattern, test)
        sources = find_sources(inputs, rules.text.files, workspace)
        # An earlier model in an input folder is passed over, so it may be replaced.
        if not is_model(output):
            refuse_to_overwrite(output, sources)
        model = Build(sources, encoding, rules, workspace).run()
        write_privately(output, [model])
    click.echo(f"Wrote {output} ({len(model) / 1e6:.2f} MB).", err=True)
