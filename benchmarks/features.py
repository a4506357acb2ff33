"""Times each feature through each interface, on a small and a large input.

    python -m benchmarks.features en=ENGLISH.txt de=GERMAN.txt [--only keys-write words] [--neural]

Each text, plain or .xz, needs about 8 MB to fill a profile. Each scene is a process of its own,
and its views paint offscreen. A cell holds, in ms: wall time, processor time, the longest stall
of the event loop, and the longest job of the worker, which a key's suggestions would wait behind.
"""

import argparse
import atexit
import gc
import lzma
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Qt, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.floating.plain_desktop import PlainDesktop
from tests.ibus.test_engine import Application
from textnext_desktop.personal.profile import Profile
from textnext_desktop.session import starting
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.model_choice import built_in_model
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import learned_store, neural_folder, settings_folder
from textnext_desktop.storage.learned import MOST_FORMS, MOST_SEQUENCES, LanguageContents
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.storage.store import Contents
from textnext_desktop.text.spelling import fold
from textnext_desktop.ui.application import start_qt
from textnext_desktop.ui.floating.view import FloatingView
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.window import Window

SMALL, LARGE, CORPUS, READ = 1000, 1_000_000, 3_000_000, 8_000_000
_KEYS, _BETWEEN_KEYS_SECONDS, _TICK_SECONDS = 120, 0.01, 0.0005
# Enough for what a feature leaves to a timer: the underline, the draft, the indexes.
_AFTERWARDS_SECONDS = 0.7


@dataclass(frozen=True)
class Timing:
    wall: float
    processor: float
    stall: float = 0
    job: float = 0

    def __str__(self) -> str:
        figures = (1000 * seconds for seconds in vars(self).values())
        return "".join(f"{ms:9,.{int(ms < 10)}f}" if ms else " " * 9 for ms in figures)


Rows = Iterator[tuple[str, str, bool, Timing]]
"""The feature, the interface, whether the input was the large one, and the times."""


@dataclass(frozen=True)
class Inputs:
    code: str
    folder: Path
    """It holds the text, and the store of a full profile."""
    neural: Path | None
    is_full: bool = False

    def text(self, length: int) -> str:
        with (self.folder / "text").open(encoding="utf-8") as file:
            return file.read(length)

    def file(self, length: int) -> Path:
        path = settings_folder() / f"{length}.txt"
        path.write_text(self.text(length), "utf-8")
        return path


class TimedWorker(Worker):
    longest_job = 0.0

    def _next_job(self) -> Any:
        job = super()._next_job()
        return job and partial(self._time, job)

    def _time(self, job: Callable[[Any], object], replier: Any) -> None:
        started = time.perf_counter()
        job(replier)
        self.longest_job = max(self.longest_job, time.perf_counter() - started)


