"""A comparison as one HTML page that needs nothing else."""

from collections.abc import Sequence
from html import escape

from build_model.measuring.comparison import Comparison, Trial
from build_model.measuring.grids import Grid, trial_grid
from build_model.measuring.plots import plots_of

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 58em; margin: 2em auto; padding: 0 1em;
       color: #1c1c1c; background: #fff }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; text-align: right; border-bottom: 1px solid #ddd }
th:first-child, td:first-child { text-align: left }
dt { font-weight: 600 }
svg { width: 100%; height: auto }
"""


def render_report(comparison: Comparison, trials: Sequence[Trial]) -> str:
    split, tested = comparison.split, trials[0].evaluation
    recipes = "".join(
        f"<dt>{escape(name)}</dt><dd>{escape(recipe.card.description)}</dd>"
        for name, recipe in comparison.recipes.items()
    )
    plots = "".join(f"<h2>{plot.title}</h2>{plot.svg()}" for plot in plots_of(trials))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>TextNext: a comparison of recipes</title>
<style>{_STYLE}</style>
<h1>A comparison of recipes</h1>
<p>With seed {split.seed}, {split.test:.0%} of the lines were held out for testing and
{split.validation:.0%} for validation; the rest is the training text. Every model typed the same
{tested.words:,} test words, from {escape(", ".join(tested.by_source))}.</p>
{_table(trial_grid(trials))}
<p>The simulated typist takes a word as soon as it is among three suggestions. Top 1 and top 3 count
the words offered before their first letter. Only probability models have a perplexity, and it
compares only models with the same words and cleaning. Reply time is the median.</p>
{plots}
<h2>The recipes</h2>
<dl>{recipes}</dl>
</html>
"""


def _table(grid: Grid) -> str:
    def row(cells: list[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>\n"

    return f"<table>{row(grid[0], 'th')}{''.join(row(cells, 'td') for cells in grid[1:])}</table>"
