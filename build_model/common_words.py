"""python -m build_model.common_words CODE...: the lists by which a text's language is told."""

from itertools import islice

import click

from build_model.errors import BuildError
from build_model.words.frequencies import load_frequencies
from textnext_desktop.prediction.language_guess import COMMON_WORDS
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import bare

_COUNT = 2000
_CREDIT = (
    "# The commonest words first, without accents. Made from wordfreq (Robyn Speer), with the\n"
    "# sources that it credits, and under its licence, CC BY-SA 4.0."
)


@click.command()
@click.argument("codes", nargs=-1, required=True)
def write(codes: tuple[str, ...]) -> None:
    """Write each language's list into resources/common_words."""
    for code in codes:
        try:
            words = dict.fromkeys(map(bare, load_frequencies(load_language(code))))
        except BuildError as error:
            raise click.ClickException(str(error)) from None
        content = f"{_CREDIT}\n{' '.join(islice(words, _COUNT))}\n"
        (COMMON_WORDS / f"{code}.txt").write_text(content, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write()