class Stage:
    """The program's start, as far as its worker, and a stopwatch that runs the event loop."""

    def __init__(self) -> None:
        start_qt(["en"])
        qInstallMessageHandler(lambda *_: None)
        file = SettingsFile(settings_folder())
        self.preferences = Preferences(file, file.peek())
        starting.Worker = TimedWorker
        self.worker = starting.start_worker(file.peek())
        atexit.register(lambda: (self.worker.stop(), self.worker.join()))
        self._stall = 0.0

    def window(self) -> Window:
        window = Window(self.worker, self.preferences)
        atexit.register(window.hide)
        window.files.start_with(None)
        window.show()
        return window

    def warm_up(self) -> None:
        self.time(lambda: None)
        self.rest(5 if self.preferences.current.neural else 2 * _AFTERWARDS_SECONDS)
        self.time(gc.freeze)

    def time(
        self, act: Callable[[], object], is_done: Callable[[], object] = lambda: True
    ) -> Timing:
        """Until it is done, and so is what it gave the worker."""
        self._stall = self.worker.longest_job = 0
        wall, processor = time.perf_counter(), time.process_time()
        self._turn(act)
        self._wait(is_done)
        self._wait(self.worker.submit(lambda _: None).done)
        self._turn(QApplication.processEvents)
        spent = time.perf_counter() - wall, time.process_time() - processor
        return Timing(*spent, self._stall, self.worker.longest_job)

    def rest(self, seconds: float) -> Timing:
        end = time.perf_counter() + seconds
        return self.time(lambda: None, lambda: time.perf_counter() > end)

    def keys(self, session: Session, press: Callable[[str], object], text: str) -> Timing:
        """The mean for a key, and the worst stall and job, also of those between the keys."""
        keys, rests = [], []
        for letter in text:
            keys.append(self.time(partial(press, letter), lambda: session.is_up_to_date))
            rests.append(self.rest(_BETWEEN_KEYS_SECONDS))
        if not (session.offer.ranked or session.context):
            raise RuntimeError("The keys brought no suggestions.")
        return Timing(
            sum(key.wall for key in keys) / len(keys),
            sum(key.processor for key in keys) / len(keys),
            max(each.stall for each in keys + rests),
            max(each.job for each in keys + rests),
        )

    def _wait(self, is_done: Callable[[], object]) -> None:
        deadline = time.monotonic() + 300
        self._turn(QApplication.processEvents)
        while not is_done():
            if time.monotonic() > deadline:
                raise TimeoutError
            self._turn(lambda: (time.sleep(_TICK_SECONDS), QApplication.processEvents()))

    def _turn(self, act: Callable[[], object]) -> None:
        started = time.perf_counter()
        act()
        self._stall = max(self._stall, time.perf_counter() - started)


def _press(editor: Any, letter: str) -> None:
    event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
    QApplication.sendEvent(editor, event)


def keys(interface: str, inputs: Inputs) -> Rows:
    """At the end of an empty document, and of a large one. Talk's line holds no document."""
    stage, unseen = Stage(), " ".join(inputs.text(LARGE + 5000)[LARGE:].split()[1:])
    window = stage.window() if interface in ("Write", "Talk") else None
    if interface == "IBus":
        field, later = Application(stage.worker), Requests(stage.worker, stage.preferences).later
        stage.worker.report_to(lambda report: later(partial(field.session.receive, report)))
    for length in (0,) if interface == "Talk" else (0, LARGE):
        document = inputs.text(length) + "\n" * bool(length)
        if window:
            editor = window.talk.open().line if interface == "Talk" else window.editor
            editor.load(document)
            editor.moveCursor(editor.textCursor().MoveOperation.End)
            session, press = window.session, partial(_press, editor)
        elif interface == "Float":
            desktop = PlainDesktop()
            desktop.before = document
            view = FloatingView(stage.worker, stage.preferences, desktop.courier, can_end=True)
            view.panel.show()
            session, press = view.session, view.panel.keyboard_panel.keyboard.struck.emit
        else:
            field.before, session, press = document, field.session, field.type
            field.engine.caret_moved()
            field.tell()
        stage.warm_up()
        typed = unseen[_KEYS * bool(length) :][:_KEYS].rstrip()
        feature = "a key, full profile" if inputs.is_full else "a key"
        yield feature, interface, bool(length), stage.keys(session, press, typed)


def document(inputs: Inputs) -> Rows:
    stage = Stage()
    window = stage.window()
    editor, find_bar, walk = window.editor, window.find_bar, window.proofreading.walk
    find_bar.sought.setText(Counter(inputs.text(SMALL).split()).most_common(1)[0][0])
    find_bar.replacement.setText("xyzzy")
    stage.warm_up()

    def answered() -> bool:
        return window.session.is_up_to_date

    for length in (SMALL, LARGE):
        QApplication.clipboard().setText(inputs.text(length))
        steps = {
            "open": (partial(window.files.open, inputs.file(length)), answered),
            "underline, and what else follows": None,
            "Replace all": (find_bar._replace_all, answered),
            "F7, to the first flag": (walk.go_to_next, lambda: walk.mark or not walk.is_active),
            "undo Replace all": (lambda: (walk.end(), editor.undo()), answered),
            "select all and paste": (lambda: (editor.selectAll(), editor.paste()), answered),
            "save": (window.files.save, answered),
        }
        for feature, step in steps.items():
            timing = stage.time(*step) if step else stage.rest(2 * _AFTERWARDS_SECONDS)
            yield feature, "Write", length == LARGE, timing


