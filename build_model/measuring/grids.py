"""Figures as rows of text, for the terminal and the report alike."""

import os
from collections.abc import Sequence

from build_model.measuring.comparison import Trial
from build_model.measuring.evaluation import Evaluation, Figures
from build_model.measuring.typist import LONGEST_CONTEXT

Grid = list[list[str]]
"""The first row holds the headings."""
_HEADINGS = [
    "Keys saved %",
    "Top 1 %",
    "Top 3 %",
    "After a slip %",
    "Perplexity",
    "Unknown %",
    "Reply ms",
]


def source_grid(evaluation: Evaluation) -> Grid:
    """The folder that all sources are in is left out of their names."""
    start = os.path.commonprefix(list(evaluation.by_source))  # noqa: RUF071  (cut back below)
    folder = start[: start.rfind("/") + 1]
    rows = {name.removeprefix(folder): figures for name, figures in evaluation.by_source.items()}
    rows["(all)"] = evaluation
    return [
        ["Source", "Words", *_HEADINGS],
        *([name, f"{figures.words:,}", *_cells(figures)] for name, figures in rows.items()),
    ]


def context_grid(evaluation: Evaluation) -> Grid:
    grid = [["Words before it in the sentence", "Words", "Top 1 %", "Top 3 %"]]
    for length, hits in evaluation.by_context_length.items():
        label = f"{length} or more" if length == LONGEST_CONTEXT else str(length)
        grid.append([label, f"{hits.words:,}", str(hits.top1), str(hits.top3)])
    return grid


def trial_grid(trials: Sequence[Trial]) -> Grid:
    grid = [["Recipe", "Sample", *_HEADINGS, "Size MB"]]
    for trial in trials:
        size = f"{trial.evaluation.size_bytes / 1e6:.3f}"
        grid.append([trial.recipe, f"{100 * trial.sample:g}%", *_cells(trial.evaluation), size])
    return grid


def _cells(figures: Figures) -> list[str]:
    shares = (figures.keys_saved, figures.top1, figures.top3, figures.offered_after_slip)
    perplexity = "–" if figures.perplexity is None else f"{figures.perplexity:,.1f}"
    return [
        *map(str, shares),
        perplexity,
        str(figures.unknown_words),
        f"{figures.reply_p50_ms:.2f}",
    ]
