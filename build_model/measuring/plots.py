"""The plots of a comparison, as SVG."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from build_model.measuring.comparison import Trial

Points = Sequence[tuple[float, float]]
_MARKERS = "osD^vP*X"
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "textnext",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.3,
}


@dataclass(frozen=True)
class Plot:
    title: str
    across: str
    up: str
    lines: dict[str, Points]
    logarithmic: str = "x"

    def svg(self) -> str:
        with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
            figure = Figure(figsize=(7.2, 3.8), layout="constrained")
            axes = figure.subplots()
            drawn = [
                axes.plot(
                    *zip(*points, strict=True), marker=_MARKERS[place % len(_MARKERS)], markersize=4
                )[0]
                for place, points in enumerate(self.lines.values())
            ]
            axes.set(xlabel=self.across, ylabel=self.up, **{f"{self.logarithmic}scale": "log"})
            scaled = axes.xaxis if self.logarithmic == "x" else axes.yaxis
            low, high = scaled.get_view_interval()
            steps = (1,) if high > 300 * low else (1, 2, 5) if high > 10 * low else range(1, 10)
            scaled.set_major_locator(LogLocator(subs=steps))
            scaled.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
            scaled.set_minor_formatter(NullFormatter())
            if self.logarithmic == "y":
                axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            figure.legend(drawn, list(self.lines), loc="outside right upper", frameon=False)
            image = io.StringIO()
            nothing = dict.fromkeys(["Date", "Creator", "Format", "Type"])
            figure.savefig(image, format="svg", metadata=nothing)
        return "<svg" + image.getvalue().partition("<svg")[2]


def plots_of(trials: Sequence[Trial]) -> list[Plot]:
    by_recipe: dict[str, list[Trial]] = {}
    for trial in sorted(trials, key=lambda trial: trial.sample):
        by_recipe.setdefault(trial.recipe, []).append(trial)

    def accuracy(against: str, across: str, x: Callable[[Trial], float]) -> Plot:
        lines: dict[str, Points] = {
            name: [(x(trial), trial.evaluation.top3) for trial in own]
            for name, own in by_recipe.items()
        }
        return Plot(f"Accuracy against {against}", across, "next word among three (%)", lines)

    def at_largest(points: Callable[[Trial], Points]) -> dict[str, Points]:
        return {name: points(own[-1]) for name, own in by_recipe.items()}

    def by_order(where: str, up: str, counts: Callable[[Trial], list[int]]) -> Plot:
        lines = at_largest(lambda t: [(order, n) for order, n in enumerate(counts(t), 1) if n])
        return Plot(f"Distinct n-grams by order, in the {where}", "order", up, lines, "y")

    return [
        accuracy("sample size", "share of the training text (%)", lambda t: 100 * t.sample),
        accuracy("file size", "file size (MB)", lambda t: t.evaluation.size_bytes / 1e6),
        by_order("text", "n-grams seen", lambda t: t.ngrams_seen),
        by_order("model", "n-grams kept", lambda t: t.ngrams_kept),
        Plot(
            "Vocabulary coverage",
            "likeliest words",
            "test words covered (%)",
            at_largest(lambda trial: trial.coverage),
        ),
    ]
