"""Killing the program at random moments, and seeing what is left."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from textnext_desktop.storage.draft_file import read_draft
from textnext_desktop.storage.drafts import LINE, TEXT
from textnext_desktop.storage.settings import Settings, SettingsFile

from ..stress.store import read_sound_store

# A write takes a millisecond or so, and chance alone would hardly ever hit one. So most kills
# wait for one. The others come at any time, and often later than the most that may be lost.
ROUNDS = (
    ("write", "saving"),
    ("talk", "learning"),
    ("write", "any"),
    ("talk", "any"),
    ("write", "learning"),
    ("talk", "drafting"),
    ("write", "setting"),
    ("write", "starting"),
    ("talk", "any"),
    ("write", "drafting"),
    ("talk", "setting"),
    ("write", "any"),
    ("talk", "starting"),
)


class Killing:
    """One home and one letter, through many kills. Damage raises AssertionError."""

    def __init__(self, folder, seed):
        self.chance, self.folder = random.Random(seed), folder
        self.home, self.letter = folder / "home", folder / "letters" / "letter.txt"
        self.losses = []
        """The seconds of typing that each kill took away, as the next start showed."""
        self.moments = Counter()
        """By view, what the kills cut short."""
        self.words, self.sentences = set(), set()
        self._texts = {"write": [], "talk": []}
        """Each text that the view showed before its last kill, and when it was typed over."""
        self._saved, self._set, self._start_seconds = [""], [Settings().dwell_ms], 0.5
        self._folders = {
            "saving": self.letter.parent,
            "drafting": self.home / "drafts",
            "setting": self.home,
        }
        for each in self._folders.values():
            each.mkdir(parents=True, exist_ok=True)
        SettingsFile(self.home).change()

    def run(self, kills):
        for view, aim in islice(cycle(ROUNDS), kills):
            self.moments[f"{view}, {self._live(view, aim)}"] += 1
            self._check_files()
            self._check_store()
        for view in self._texts:
            self._live(view, "nothing")
        return self

    def _live(self, view, aim):
        """Returns what the kill cut short."""
        arguments = ["--talk"] if view == "talk" else [self.letter]
        script = ["-m", f"{__package__}.typing_on", str(self.chance.random()), aim, *arguments]
        environment = os.environ | {
            "TEXTNEXT_HOME": str(self.home),
            "QT_QPA_PLATFORM": "offscreen",
            # As when it is installed, the program is not compiled anew at each start.
            "PYTHONDONTWRITEBYTECODE": "",
        }
        leftovers = {name: self._unfinished(name) for name in ("learning", *self._folders)}
        with (
            (self.folder / "errors.txt").open("w+") as errors,
            subprocess.Popen(
                [sys.executable, *script],
                cwd=Path(__file__).parents[2],
                env=environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            ) as process,
        ):
            try:
                notes = self._await_moment(process, aim, leftovers)
                was_alive = process.poll() is None
            finally:
                process.kill()
            killed_at = time.time()
            notes += [json.loads(line) for line in process.stdout if line.endswith("\n")]
            errors.seek(0)
            said = [line for line in errors if "This plugin does not support" not in line]
        assert was_alive and not said, "".join(said)
        self._follow(view, notes, killed_at, is_counted=aim != "nothing")
        writes = (name for name, left in leftovers.items() if self._unfinished(name) - left)
        return next(writes, "typing") if notes else "starting"

    def _await_moment(self, process, aim, leftovers):
        """Returns the notes that were read meanwhile."""
        launched, notes = time.time(), []
        if aim == "starting":
            time.sleep(self._start_seconds * self.chance.uniform(0.5, 1))
            return notes
        seconds = self.chance.uniform(0, 4 if aim == "any" else 1)
        cue = aim if aim in ("saving", "learning", "setting") else "key"
        for kind, when, value in map(json.loads, process.stdout):
            notes.append((kind, when, value))
            self._start_seconds = notes[0][1] - launched
            if aim == "nothing":
                break
            if kind != cue or when < notes[0][1] + seconds:
                continue
            if aim == "any":
                time.sleep(self.chance.uniform(0, 0.1))
                break
            give_up = time.monotonic() + (0.6 if aim == "drafting" else 0.08)
            while not (is_writing := self._unfinished(aim) - leftovers[aim]):
                if time.monotonic() > give_up:
                    break
                time.sleep(0.0001)
            if is_writing or when > notes[0][1] + seconds + 2:
                break
        return notes

    def _unfinished(self, name):
        """The traces of writes of this kind that have begun and not ended."""
        if name != "learning":
            return {path for path in self._folders[name].iterdir() if path.suffix == ".tmp"}
        try:
            return {(self.home / "learned.sqlite3-journal").stat().st_mtime_ns}
        except OSError:
            return set()

    def _follow(self, view, notes, killed_at, *, is_counted):
        texts = [(when, text) for kind, when, text in notes if kind in ("start", "key")]
        if not texts:
            return
        if earlier := self._texts[view]:
            lost = [seconds for text, seconds in earlier if text == texts[0][1]]
            assert lost, f"{view} came back with a text that it never had"
            self.losses.append(lost[-1])
        typed_over = [when for when, _ in texts[1:]] + [killed_at]
        pairs = zip(texts, typed_over, strict=True)
        self._texts[view] = is_counted and [(t, max(killed_at - end, 0)) for (_, t), end in pairs]
        self._saved = _possible(self._saved, notes, "saving", "saved")
        self._set = _possible(self._set, notes, "setting", "set")

    def _check_files(self):
        text = self.letter.read_bytes().decode() if self.letter.exists() else ""
        assert text in self._saved, "the letter is not as any save left it"
        settings, problem = SettingsFile(self.home).read()
        assert not problem and settings.learning and settings.dwell_ms in self._set, settings
        self._saved, self._set = [text], [settings.dwell_ms]
        for kind in (TEXT, LINE):
            drafts = [read_draft(path) for path in self.home.glob(f"drafts/*{kind}")]
            assert len(drafts) <= 1, "a draft was not taken up"
        assert not list(self.home.rglob("*.damaged-*"))

    def _check_store(self):
        """On a copy, so that it is the program that meets a journal which was left."""
        with tempfile.TemporaryDirectory(dir=self.folder) as copies:
            for path in self.home.glob("learned.sqlite3*"):
                shutil.copy(path, copies)
            words, sentences = read_sound_store(Path(copies, "learned.sqlite3"))
        assert words >= self.words and sentences >= self.sentences, "something learned is gone"
        self.words, self.sentences = words, sentences


def _possible(values, notes, begun, done):
    """What a file may hold: the last value that was written, or the one being written."""
    for kind, _, value in notes:
        values = [*values, value] if kind == begun else [value] if kind == done else values
    return values
