"""python -m build_model.gathering SOURCES.toml FOLDER: gather a language's public text."""

from pathlib import Path

import click

from build_model.errors import BuildError
from build_model.gathering.formats import read_documents
from build_model.gathering.near_duplicates import near_duplicates
from build_model.gathering.repositories import read_files
from build_model.gathering.selection import Document, Selection, count_words, select
from build_model.gathering.sources import PublicSource, load_sources

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("sources", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", type=_FOLDER)
@click.option("--clones", type=_FOLDER, default="clones", help="Where repositories are kept.")
def gather(sources: Path, folder: Path, clones: Path) -> None:
    """Write each source's text into FOLDER's train, set-aside or left-out."""
    try:
        chosen = [(source, _selection(source, clones)) for source in load_sources(sources)]
    except BuildError as error:
        raise click.ClickException(str(error)) from None
    training = [line for _, each in chosen for document in each.training for line in document]
    aside = [line for _, each in chosen for document in each.set_aside for line in document]
    flags = near_duplicates(aside, training)
    copies = {line for line, is_copy in zip(aside, flags, strict=True) if is_copy}
    for source, selection in chosen:
        fresh = [[line for line in each if line not in copies] for each in selection.set_aside]
        part = "left-out" if source.left_out else "set-aside"
        _write(folder / "train" / f"{source.name}.txt", selection.training)
        _write(folder / part / f"{source.name}.txt", fresh)
        click.echo(
            f"{source.name}: {count_words(selection.training):,} words to train on, "
            f"{count_words(selection.set_aside):,} {part}, "
            f"{count_words(fresh):,} of those without near-duplicates"
        )


def _selection(source: PublicSource, clones: Path) -> Selection:
    texts = (
        text
        for origin in source.origins
        for content in read_files(origin, clones)
        for text in read_documents(content, origin)
    )
    return select(texts, source)


def _write(path: Path, documents: list[Document]) -> None:
    if text := "".join("\n".join(document) + "\n\n" for document in documents if document):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


if __name__ == "__main__":
    gather()
