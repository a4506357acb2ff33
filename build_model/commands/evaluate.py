import json
from dataclasses import asdict
from pathlib import Path

import click

from build_model.commands import options
from build_model.commands.printing import print_grid
from build_model.commands.running import working
from build_model.corpus.sources import find_sources
from build_model.errors import BuildError
from build_model.measuring.evaluation import summarise, type_sources
from build_model.measuring.grids import context_grid, source_grid
from build_model.pipeline import Build
from build_model.recipe import Recipe, Text
from build_model.recipe_file import recipe_from_table
from textnext_desktop.model.tables import Tables
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.errors import NeuralError
from textnext_desktop.neural.loading import load_rescorer
from textnext_desktop.prediction.predictor import load_predictor


@click.command()
@options.model_argument
@options.inputs_argument
@click.option(
    "--held-out",
    is_flag=True,
    help="The inputs are what the model was built from: type only its recipe's test part.",
)
@click.option("--words", type=click.IntRange(min=1), help="Stop each source after so many words.")
@click.option("--neural", is_flag=True, help="Rescore with the installed neural model.")
@options.pattern_option
@options.encoding_option
@options.json_option
def evaluate(
    model: Path,
    inputs: tuple[str, ...],
    held_out: bool,
    words: int | None,
    neural: bool,
    pattern: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Measure MODEL by typing text through it. Use text that it was not built from."""
    with working() as workspace:
        predictor = load_predictor(model)
        tables = predictor.model.tables
        try:
            rescore = load_rescorer(SMOLLM2, tables).score_exactly if neural else None
        except NeuralError as error:
            raise BuildError(str(error)) from None
        recipe = _own_recipe(tables, model) if held_out else Recipe(text=Text(tables.language))
        sources = find_sources(inputs, pattern or recipe.text.files, workspace)
        batches = Build(sources, encoding, recipe, workspace).batches(
            "test" if held_out else "train"
        )
        names = [source.name for source in sources]
        tallies = type_sources(predictor, batches, names, words, rescore)
        evaluation = summarise(tallies, predictor, model.stat().st_size)
    if as_json:
        click.echo(json.dumps(asdict(evaluation), indent=2))
    else:
        print_grid(source_grid(evaluation))
        print_grid(context_grid(evaluation))
        click.echo(
            f"Size {evaluation.size_bytes / 1e6:.2f} MB; {evaluation.case_right}% of accepted "
            f"words in the right case; 99% of replies within {evaluation.reply_p99_ms} ms."
        )


def _own_recipe(tables: Tables, model: Path) -> Recipe:
    recipe = recipe_from_table(tables.card.get("recipe", {}))
    if not recipe.split.test:
        raise BuildError(
            f"No text was held out from {model}. Build it again with --test 0.1, or with "
            "split.test in its recipe."
        )
    return recipe
