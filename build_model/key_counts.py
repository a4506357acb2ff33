"""python -m build_model.key_counts TEXT_FILE...: a language's letter_counts and word_keys."""

import lzma
import random
from collections import Counter
from pathlib import Path

import click

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.predictor import Predictor, load_predictor
from textnext_desktop.text.tokens import WORD

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_LONGEST_LINE = 120
_MARKS = " .,?!'"
_LONGEST_ON_A_KEY = 5
_WORD_KEYS = 25


@click.command()
@click.argument("texts", type=_FILE, nargs=-1, required=True)
@click.option("--model", type=_FILE, default=BUILT_IN_MODEL)
@click.option("--lines", type=click.IntRange(min=1), default=1000, help="From each file.")
def count(texts: tuple[Path, ...], model: Path, lines: int) -> None:
    """Count the keys that are still pressed when every fitting suggestion is taken."""
    predictor, keys, spared = load_predictor(model), Counter[str](), Counter[str]()
    for path in texts:
        content = path.read_bytes()
        text = (lzma.decompress(content) if path.suffix == ".xz" else content).decode()
        short = [line for line in text.splitlines() if 0 < len(line) <= _LONGEST_LINE]
        for line in random.Random(0).sample(short, min(lines, len(short))):
            keys.update(mark for mark in line if mark in ".,?!")
            for word in WORD.finditer(line):
                pressed = _pressed(predictor, line[: word.start()], word[0])
                keys.update(key for key in pressed.lower() if key.isalpha() or key in _MARKS)
                spared[word[0].lower()] += len(pressed)
    total, lexicon = keys.total(), predictor.model.lexicon
    counts = (
        f"{key.replace(' ', '␣')}{round(10_000 * n / total)}" for key, n in keys.most_common()
    )
    words = [word for word, _ in spared.most_common() if len(word) <= _LONGEST_ON_A_KEY]
    click.echo(f'letter_counts = "{" ".join(counts)}"')
    forms = (lexicon.forms[word] for word in lexicon.find_all(words)[:_WORD_KEYS])
    click.echo(f'word_keys = "{" ".join(forms)}"')


def _pressed(predictor: Predictor, before: str, word: str) -> str:
    """The letters before the word is offered, or all of them and a space."""
    for typed in range(len(word)):
        context = read_context(before + word[:typed], "", predictor.language)
        if word.lower() in map(str.lower, predictor.rank(context, 3).words):
            return word[:typed]
    return f"{word} "


if __name__ == "__main__":
    count()
