"""Tables on standard output. What is in them is never read as markup."""

from rich import box
from rich.console import Console
from rich.table import Table

from build_model.measuring.grids import Grid


def print_grid(grid: Grid) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for place, heading in enumerate(grid[0]):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for row in grid[1:]:
        table.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(table)
