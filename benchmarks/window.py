"""Launch time, key latency and memory of the real window, beside a bare Qt text box.

    xvfb-run -s "-screen 0 1280x900x24" python benchmarks/window.py TEXT_FILE

A key is timed from the X server's stamp on it until the window has been painted with the answer
to that key. The stamp is in whole milliseconds, rounded down, so times are up to 1 ms too high.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

LAUNCHES = 7
KEY_INTERVAL_MS = 120


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="what to type")
    parser.add_argument("--keys", type=int, default=1000)
    arguments = parser.parse_args()
    text = " ".join(arguments.text.read_text(encoding="utf-8").split())
    text = text.encode("ascii", "ignore").decode()[: arguments.keys]
    for subject in ("textnext", "bare"):
        print(json.dumps({"window": subject, **measure(subject, text)}), flush=True)


def measure(subject: str, text: str) -> dict[str, float]:
    launches = []
    for launch in range(LAUNCHES):
        started = time.monotonic()
        command = [sys.executable, Path(__file__).with_name("timed_window.py"), subject]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            launches.append(float(process.stdout.readline()) - started)
            if launch == LAUNCHES - 1:
                xdotool(
                    "search", "--sync", "--onlyvisible", "--pid", str(process.pid), "windowfocus"
                )
                xdotool("sleep", "1", "type", "--delay", str(KEY_INTERVAL_MS), "--", text)
                time.sleep(1)
                status = Path(f"/proc/{process.pid}/status").read_text()
            process.terminate()
            keys = sorted(map(float, process.stdout))
    return {
        "launch_s": round(statistics.median(launches), 2),
        "slowest_launch_s": round(max(launches), 2),
        "keys": len(keys),
        "key_p50_ms": round(keys[len(keys) // 2], 1),
        "key_p99_ms": round(keys[len(keys) * 99 // 100], 1),
        "peak_resident_mb": round(int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6),
    }


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, capture_output=True)


if __name__ == "__main__":
    main()
