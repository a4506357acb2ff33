"""Progress on standard error: bars on a terminal, a line for each stage elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn


class Reporter:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._noted: set[str] = set()

    def stage(self, title: str, total: float | None = None) -> None:
        self.finish_stage()
        self._progress.add_task(title, total=total)
        if self._progress.disable:
            self._print(f"{title}...")

    def advance(self, amount: float = 1) -> None:
        if self._progress.tasks:
            self._progress.advance(self._progress.task_ids[-1], amount)

    def note(self, message: str) -> None:
        """Print the message, unless it was printed before."""
        if message not in self._noted:
            self._noted.add(message)
            self._print(message)

    def _print(self, message: str) -> None:
        self._progress.console.print(message, markup=False, emoji=False, soft_wrap=True)

    def finish_stage(self) -> None:
        for task in self._progress.task_ids[-1:]:
            self._progress.update(task, total=1, completed=1)
            self._progress.stop_task(task)


@contextmanager
def console_reporter() -> Iterator[Reporter]:
    console = Console(stderr=True, highlight=False)
    title = TextColumn("{task.description}", markup=False)
    columns = (title, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        reporter = Reporter(progress)
        yield reporter
        reporter.finish_stage()
