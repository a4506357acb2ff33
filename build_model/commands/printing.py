"""Tables on standard output. What is in them is never read as markup."""

from rich import box
from rich.console import Console
from rich.table import Table

from build_model.measuring.grids import Grid


def print_grid(grid: Grid) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200
    columns = list(zip(*grid, strict=True))
    is_tight = sum(max(map(len, column)) + 3 for column in columns) > console.width
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=is_tight)
    table.add_column(columns[0][0], overflow="fold")
    for heading, *cells in columns[1:]:
        # Where room is short, a heading breaks between its words, and the names give way.
        narrowest = max(map(len, [*heading.split(), *cells]))
        table.add_column(heading, justify="right", width=narrowest if is_tight else None)
    for row in grid[1:]:
        table.add_row(*row)
    console.print(table)
