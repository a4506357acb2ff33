"""Random events over Write, Talk and the floating keyboard. From the checkout:

python -m benchmarks.random_events --events 1000000 --jobs 2

tests/stress says what they are, and what each must do. It stops at the first fault.
"""

import argparse
import gc
import json
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tests.stress.run import running
from tests.stress.watch import check_levelling
from textnext_desktop.ui.application import start_qt


def run_events(events: int, seed: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TEXTNEXT_HOME=home, QT_QPA_PLATFORM="offscreen")
        start_qt(["en"])
        with running(seed) as run:
            gc.freeze()  # as the program does
            memory = run.go_measuring(events)
    return {
        "counts": run.counts,
        "seed": seed,
        "automatic_corrections": run.corrections,
        "most_words_stored": run.most_words,
        "memory": memory,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first job")
    parser.add_argument("--jobs", type=int, default=1, help="each has its own home and seed")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.jobs)
    with ProcessPoolExecutor(len(seeds)) as pool:
        runs = list(pool.map(run_events, [-(-arguments.events // len(seeds))] * len(seeds), seeds))
    counts = sum((run.pop("counts") for run in runs), Counter[tuple[str, str]]())
    for view in sorted({view for view, _ in counts}):
        kinds = {kind: count for (where, kind), count in counts.most_common() if where == view}
        print(view, sum(kinds.values()), json.dumps(kinds))
    for run in runs:
        print(json.dumps(run))
    milliseconds = 1000 * sum(os.times()[:4]) / counts.total()
    print(f"{counts.total()} events, at {milliseconds:.2f} ms of processor time each")
    for run in runs:
        check_levelling(run["memory"])
    print("No fault was found.")


if __name__ == "__main__":
    main()
