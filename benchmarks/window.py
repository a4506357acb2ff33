"""Launch time, key latency and memory of the real window, beside a bare Qt text box.

    python -m benchmarks.window TEXT_FILE [--neural FOLDER] [--packaged PROGRAM]

A typist presses five keys a second, and takes each word as soon as it is offered. A key is timed
from the X server's stamp on it until the letter has been painted, and until the answer has. The
stamp is in whole milliseconds, rounded down, so times are up to 1 ms too high.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.launch import launch_times
from tests.real_window.desktop import Desktop, private_desktop, running, wait_until

LAUNCHES = 7
KEY_SECONDS = 0.2
IDLE_SECONDS = 10
LARGE_BYTES = 5_000_000
CASES = ("bare", "textnext", "bare-large", "textnext-large", "textnext-neural")
Line = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="what to type")
    parser.add_argument("--keys", type=int, default=400)
    parser.add_argument("--neural", type=Path, help="the folder of an installed neural model")
    parser.add_argument("--packaged", type=Path, help="the textnext of a release")
    parser.add_argument("--cases", nargs="+", choices=CASES)
    arguments = parser.parse_args()
    text = arguments.text.read_text(encoding="utf-8").encode("ascii", "ignore").decode()
    for case in arguments.cases or CASES[: None if arguments.neural else -1]:
        with tempfile.TemporaryDirectory() as name, private_desktop() as desktop:
            home, (subject, _, variant) = Path(name), case.partition("-")
            desktop.variables["TEXTNEXT_HOME"] = name
            command = [sys.executable, Path(__file__).with_name("timed_window.py"), subject]
            if variant == "neural":
                (home / "neural").symlink_to(arguments.neural.absolute())
            elif variant == "large":
                (home / "large.txt").write_text(f"{text}\n" * (LARGE_BYTES // len(text) + 1))
                command.append(home / "large.txt")
            figures = measure(desktop, command, " ".join(text.split()), arguments.keys)
            print(json.dumps({"case": case, **figures}), flush=True)
    if arguments.packaged:
        launch = statistics.median(launch_times(arguments.packaged, LAUNCHES))
        print(json.dumps({"case": "packaged", "launch_s": round(launch, 2)}))


def measure(desktop: Desktop, command: list[Any], text: str, keys: int) -> Line:
    launches = []
    for _ in range(LAUNCHES):
        started = time.monotonic()
        with opened(desktop, command) as (_, lines):
            launches.append(lines[0]["ready"] - started)
    with opened(desktop, command) as (process, lines):
        desktop.focus("--pid", process)
        time.sleep(6)
        press_steadily(desktop, islice(keys_for(text, lambda: lines[-1]["labels"]), keys))
        time.sleep(6)
        busy = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        busy = processor_seconds(process) - busy
        peak = Path(f"/proc/{process}/status").read_text().partition("VmHWM:")[2].split()[0]
    answers = [line for line in lines if "answer_ms" in line]
    return {
        "launch_s": round(statistics.median(launches), 2),
        "keys": len(answers),
        "letter_ms": percentiles([line["letter_ms"] for line in answers]),
        "answer_ms": percentiles([line["answer_ms"] for line in answers]),
        "rescored_percent": round(100 * statistics.mean(line["rescored"] for line in answers), 1),
        "idle_processor_percent": round(100 * busy / IDLE_SECONDS, 1),
        "peak_resident_mb": round(int(peak) * 1024 / 1e6),
    }


@contextmanager
def opened(desktop: Desktop, command: list[Any]) -> Iterator[tuple[int, list[Line]]]:
    """The process's id, and what it has printed so far."""
    with running(command, env=desktop.environment, stdout=subprocess.PIPE) as process:
        lines: list[Line] = []
        reader = threading.Thread(target=lines.extend, args=[map(json.loads, process.stdout)])
        reader.start()
        try:
            wait_until(lambda: lines)
            yield process.pid, lines
        finally:
            process.terminate()
            reader.join()


def keys_for(text: str, labels: Callable[[], list[str]]) -> Iterator[str]:
    """As xdotool names them."""
    for word, gap in re.findall(r"(\w[\w']*)(\W*)", text):
        for letter in word:
            if word.lower() in (offered := [label.lower() for label in labels()]):
                yield f"F{offered.index(word.lower()) + 1}"
                gap = gap.removesuffix(" ")
                break
            yield f"U{ord(letter):04X}"
        yield from (f"U{ord(mark):04X}" for mark in gap)


def press_steadily(desktop: Desktop, keys: Iterator[str]) -> None:
    with running(["xdotool", "-"], env=desktop.environment, stdin=subprocess.PIPE) as hands:
        for key in keys:
            hands.stdin.write(f"key {key}\n".encode())
            hands.stdin.flush()
            time.sleep(KEY_SECONDS)


def processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def percentiles(times: list[float]) -> dict[str, float]:
    return {f"p{p}": round(sorted(times)[len(times) * p // 100], 1) for p in (50, 99)}


if __name__ == "__main__":
    main()
