"""Typing sources through a model, and the figures that come of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from build_model.corpus.reading import Batch
from build_model.errors import BuildError
from build_model.measuring.typist import Tally, Typist
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.rescorer import Rescore

_CONTEXT_CHARACTERS = 2000


@dataclass(frozen=True)
class Hits:
    words: int
    top1: float
    top3: float


@dataclass(frozen=True)
class Figures(Hits):
    """Shares are percentages."""

    keys_saved: float
    case_right: float
    offered_after_slip: float
    unknown_words: float
    perplexity: float | None
    reply_p50_ms: float
    reply_p99_ms: float


@dataclass(frozen=True)
class Evaluation(Figures):
    size_bytes: int
    by_source: dict[str, Figures]
    by_context_length: dict[int, Hits]


def type_sources(
    predictor: Predictor,
    batches: Iterable[Batch],
    names: Sequence[str],
    most_words: int | None,
    rescore: Rescore | None = None,
) -> dict[str, Tally]:
    """Each source is typed from its start, to the end of the line that reaches `most_words`."""
    typists: dict[int, Typist] = {}
    before, place = "", (-1, -1)
    for batch in batches:
        typist = typists.setdefault(batch.source, Typist(predictor, rescore))
        for line, document in zip(batch.items, batch.documents, strict=True):
            if most_words and typist.tally.counts["words"] >= most_words:
                break
            if place != (batch.source, document):
                before, place = "", (batch.source, document)
            typist.type_line(before, line)
            before = f"{before}{line}\n"[-_CONTEXT_CHARACTERS:]
    tallies = {
        names[source]: typist.tally
        for source, typist in typists.items()
        if typist.tally.counts["words"]
    }
    if not tallies:
        raise BuildError("There are no words to test on.")
    return tallies


def total_of(tallies: Iterable[Tally]) -> Tally:
    total = Tally()
    for tally in tallies:
        total.add(tally)
    return total


def summarise(tallies: dict[str, Tally], predictor: Predictor, size_bytes: int) -> Evaluation:
    has_perplexity = predictor.model.tables.has_probabilities
    total = total_of(tallies.values())
    return Evaluation(
        **vars(_figures(total, has_perplexity)),
        size_bytes=size_bytes,
        by_source={name: _figures(tally, has_perplexity) for name, tally in tallies.items()},
        by_context_length={length: _hits(c) for length, c in sorted(total.by_context.items())},
    )


def _hits(counts: Counter[str]) -> Hits:
    return Hits(
        counts["words"], _percent(counts, "top1", "words"), _percent(counts, "top3", "words")
    )


def _figures(tally: Tally, has_perplexity: bool) -> Figures:
    counts = tally.counts
    median, slow = np.percentile(tally.reply_seconds, [50, 99]) * 1000
    perplexity = 10 ** (-tally.log_probability / max(counts["scored"], 1))
    return Figures(
        **vars(_hits(counts)),
        keys_saved=_percent(counts, "saved", "characters"),
        case_right=_percent(counts, "case_right", "accepted"),
        offered_after_slip=_percent(counts, "slips_mended", "slips"),
        unknown_words=_percent(counts, "unknown", "word_tokens"),
        perplexity=round(perplexity, 1) if has_perplexity else None,
        reply_p50_ms=round(float(median), 2),
        reply_p99_ms=round(float(slow), 2),
    )


def _percent(counts: Counter[str], part: str, whole: str) -> float:
    return round(100 * counts[part] / max(counts[whole], 1), 1)
