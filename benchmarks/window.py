"""Launch time, key latency and memory of the real window, beside a bare Qt text box.

    python -m benchmarks.window TEXT_FILE [--neural FOLDER] [--packaged PROGRAM]

A typist presses five keys a second, and takes each word as soon as it is offered. A key is timed
from the X server's stamp on it until the letter has been painted, and until the answer has. The
stamp is in whole milliseconds, rounded down, so times are up to 1 ms too high.

The cases "end" and "middle" type there in a 1 MB document. "edits" does so at the end, undoes every
fourth accept, and pastes a paragraph after every twelfth word. They and "talk" run the network.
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
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.launch import launch_times
from tests.real_window.desktop import Desktop, private_desktop, running, wait_until

LAUNCHES = 7
KEY_SECONDS = 0.2
IDLE_SECONDS = 10
USUAL_CASES = ("bare", "textnext", "bare-large", "textnext-large")
NEURAL_CASES = tuple(f"textnext-{case}" for case in ("neural", "talk", "end", "middle", "edits"))
DOCUMENT_BYTES = {"large": 5_000_000, "end": 1_000_000, "middle": 1_000_000, "edits": 1_000_000}
Line = dict[str, Any]
Labels = Callable[[], list[str]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="what to type")
    parser.add_argument("--keys", type=int, default=400)
    parser.add_argument("--neural", type=Path, help="the folder of an installed neural model")
    parser.add_argument("--packaged", type=Path, help="the textnext of a release")
    parser.add_argument("--cases", nargs="+", choices=USUAL_CASES + NEURAL_CASES)
    parser.add_argument("--launches", type=int, default=LAUNCHES)
    arguments = parser.parse_args()
    text = arguments.text.read_text(encoding="utf-8").encode("ascii", "ignore").decode()
    # The document is other text than what is typed, or it would give the words away.
    typed, rest = " ".join(text[: len(text) // 2].split()), f"{text[len(text) // 2 :]}\n"
    for case in arguments.cases or USUAL_CASES + NEURAL_CASES * bool(arguments.neural):
        with tempfile.TemporaryDirectory() as name, private_desktop() as desktop:
            home, (subject, _, variant) = Path(name), case.partition("-")
            desktop.variables["TEXTNEXT_HOME"] = name
            command = [sys.executable, Path(__file__).with_name("timed_window.py"), subject]
            if case in NEURAL_CASES:
                (home / "neural").symlink_to(arguments.neural.absolute())
            if size := DOCUMENT_BYTES.get(variant):
                (home / "large.txt").write_text(rest * (size // len(rest) + 1))
                command.append(home / "large.txt")
            if variant == "talk":
                command.append("--talk")
            if variant in ("end", "edits"):
                desktop.variables |= {"AT_END": "1", "PASSAGES": " ".join(rest.split())[:20_000]}
            typist = partial(keys_for, typed, with_edits=variant == "edits")
            figures = measure(desktop, command, typist, arguments.keys, arguments.launches)
            print(json.dumps({"case": case, **figures}), flush=True)
    if arguments.packaged:
        launch = statistics.median(launch_times(arguments.packaged, arguments.launches))
        print(json.dumps({"case": "packaged", "launch_s": round(launch, 2)}))


def measure(
    desktop: Desktop,
    command: list[Any],
    typist: Callable[[Labels], Iterator[str]],
    keys: int,
    launch_count: int,
) -> Line:
    launches = []
    for _ in range(launch_count):
        started = time.monotonic()
        with opened(desktop, command) as (_, lines):
            launches.append(lines[0]["ready"] - started)
    with opened(desktop, command) as (process, lines):
        desktop.focus("--pid", process)
        time.sleep(6)
        press_steadily(desktop, islice(typist(lambda: lines[-1]["labels"]), keys))
        time.sleep(6)
        busy = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        busy = processor_seconds(process) - busy
        memory = memory_of(process)
    answers = [line for line in lines if "answer_ms" in line]
    return {
        "launch_s": round(statistics.median(launches), 2),
        "keys": len(answers),
        "letter_ms": percentiles([line["letter_ms"] for line in answers]),
        **summary(answers),
        "idle_processor_percent": round(100 * busy / IDLE_SECONDS, 1),
        **memory,
        "by_kind": {
            kind: {"keys": len(lines), **summary(lines)}
            for kind in ("character", "accept", "undo", "paste")
            if (lines := [line for line in answers if line["kind"] == kind])
        },
    }


def summary(answers: list[Line]) -> Line:
    return {
        "answer_ms": percentiles([line["answer_ms"] for line in answers]),
        "rescored_percent": round(100 * statistics.mean(line["rescored"] for line in answers), 1),
    }


def memory_of(process: int) -> dict[str, int]:
    """The unshared part is what a second such process would add. The rest is mapped files."""
    status = Path(f"/proc/{process}/status").read_text()
    return {
        name: round(int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6)
        for name, field in (("peak_resident_mb", "VmHWM"), ("unshared_mb", "RssAnon"))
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


def keys_for(text: str, labels: Labels, *, with_edits: bool = False) -> Iterator[str]:
    """As xdotool names them."""
    for number, (word, gap) in enumerate(re.findall(r"(\w[\w']*)(\W*)", text), start=1):
        for letter in word:
            if word.lower() in (offered := [label.lower() for label in labels()]):
                yield f"F{offered.index(word.lower()) + 1}"
                if with_edits and number % 4 == 0:
                    yield from ("ctrl+z", f"F{offered.index(word.lower()) + 1}")
                gap = gap.removesuffix(" ")
                break
            yield f"U{ord(letter):04X}"
        yield from (f"U{ord(mark):04X}" for mark in gap)
        if with_edits and number % 12 == 0:
            yield "ctrl+v"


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
