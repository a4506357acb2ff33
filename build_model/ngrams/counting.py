"""Counting a shard's windows with DuckDB, which uses all cores and spills to disk when it must."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import duckdb
import numpy as np

from build_model.arrays import Flags, Ints, find_pairs, run_starts
from build_model.errors import BuildError
from build_model.ngrams.grams import WORD_BITS, WORD_MASK, Grams, Shard
from build_model.ngrams.windows import NO_WORD, Columns, Windows, place_of
from build_model.recipe import Ngrams, for_order
from build_model.workspace import Spool, Workspace

RARE_COUNTS = 11


@dataclass(frozen=True)
class Counts:
    """The statistics cover every n-gram seen; the shards hold those that were seen enough."""

    word_counts: Ints
    word_adjusted: Ints
    counts_of_counts: Ints
    """[n, c] is how many n-grams of order n were seen c times; the last c takes all the rest."""
    counts_of_adjusted: Ints
    shards: Spool[Shard]


def count_ngrams(windows: Windows, offered: Flags, rules: Ngrams, workspace: Workspace) -> Counts:
    word_counts = windows.word_counts
    tallies = np.zeros((2, rules.order + 1, RARE_COUNTS + 1), np.int64)
    word_adjusted = word_counts if rules.order == 1 else np.zeros_like(word_counts)
    counts = Counts(word_counts, word_adjusted, tallies[0], tallies[1], Spool(workspace))
    with _open_database(workspace) as database:
        words = np.flatnonzero(offered)
        database.register("offered", {"word": words, "uses": word_counts[words]})
        for shard in workspace.track("Counting", windows.shards, len(windows.shards)):
            database.register("windows", windows.read(shard))
            counts.shards.append(_link(_count_shard(database, rules, counts)))
    windows.close()
    for tally, values in zip(tallies, (word_counts, word_adjusted), strict=True):
        tally[1, 1:] = np.bincount(np.minimum(values, RARE_COUNTS), minlength=RARE_COUNTS + 1)[1:]
    return counts


@contextmanager
def _open_database(workspace: Workspace) -> Iterator[duckdb.DuckDBPyConnection]:
    spill = workspace.folder / f".textnext-spill-{os.getpid()}"
    settings = {
        "threads": str(workspace.cores),
        # DuckDB overshoots its limit, and the shard that it reads lies outside it.
        "memory_limit": f"{workspace.memory_bytes // 3}B",
        "temp_directory": str(spill),
        "autoinstall_known_extensions": "false",
    }
    try:
        with duckdb.connect(config={**settings}) as database:
            database.execute("SET enable_progress_bar = false")
            yield database
    except (duckdb.IOException, duckdb.OutOfMemoryException) as error:
        cause = str(error).splitlines()[0]
        raise BuildError(f"Counting needs more disk space or a larger --memory: {cause}") from None
    except RuntimeError as error:
        # This is how DuckDB passes on Ctrl+C.
        raise error.__cause__ if isinstance(error.__cause__, KeyboardInterrupt) else error from None
    finally:
        shutil.rmtree(spill, ignore_errors=True)


def _count_shard(
    database: duckdb.DuckDBPyConnection, rules: Ngrams, totals: Counts
) -> list[tuple[Columns, Columns]]:
    """Count the longest n-grams, then each shorter order from the one above it."""
    orders = []
    for order in range(rules.order, 1, -1):
        if order == rules.order:
            sums = "count(*)::INT n, count(*)::INT adjusted, sum(recased)::INT recased"
            table = "windows"
        else:
            # Nothing comes before a sentence's start, so there the plain count stands.
            sums = f"""sum(n)::INT n, sum(if({_is_whole(order + 1)}, 1, n))::INT adjusted,
                sum(recased)::INT recased"""
            table = "grams"
        database.execute(
            f"CREATE OR REPLACE TABLE grams AS SELECT {_key(order)}, {sums} FROM {table} "
            "GROUP BY 1, 2"
        )
        for count, adjusted, grams in database.execute(
            f"""SELECT least(n, {RARE_COUNTS}), least(adjusted, {RARE_COUNTS}), count(*)
            FROM grams WHERE {_is_whole(order)} GROUP BY 1, 2"""
        ).fetchall():
            totals.counts_of_counts[order, count] += grams
            totals.counts_of_adjusted[order, adjusted] += grams
        orders.append(_frequent(database, order, rules))
    followers = _fetch(database, f"SELECT far & {WORD_MASK} word, count(*) n FROM grams GROUP BY 1")
    totals.word_adjusted[followers["word"]] += followers["n"]
    return orders[::-1]


def _frequent(
    database: duckdb.DuckDBPyConnection, order: int, rules: Ngrams
) -> tuple[Columns, Columns]:
    """The n-grams that were seen enough, and the totals of their contexts."""
    documents = for_order(rules.least_documents, order)
    least = max(for_order(rules.least_counts, order), documents)
    frequent = f"SELECT * FROM grams WHERE n >= {least} AND {_is_whole(order)}"
    if documents > 1:
        frequent = f"""
            WITH frequent AS MATERIALIZED ({frequent})
            SELECT * FROM frequent SEMI JOIN (
                SELECT near, far
                FROM (SELECT {_key(order)}, document FROM windows)
                SEMI JOIN frequent USING (near, far)
                GROUP BY 1, 2 HAVING count(DISTINCT document) >= {documents}
            ) USING (near, far)"""
    database.execute(f"CREATE OR REPLACE TABLE kept AS {frequent}")
    context = f"near, far >> {WORD_BITS} far_context"
    contexts = f"""
        SELECT near, far_context, sum(n)::BIGINT n, sum(adjusted)::BIGINT adjusted
        FROM (SELECT {context}, n, adjusted FROM grams)
        SEMI JOIN (SELECT DISTINCT {context} FROM kept) USING (near, far_context)
        GROUP BY 1, 2 ORDER BY 1, 2"""
    grams = "SELECT *, false source_best FROM kept"
    if rules.method == "per-source":
        grams = f"""
            SELECT kept.*, best.far IS NOT NULL source_best FROM kept LEFT JOIN (
                SELECT DISTINCT near, arg_min(far, (-n, -uses, word)) far
                FROM (
                    SELECT near, far, source, count(*) n
                    FROM (SELECT {_key(order)}, source FROM windows)
                    SEMI JOIN kept USING (near, far) GROUP BY 1, 2, 3
                ) JOIN offered ON word = far & {WORD_MASK}
                GROUP BY near, far >> {WORD_BITS}, source
            ) best USING (near, far)"""
    return _fetch(database, f"{grams} ORDER BY near, far"), _fetch(database, contexts)


def _key(order: int) -> str:
    masks = {"near": 0, "far": WORD_MASK}
    for distance in range(1, order):
        key, shift = place_of(distance)
        masks[key] |= WORD_MASK << shift
    return ", ".join(f"{key} & {mask} {key}" for key, mask in masks.items())


def _is_whole(order: int) -> str:
    key, shift = place_of(order - 1)
    return f"({key} >> {shift}) & {WORD_MASK} != {NO_WORD}"


def _fetch(database: duckdb.DuckDBPyConnection, query: str) -> Columns:
    columns = database.execute(query).fetchnumpy()
    return {name: np.asarray(column) for name, column in columns.items()}


def _link(orders: list[tuple[Columns, Columns]]) -> Shard:
    """Replace the keys by links from each order to the one below."""
    shard: Shard = []
    for order, (grams, contexts) in enumerate(orders, start=2):
        keys = {"near": contexts["near"], "far": contexts["far_context"] << WORD_BITS}
        places = map(place_of, range(1, order))
        *nearer, earliest = ((keys[key] >> shift) & WORD_MASK for key, shift in places)
        parents: Ints = np.zeros(len(earliest), np.int64)
        for lower, context_words in zip(shard, nearer, strict=True):
            links = lower.context_parents, lower.context_words
            parents, _ = find_pairs(*links, parents, context_words)
        context_of = np.cumsum(run_starts(grams["near"], grams["far"] >> WORD_BITS)) - 1
        words = (grams["far"] & WORD_MASK).astype(np.int32)
        shorter: Ints = words
        if shard:
            shorter, _ = find_pairs(shard[-1].contexts, shard[-1].words, parents[context_of], words)
        shard.append(
            Grams(
                context_parents=parents.astype(np.int32),
                context_words=earliest.astype(np.int32),
                context_counts=contexts["n"],
                context_adjusted=contexts["adjusted"],
                contexts=context_of.astype(np.int32),
                words=words,
                shorter=shorter.astype(np.int32),
                counts=grams["n"],
                adjusted=grams["adjusted"],
                # One headline is no evidence of a capital.
                recased=(grams["recased"] * 2 > grams["n"]) & (grams["recased"] > 1),
                source_best=grams["source_best"].astype(np.bool_),
            )
        )
    return shard
