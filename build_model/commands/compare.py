import json
from dataclasses import asdict
from pathlib import Path

import click

from build_model.commands import options
from build_model.commands.printing import print_grid
from build_model.commands.running import refuse_to_overwrite, working, write_privately
from build_model.corpus.sources import find_sources
from build_model.measuring.comparison import Comparison
from build_model.measuring.grids import trial_grid
from build_model.recipe_file import load_recipe, shipped_recipes


@click.command()
@options.inputs_argument
@options.output_option
@click.option(
    "--recipe",
    "names",
    multiple=True,
    help="Repeat it for each. The default is every shipped one that needs no word list.",
)
@click.option(
    "--sample",
    "samples",
    type=click.FloatRange(0, 1, min_open=True),
    multiple=True,
    default=[1],
    help="A share of the training text, such as 0.25. Repeat it for each.",
)
@click.option(
    "--test",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.1,
    show_default=True,
    help="The share of lines to hold out.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="Chooses the split.")
@click.option(
    "--words",
    type=click.IntRange(min=1),
    default=10_000,
    show_default=True,
    help="How many test words of each source to type.",
)
@options.language_option
@options.pattern_option
@options.encoding_option
@options.memory_option
@options.json_option
def compare(
    inputs: tuple[str, ...],
    output: Path,
    names: tuple[str, ...],
    samples: tuple[float, ...],
    test: float,
    seed: int,
    words: int,
    language: str | None,
    pattern: str | None,
    encoding: str | None,
    memory: int,
    as_json: bool,
) -> None:
    """Build and test recipes or sample sizes on one split, and write an HTML report."""
    # Matplotlib is slow to import, and only this command draws.
    from build_model.measuring.report import render_report

    with working(output, memory) as workspace:
        recipes = {
            name: options.chosen_recipe(name, language, pattern, test)
            for name in names or _general_recipes()
        }
        sources = find_sources(inputs, next(iter(recipes.values())).text.files, workspace)
        refuse_to_overwrite(output, sources)
        comparison = Comparison(recipes, sorted(set(samples)), seed, test, words)
        trials = list(comparison.run(sources, encoding, workspace))
        write_privately(output, [render_report(comparison, trials).encode(errors="replace")])
    if as_json:
        click.echo(json.dumps(list(map(asdict, trials)), indent=2))
    else:
        print_grid(trial_grid(trials))
    click.echo(f"Wrote {output}.", err=True)


def _general_recipes() -> list[str]:
    """The others are each made for one corpus, and need word lists that most machines lack."""
    return [name for name in shipped_recipes() if not load_recipe(name).words.lists]
