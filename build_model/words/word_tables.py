"""The words of a plain list, or of a table's column of words. Raises ValueError."""

import csv
import re
from itertools import zip_longest

_COMMENT = re.compile(r"""^\s*(?:"?#|//|;\s|sep=.$).*|\s(?:#|//)\s.*""")
_DELIMITERS = "\t;,|"
_HEADING = re.compile(r"(word|term|token|form|wort|wörter|mot|palabra|слово|слова)s?", re.I)
_NUMBER = re.compile(r"\W*+\d[\W\d]*+(?:[eE][-+]?\d+)?")
_MOST_TITLE_ROWS = 10


def listed_entries(text: str) -> list[str]:
    uncommented = (_COMMENT.sub("", line) for line in text.splitlines())
    lines = list(filter(str.strip, uncommented))
    delimiter = max(_DELIMITERS, key=lambda sign: sum(sign in line for line in lines))
    if sum(delimiter in line for line in lines) > len(lines) / 10:
        lines = _word_column(_rows(lines, delimiter))
    entries = [_unquoted(entry) for line in lines for entry in line.split()]
    if words := [entry for entry in entries if entry and not _NUMBER.fullmatch(entry)]:
        return words
    raise ValueError("it holds no words")


def _unquoted(entry: str) -> str:
    entry = entry.strip('"“”,;\ufeff\x1a')
    return entry[1:-1] if entry[:1] == entry[-1:] == "'" else entry


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    ended = (f"{line.rstrip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        raise ValueError(
            f"the quotes do not pair up, at or before row {reader.line_num:,}"
        ) from None


def _word_column(rows: list[list[str]]) -> list[str]:
    # A title fills one cell, so the first row that fills more may be the headings.
    top = next((place for place, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    is_heading = top <= _MOST_TITLE_ROWS and not any(map(_NUMBER.fullmatch, rows[top]))
    named = [column for column, cell in enumerate(rows[top]) if _HEADING.fullmatch(cell)]
    if is_heading and named and (len(rows) > 1 or len(rows[0]) == 2):
        return [row[named[0]] for row in rows[top + 1 :] if named[0] < len(row)]
    if len(rows) == 1:
        return rows[0]
    has_numbers = any(_NUMBER.fullmatch(cell) for row in rows for cell in row)
    body = rows[top + 1 :] if is_heading and has_numbers and any(rows[top][1:]) else rows
    columns = [cells for cells in zip_longest(*body, fillvalue="") if _holds_words(cells)]
    if len(columns) > 1:
        raise ValueError('several columns hold text. Head the one that lists the words "word"')
    return [cell for cells in columns for cell in cells]


def _holds_words(cells: tuple[str, ...]) -> bool:
    filled = list(filter(None, cells))
    return sum(not _NUMBER.fullmatch(cell) for cell in filled) > len(filled) / 2
