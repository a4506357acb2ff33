"""The spelling dictionaries that a recipe names."""

from collections.abc import Sequence
from pathlib import Path

from build_model.errors import BuildError
from textnext_desktop.storage.text_file import read_text
from textnext_desktop.text.spelling import fold, plain

WordLists = dict[str, set[str]]
"""Each listed word, folded, with the casings that it is listed in."""


def read_word_lists(paths: Sequence[str]) -> WordLists:
    listed: WordLists = {}
    for path in map(Path, paths):
        try:
            text = read_text(path)
        except OSError as error:
            raise BuildError(f"The word list {path} cannot be read: {error.strerror}.") from None
        for form in text.split():
            listed.setdefault(fold(form), set()).add(plain(form))
    return listed
