"""Random events over Write, Talk and the floating keyboard. From the checkout:

python -m benchmarks.random_events --events 1000000 --jobs 2

tests/stress says what they are, and what each must do. A job stops at its first fault.
"""

import argparse
import gc
import json
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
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
    check_levelling(memory)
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
    share, counts, failed = -(-arguments.events // len(seeds)), Counter[tuple[str, str]](), 0
    with ProcessPoolExecutor(len(seeds)) as pool:
        for job in as_completed([pool.submit(run_events, share, seed) for seed in seeds]):
            if fault := job.exception():
                failed += 1
                traceback.print_exception(fault)
            else:
                counts += (run := job.result()).pop("counts")
                print(json.dumps(run), flush=True)
    if failed:
        sys.exit(f"{failed} of {len(seeds)} jobs found a fault.")
    for view in sorted({view for view, _ in counts}):
        kinds = {kind: count for (where, kind), count in counts.most_common() if where == view}
        print(view, sum(kinds.values()), json.dumps(kinds))
    milliseconds = 1000 * sum(os.times()[:4]) / counts.total()
    print(f"{counts.total()} events, at {milliseconds:.2f} ms of processor time each")
    print("No fault was found.")


if __name__ == "__main__":
    main()