def words(inputs: Inputs) -> Rows:
    """With an empty profile and small files, or a full one and large files."""
    from textnext_desktop.ui.settings.dialog import SettingsDialog
    from textnext_desktop.ui.words.dialog import WordsDialog

    stage, export = Stage(), settings_folder() / "export.json"
    window = stage.window()
    session, row = window.session, partial(_row, inputs.is_full)
    stage.warm_up()

    def command(method: Callable[..., object], *arguments: object) -> Timing:
        """With the suggestions after it, which take up what it changed."""
        first = stage.time(lambda: stage.worker.submit(lambda a: method(a, *arguments)))
        then = stage.time(session.ask_again, lambda: session.is_up_to_date)
        spent = first.wall + then.wall, first.processor + then.processor
        return Timing(*spent, max(first.stall, then.stall), max(first.job, then.job))

    for name, code in (("change the language", "es"), ("change it back", inputs.code)):
        choose = partial(window.models.choose, built_in_model(code))
        yield row(name, stage.time(choose, lambda code=code: session.language.code == code))
        yield row(f"{name}, afterwards", stage.rest(_AFTERWARDS_SECONDS))
    yield row("open Settings", stage.time(window.show_settings))
    window.findChild(SettingsDialog).reject()
    yield row("open Words", stage.time(window.commands["words"].trigger))
    dialog = window.findChild(WordsDialog)
    yield row("search in Words", stage.time(partial(dialog.search.setText, "e")))
    yield row("learn a paragraph", command(Assistant.learn_typed, inputs.text(300)))
    yield row("add a word", command(Assistant.add, "Zorblatt"))
    yield row("forget a word", command(Assistant.stop_offering, "Zorblatt"))
    yield row("export", command(Assistant.export_to, export))
    yield row("import", command(Assistant.import_from, export))
    learn = partial(dialog.progress.start, [inputs.file(LARGE if inputs.is_full else SMALL)])
    yield row("learn from a file", stage.time(learn, dialog.progress.isHidden))
    dialog.reject()
    yield row("open Talk", stage.time(window.talk.open), "Talk")
    talk = window.talk.view
    initials = "".join(word[0] for word in re.findall(r"[a-z]+", inputs.text(SMALL))[:6])
    spell = partial(talk.line.insert, initials)
    yield row("initials", stage.time(spell, lambda: talk.sentences.answer), "Talk")


def _row(is_large: bool, feature: str, timing: Timing, interface: str = "Write") -> Any:
    return feature, interface, is_large, timing


def _process(*arguments: object, statuses: tuple[int, ...] = (0,)) -> Timing:
    before, wall = os.times(), time.perf_counter()
    ended = subprocess.run([sys.executable, "-m", *map(str, arguments)], capture_output=True)
    if ended.returncode not in statuses:
        raise RuntimeError(ended.stderr.decode())
    return Timing(time.perf_counter() - wall, sum(os.times()[2:4]) - sum(before[2:4]))


def command_line(inputs: Inputs) -> Rows:
    """With an empty profile and small files, or a full one and large files."""
    run, row = partial(_process, "textnext_desktop.cli"), partial(_row, inputs.is_full)
    file = inputs.file(LARGE if inputs.is_full else SMALL)
    yield row("suggest", run("suggest", "--profile", "--", inputs.text(200)), "cli")
    yield row("learn", run("learn", file), "cli")


