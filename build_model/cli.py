"""textnext-build: the builder's command line."""

import multiprocessing
import signal

import click

from build_model.commands.arpa import export_arpa, import_arpa
from build_model.commands.build import build
from build_model.commands.compare import compare
from build_model.commands.evaluate import evaluate
from build_model.commands.inspect import inspect
from textnext_desktop import __version__
from textnext_desktop.command_line import ProgramGroup


@click.group(
    cls=ProgramGroup,
    commands=[build, evaluate, compare, inspect, export_arpa, import_arpa],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def commands() -> None:
    """Build, measure and describe word-prediction models for TextNext."""


def main() -> None:
    multiprocessing.freeze_support()
    # Being told to end tidies up as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    commands()
