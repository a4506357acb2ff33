"""How soon a sentence is checked while typing goes on, and what that costs the keys.

    python -m benchmarks.proofreading PLANTED_FILE [--neural FOLDER] [--sentences 12]

The file is from benchmarks.planting. Its sentences are typed into the window, off screen, at five
keys a second with no pause: once with the underline, and once without. A key is timed from when
it was due until its letter has been painted, and until its suggestions have come.
"""

import argparse
import json
import os
import resource
import tempfile
import time
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from benchmarks.window import KEY_SECONDS, percentiles
from textnext_desktop.session.starting import start_worker
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.window import Window

START_SECONDS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("planted", type=Path)
    parser.add_argument("--neural", type=Path, help="the folder of an installed neural model")
    parser.add_argument("--sentences", type=int, default=12)
    arguments = parser.parse_args()
    lines = arguments.planted.read_text(encoding="utf-8").splitlines()[: arguments.sentences]
    sentences = [json.loads(line)["text"] for line in lines]
    for underline in (True, False):
        with tempfile.TemporaryDirectory() as home:
            os.environ |= {"TEXTNEXT_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
            if arguments.neural:
                Path(home, "neural").symlink_to(arguments.neural.absolute())
            with get_context("spawn").Pool(1) as pool:
                print(json.dumps(pool.apply(measure, (sentences, underline))), flush=True)


def measure(sentences: list[str], underline: bool) -> dict[str, Any]:
    _application = QApplication([])
    file = SettingsFile(settings_folder())
    settings = file.read()[0]
    worker = start_worker(settings)
    window = Window(worker, Preferences(file, settings))
    window.preferences.change(underline=underline)
    window.show()
    checked: dict[str, float] = {}
    answered: list[tuple[float, bool]] = []
    real_check = worker.check

    def check(request: Any, report: Callable[[Any], None]) -> None:
        def timed(sentence: Any) -> None:
            checked.setdefault(sentence.text if sentence else "", time.monotonic())
            report(sentence)

        real_check(request, timed)

    worker.check = check
    window.controller.shown.connect(
        lambda: answered.append((time.monotonic(), window.session.is_rescored))
    )
    due = time.monotonic() + START_SECONDS
    letters, answers, rescored, ends = [], [], [], {}
    run_until(due)
    for sentence in [*sentences, "And so the typing goes on"]:
        for key in f" {sentence}":
            answered.clear()
            press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, key)
            QApplication.sendEvent(window.editor, press)
            window.editor.viewport().repaint()
            letters.append(1000 * (time.monotonic() - due))
            run_until(due + KEY_SECONDS)
            answers.append(1000 * (answered[0][0] - due if answered else KEY_SECONDS))
            rescored.append(bool(answered) and answered[0][1])
            ends[sentence], due = due, time.monotonic()
    waits = sorted(checked.get(text, float("inf")) - ends[text] for text in sentences)
    figures = {
        "underline": underline,
        "letter_ms": percentiles(letters),
        "answer_ms": percentiles(answers),
        "rescored_percent": round(100 * sum(rescored) / len(rescored), 1),
        "peak_resident_mb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6),
    }
    if underline:
        median, longest = round(waits[len(waits) // 2], 2), round(waits[-1], 2)
        figures["checked_after_s"] = {"p50": median, "most": longest}
    worker.stop()
    worker.join()
    return figures


def run_until(moment: float) -> None:
    loop = QEventLoop()
    wait = max(round(1000 * (moment - time.monotonic())), 0)
    timer = QTimer(loop, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(wait)
    loop.exec()


if __name__ == "__main__":
    main()