def check(inputs: Inputs, large: int) -> Rows:
    for length in (SMALL, large):
        arguments = "check", "--language", inputs.code, inputs.file(length)
        timing = _process("textnext_desktop.cli", *arguments, statuses=(0, 1))
        yield f"check (large is {large // 1000:,} KB)", "cli", length == large, timing


def builder(inputs: Inputs) -> Rows:
    """It is evaluated on a little text, which it was not built from."""
    model, unseen = settings_folder() / "built.tnm", settings_folder() / "unseen.txt"
    for length in (CORPUS // 100, CORPUS):
        build = "build", inputs.file(length), "--language", inputs.code, "-o", model
        yield "build", "builder", length == CORPUS, _process("build_model", *build)
        unseen.write_text(inputs.text(length + length // 200)[length:], "utf-8")
        timing = _process("build_model", "evaluate", model, unseen)
        yield "evaluate", "builder", length == CORPUS, timing


def prepare(path: Path, inputs: Inputs) -> str:
    """Stores the text, and a profile of its commonest words and pairs. Returns their numbers."""
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as file:
        text = file.read(READ)
    inputs.folder.mkdir()
    (inputs.folder / "text").write_text(text, "utf-8")
    forms = re.findall(r"[^\W\d_]+", text)
    rows = [(fold(form), form, n, n, False) for form, n in Counter(forms).most_common(MOST_FORMS)]
    pairs = Counter(pairwise(map(fold, forms))).most_common(MOST_SEQUENCES)
    contents = LanguageContents(rows, sorted((*pair, n) for pair, n in pairs), [], [], None)
    with closing(Profile(inputs.folder / "full")) as profile:
        profile.merge(Contents({inputs.code: contents}, {}))
    return f"{inputs.code}: a full profile is {len(rows):,} words and {len(pairs):,} pairs"


def play(scene: Callable[[Inputs], Rows], inputs: Inputs) -> list[tuple[str, str, bool, Timing]]:
    os.environ["TEXTNEXT_HOME"] = tempfile.mkdtemp(dir=inputs.folder)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if inputs.is_full:
        shutil.copy(inputs.folder / "full", learned_store())
    if inputs.neural:
        neural_folder().symlink_to(inputs.neural)
    settings = {"neural": bool(inputs.neural), "neural_offer_dismissed": True}
    SettingsFile(settings_folder()).change(language=inputs.code, **settings)
    return list(scene(inputs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="+", metavar="CODE=TEXT")
    parser.add_argument("--only", nargs="+", default=[""], help="scenes whose names begin so")
    parser.add_argument("--checked", type=int, default=LARGE // 20, help="characters to check")
    parser.add_argument("--neural", action="store_true", help="it must be installed")
    arguments = parser.parse_args()
    both, views = (False, True), ("Write", "Talk", "Float", "IBus")
    scenes = {f"keys-{view.lower()}": (partial(keys, view), both) for view in views} | {
        "document": (document, [False]),
        "words": (words, both),
        "cli": (command_line, both),
        "check": (partial(check, large=arguments.checked), [False]),
        "builder": (builder, [False]),
    }
    chosen = [each for name, each in scenes.items() if name.startswith(tuple(arguments.only))]
    with tempfile.TemporaryDirectory() as folder:
        for code, _, path in (text.partition("=") for text in arguments.texts):
            inputs = Inputs(code, Path(folder, code), neural_folder() if arguments.neural else None)
            print(prepare(Path(path), inputs))
            print(f"{'':42}{'small: wall  processor  stall  job':>36} |{'large':>9}", flush=True)
            for scene, profiles in chosen:
                table = defaultdict(lambda: [Timing(0, 0)] * 2)
                for is_full in profiles:
                    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                        rows = pool.submit(play, scene, replace(inputs, is_full=is_full)).result()
                    for feature, interface, is_large, timing in rows:
                        table[feature, interface][is_large] = timing
                for (feature, interface), (small, large) in table.items():
                    print(f"{feature:34}{interface:8}{small} |{large}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
