"""Tables whose names end alike. Each language has one such set in the learned store."""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any


class TableSet:
    """In its statements, `{}` stands for the suffix. With no suffix there are no tables to read."""

    def __init__(self, database: sqlite3.Connection, suffix: str | None) -> None:
        self._database, self._suffix = database, suffix

    def _run(self, statement: str, *values: object) -> list[Any]:
        if self._suffix is None:
            return []
        return self._database.execute(statement.replace("{}", self._suffix), values).fetchall()

    def _run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        assert self._suffix is not None
        self._database.executemany(statement.replace("{}", self._suffix), rows)
