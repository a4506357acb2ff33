"""Killing the program at random moments, and seeing what is left."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from .typing_on import SCRIPT


def kill_often(folder, kills, seed):
    """Returns the seconds of typing that each kill took away, and what each cut short."""
    chance, letter, home = random.Random(seed), folder / "letter.txt", folder / "home"
    environment = os.environ | {"TEXTNEXT_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    script = Path(__file__).with_name("typing_on.py")
    journal = home / "learned.sqlite3-journal"
    losses, moments, keys, saves = [], Counter(), [], [0]
    for round_number in range(kills + 1):
        command = [sys.executable, script, str(chance.choice([0, 0.05, 1])), letter]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            restored = int(process.stdout.readline().split()[2])
            if keys:
                lost = [moment for moment, length in keys if length > restored]
                losses.append(keys[-1][0] - lost[0] if lost else 0)
            if round_number == kills:
                process.kill()
                break
            time.sleep(chance.uniform(0.2, 3.5))
            # Learning takes a millisecond, so chance alone would hardly ever hit it.
            give_up = time.monotonic() + 3 * (round_number % 3 == 0)
            while time.monotonic() < give_up and not journal.exists():
                time.sleep(0.0001)
            process.kill()
            notes = [line.split() for line in process.stdout if line.endswith("\n")]
            keys = [(float(when), int(length)) for kind, when, length in notes if kind == "key"]
            keys.append((time.time(), 0))
        is_saving = notes and notes[-1][0] == "saving"
        moments["learning" if journal.exists() else "saving" if is_saving else "typing"] += 1
        for kind, _, length in notes:
            if kind != "key":
                saves = [*saves, int(length)] if kind == "saving" else [int(length)]
        check_files(letter, home, saves)
    return losses, moments


def check_files(letter, home, saved_lengths):
    text = letter.read_text("utf-8") if letter.exists() else ""
    assert len(text) in saved_lengths
    assert text == (SCRIPT * len(text))[: len(text)]
    assert not list(home.rglob("*.damaged-*"))
    with closing(sqlite3.connect(home / "learned.sqlite3")) as store:
        assert store.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
