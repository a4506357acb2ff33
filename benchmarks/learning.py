"""Start, reply time and the store's size after learning a million words, beside an empty profile.

    python benchmarks/learning.py TEXT_TO_LEARN TEXT_TO_TYPE

The two profiles answer the same requests in turn, so that a busy machine slows both alike.
"""

import argparse
import json
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from build_model.measuring.typist import predictable_words
from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
from textnext_desktop.personal.writings.learning import learn_files
from textnext_desktop.prediction.context import read_context
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.spelling import fold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("learned", type=Path)
    parser.add_argument("typed", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        stores = {name: Path(folder) / f"{name}.sqlite3" for name in ("empty", "taught")}
        assistants = {name: Assistant(Profile(path), Settings()) for name, path in stores.items()}
        for assistant in assistants.values():
            assistant.load(BUILT_IN_MODEL)
        started = time.monotonic()
        for progress in learn_files([arguments.learned], assistants["taught"].learn):
            if progress.words >= arguments.words:
                break
        print(json.dumps({"words": progress.words, "seconds": round(time.monotonic() - started)}))
        lines = arguments.typed.read_text(encoding="utf-8").splitlines()
        times = reply_times(assistants, lines)
        for name, seconds in times.items():
            median, slow = (np.percentile(seconds, [50, 99]) * 1000).round(2)
            size = stores[name].stat().st_size / 1e6
            figures = {"p50_ms": median, "p99_ms": slow, "store_mb": size}
            print(json.dumps({"profile": name, **figures, "start_ms": start_ms(stores[name])}))


def start_ms(store: Path) -> int:
    """From opening the store to the first suggestion."""
    started = time.perf_counter()
    with closing(Profile(store)) as profile:
        assistant = Assistant(profile, Settings())
        assistant.load(BUILT_IN_MODEL)
        assistant.suggest(read_context("", "", assistant.language), 3)
        return round((time.perf_counter() - started) * 1000)


def reply_times(assistants: dict[str, Assistant], lines: list[str]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {name: [] for name in assistants}
    for line in lines:
        for word in predictable_words(line):
            for end in range(*word.span()):
                offered = []
                for name, assistant in assistants.items():
                    started = time.perf_counter()
                    context = read_context(line[:end], "", assistant.language)
                    offered += assistant.suggest(context, 3).words
                    times[name].append(time.perf_counter() - started)
                if fold(word[0]) in map(fold, offered):
                    break
    return times


if __name__ == "__main__":
    main()
