"""Kills the program at random moments while it types, saves and learns. From the checkout:

python -m benchmarks.kills --kills 200

It stops at the first damaged file.
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from tests.real_window.killing import kill_often


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        losses, moments = kill_often(Path(folder), arguments.kills, arguments.seed)
    lost = {"median_lost_s": statistics.median(losses), "most_lost_s": max(losses)}
    print(json.dumps({"kills": len(losses), **lost, "while": moments}))


if __name__ == "__main__":
    main()
