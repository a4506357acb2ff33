"""The lines of an ARPA file as arrays."""

import re
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from build_model.arrays import Floats, Ints
from build_model.errors import BuildError

_DECLARED = re.compile(r"ngram\s+(\d+)\s*=\s*(\d+)")
# Not str.split: other tools let a word hold a no-break space.
_FIELD = re.compile(r"[^ \t]+")
_UNLISTED, _INVALID = "a word is not among the 1-grams", "this is not a valid entry here"
_Columns: TypeAlias = "tuple[array[int], array[float], array[float]]"


@dataclass(frozen=True)
class Section:
    grams: Ints
    """A row of word numbers for each n-gram."""
    scores: Floats
    backoffs: Floats


def parse_arpa(lines: Iterable[str], name: str) -> tuple[list[str], list[Section]]:
    """The words, and a section for each order."""
    words: dict[str, int] = {}
    declared: list[int] = []
    columns: list[_Columns] = []
    started = False
    for number, line in enumerate(lines, start=1):
        line = line.strip(" \t\n")
        if not started or not line:
            started = started or line == "\\data\\"
        elif line == "\\end\\":
            return list(words), _sections(columns, declared, name)
        elif not columns and (match := _DECLARED.fullmatch(line)):
            declared.append(int(match[2]))
        elif line == f"\\{len(columns) + 1}-grams:":
            columns.append((array("i"), array("f"), array("f")))
        else:
            try:
                _add_entry(_FIELD.findall(line), columns, words)
            except (KeyError, ValueError, IndexError) as error:
                fault = _UNLISTED if isinstance(error, KeyError) else _INVALID
                raise BuildError(f"{name}, line {number}: {fault}.") from None
    cause = "is truncated: it has no \\end\\" if started else "is not ARPA: it has no \\data\\"
    raise BuildError(f"{name} {cause} line.")


def _add_entry(fields: list[str], columns: list[_Columns], words: dict[str, int]) -> None:
    order = len(columns)
    grams, scores, backoffs = columns[-1]
    score, backoff = float(fields[0]), float(fields[-1]) if len(fields) == order + 2 else 0
    if len(fields) - order not in (1, 2) or not (score <= 0 and backoff < np.inf):
        raise ValueError
    if order == 1:
        words.setdefault(fields[1], len(words))
    grams.extend([words[word] for word in fields[1 : order + 1]])
    scores.append(score)
    backoffs.append(backoff)


def _sections(columns: list[_Columns], declared: list[int], name: str) -> list[Section]:
    found = [len(scores) for _, scores, _ in columns]
    if found != declared or not any(found):
        raise BuildError(f"{name} is damaged: it declares {declared} n-grams, but has {found}.")
    return [
        Section(np.array(grams, np.int32).reshape(-1, order), np.array(scores), np.array(backoffs))
        for order, (grams, scores, backoffs) in enumerate(columns, start=1)
    ]
