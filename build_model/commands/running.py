"""What surrounds a subcommand's work: its workshop, and errors turned into messages."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from build_model.commands.options import DEFAULT_MEMORY
from build_model.commands.progress import console_reporter
from build_model.corpus.sources import Source
from build_model.errors import BuildError
from build_model.workshop import Workshop
from textnext_desktop.model.file import ModelError


@contextmanager
def working(output: Path | None = None, memory: int = DEFAULT_MEMORY) -> Iterator[Workshop]:
    """Scratch files go beside the output, since the temporary folder is often held in memory."""
    folder = output.parent if output else Path(tempfile.gettempdir())
    try:
        with (
            console_reporter() as reporter,
            Workshop(folder, _cores(), memory, reporter) as workshop,
        ):
            workshop.scratch_file()  # A folder that cannot be written is best found first.
            yield workshop
    except (BuildError, ModelError) as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        message = f"{output or folder} cannot be written: {error.strerror}."
        raise click.ClickException(message) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def refuse_to_overwrite(output: Path, inputs: Iterable[Source | Path]) -> None:
    places = (item.place if isinstance(item, Source) else item for item in inputs)
    paths = (place for place in places if isinstance(place, Path) and place.exists())
    if output.exists() and any(map(output.samefile, paths)):
        raise BuildError(f"{output} is one of the inputs, and would be overwritten.")
