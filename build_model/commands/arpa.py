import gzip
from functools import partial
from pathlib import Path

import click

from build_model.arpa.importing import model_from_arpa
from build_model.arpa.parsing import parse_arpa
from build_model.arpa.writing import arpa_text
from build_model.commands import options
from build_model.commands.running import refuse_to_overwrite, working, write_privately
from build_model.corpus.lines import read_lines
from build_model.corpus.sources import find_sources
from build_model.errors import BuildError
from textnext_desktop.model.file import encode_model, read_model


@click.command("export-arpa")
@options.model_argument
@options.output_option
def export_arpa(model: Path, output: Path) -> None:
    """Write MODEL as an ARPA file, compressed if the name ends in .gz."""
    with working(output) as workspace:
        refuse_to_overwrite(output, [model])
        tables = read_model(model)
        workspace.reporter.stage("Writing")
        pack = partial(gzip.compress, compresslevel=6, mtime=0) if output.suffix == ".gz" else bytes
        write_privately(output, (pack(piece.encode()) for piece in arpa_text(tables)))
    click.echo(f"Wrote {output}.", err=True)


@click.command("import-arpa")
@click.argument("arpa")
@options.output_option
@options.language_option
@options.encoding_option
def import_arpa(arpa: str, output: Path, language: str | None, encoding: str | None) -> None:
    """Make a model from an ARPA file, which may be compressed."""
    with working(output) as workspace:
        sources = find_sources([arpa], "*", workspace)
        if len(sources) > 1:
            raise BuildError(f"{arpa} holds several files. Name the ARPA file itself.")
        refuse_to_overwrite(output, sources)
        workspace.reporter.stage("Reading", sources[0].size)
        lines = read_lines(sources[0], encoding, workspace.reporter)
        words, sections = parse_arpa(lines, arpa)
        tables = model_from_arpa(words, sections, language or "en", Path(arpa).name)
        write_privately(output, [encode_model(tables)])
    click.echo(f"Wrote {output}.", err=True)
