"""Kills Write and Talk while they start, type, save, learn and change a setting. From the checkout:

python -m benchmarks.kills --kills 1000 --jobs 4

Every stored file is checked after each kill. It stops at the first damage, and fails if a kill took
more than 2 s of typing. A job mostly waits, so two or three fit on one core.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.real_window.killing import Killing

MOST_LOST_SECONDS = 2


def kill_often(kills: int, seed: int) -> Killing:
    """After damage, the folder stays."""
    folder = Path(tempfile.mkdtemp(prefix=f"kills-{seed}-"))
    killing = Killing(folder, seed).run(kills)
    shutil.rmtree(folder)
    return killing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first job")
    parser.add_argument("--jobs", type=int, default=1, help="each has its own home and seed")
    arguments = parser.parse_args()
    jobs = range(arguments.jobs)
    shares = [len(range(job, arguments.kills, len(jobs))) for job in jobs]
    with ProcessPoolExecutor(len(jobs)) as pool:
        runs = list(pool.map(kill_often, shares, [arguments.seed + job for job in jobs]))
    losses = [seconds for run in runs for seconds in run.losses]
    moments = sum((run.moments for run in runs), Counter[str]())
    figures = {
        "kills": moments.total(),
        "while": dict(sorted(moments.items())),
        "median_lost_s": round(statistics.median(losses), 2),
        "most_lost_s": round(max(losses), 2),
        "sentences_stored": sum(len(run.sentences) for run in runs),
        "processor_s_per_kill": round(sum(os.times()[:4]) / moments.total(), 2),
    }
    print(json.dumps(figures, indent=2))
    sys.exit(max(losses) > MOST_LOST_SECONDS)


if __name__ == "__main__":
    main()
