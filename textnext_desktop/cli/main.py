"""The commands of textnext-cli."""

import click

from textnext_desktop import __version__
from textnext_desktop.cli.answering import serve, suggest
from textnext_desktop.cli.check import check
from textnext_desktop.cli.ibus import ibus
from textnext_desktop.cli.learn import learn
from textnext_desktop.cli.neural import neural
from textnext_desktop.command_line import ProgramGroup
from textnext_desktop.storage.privacy import make_folders_private


@click.group(
    cls=ProgramGroup,
    commands=[suggest, serve, check, learn, neural, ibus],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def main() -> None:
    """TextNext's word suggestions and proofreading, without the window."""
    make_folders_private()
