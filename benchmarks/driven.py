"""A real view with no screen, and what someone who makes no errors would press next in it.

It uses nothing that earlier versions lack, so that they can be measured with it too.
"""

import argparse
import json
import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from rapidfuzz.distance import Prefix

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
from textnext_desktop.session import replier
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.events import Accepted, Typed
from textnext_desktop.session.session import Session
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.text.key_layout import load_key_layout
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import SuggestionButton
from textnext_desktop.ui.widgets.key_button import KeyButton
from textnext_desktop.ui.window import Window

KEYS = [key for row in load_key_layout("qwerty") for key in row]
LETTERS = {face for key in KEYS for face in (key.letter, key.shifted)}
SYMBOLS = {face for key in KEYS for face in (key.symbol, key.shifted_symbol)}
_WORD_GOES_ON = re.compile(r"\w|'\w")
_MOST_PRESSES_A_CHARACTER = 10


@dataclass
class View:
    window: QWidget
    """It has `inputs`, and shows suggestions and a keyboard."""
    session: Session
    clear: Callable[[], object]

    @property
    def text(self) -> str:
        """The line that is being written."""
        return self.session.target.text_around_caret(10_000)[0].rpartition("\n")[2]

    def settle(self) -> None:
        """Until the words, the phrase and whatever else was asked for have come."""
        QApplication.processEvents()
        while not self.session.is_up_to_date:
            time.sleep(0.0005)
            QApplication.processEvents()
        self.session.worker.submit(lambda _: None).result()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def buttons(self) -> dict[str, QAbstractButton]:
        """By name. Suggestions are not among them, and keys win over other buttons."""
        every = [*self.window.findChildren(QAbstractButton), *self.window.findChildren(KeyButton)]
        shown = (b for b in every if b.isVisible() and not isinstance(b, SuggestionButton))
        return {button.accessibleName() or button.text(): button for button in shown}


def write_view(worker: Worker, preferences: Preferences) -> View:
    window = Window(worker, preferences)
    window.files.start_with(None)
    return View(window, window.session, lambda: window.editor.load(""))


def talk_view(worker: Worker, preferences: Preferences) -> View:
    """It is silent: the voice is closed."""
    window = write_view(worker, preferences).window
    window.speech.close()
    talk = window.talk.open()
    return View(talk, window.session, talk.line.wipe)


VIEWS = {"write": write_view, "talk": talk_view}


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("text", type=Path)
    parser.add_argument("--lines", type=int, help="only so many")
    parser.add_argument("--view", choices=VIEWS, default="write")
    parser.add_argument("--size", type=int, nargs=2, default=(920, 720))
    parser.add_argument("--neural", action="store_true", help="it must be installed")
    parser.add_argument("--set", nargs="*", default=[], metavar="SETTING=JSON")
    return parser


def lines_of(path: Path, most: int | None) -> list[str]:
    """Those that QWERTY's pages can type."""
    lines = (" ".join(line.split()) for line in path.read_text("utf-8").splitlines())
    return [line for line in lines if line and set(line) <= LETTERS | SYMBOLS | {" "}][:most]


@contextmanager
def opened(arguments: argparse.Namespace, **settings: object) -> Iterator[View]:
    """With a profile and settings of its own. Nothing is learned."""
    # The counts must not depend on the machine's load.
    replier.PATIENCE_SECONDS = replier._AIM_SECONDS = 30
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application, installed = QApplication([]), neural_folder()
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TEXTNEXT_HOME"] = home
        if arguments.neural:
            neural_folder().symlink_to(installed)
        chosen = {name: json.loads(v) for name, _, v in (s.partition("=") for s in arguments.set)}
        file = SettingsFile(Path(home))
        quiet = {"learning": False, "underline": False, "neural_offer_dismissed": True}
        file.change(neural=arguments.neural, **quiet | settings | chosen)
        worker = Worker(lambda: Assistant(Profile(), file.peek()), BUILT_IN_MODEL)
        view = VIEWS[arguments.view](worker, Preferences(file, file.peek()))
        view.window.resize(*arguments.size)
        view.window.show()
        # Painting would take most of the time.
        view.window.setUpdatesEnabled(False)
        deadline = time.monotonic() + 120
        while not view.session.offer.ranked or view.session.is_rescored != arguments.neural:
            if time.monotonic() > deadline:
                raise SystemExit("The model did not load.")
            view.session.ask_again()
            view.settle()
            time.sleep(0.1)
        try:
            yield view
        finally:
            view.clear()
            view.window.close()
            worker.join()


def presses_for(
    view: View, line: str, *, exact: bool, has_right_button: bool = False
) -> Iterator[tuple[QAbstractButton, bool]]:
    """Each button, and whether the right mouse button presses it, until the view holds the line.

    Unless `exact`, case is ignored. A supplied space may stay at the end.
    """
    same = str if exact else str.lower
    for _ in range(_MOST_PRESSES_A_CHARACTER * len(line)):
        view.settle()
        if same(view.text.removesuffix(" ")) == same(line):
            return
        yield _next_press(view, same(line), same, has_right_button)
    print(f"NOT WRITTEN: {line!r} came out as {view.text!r}")


def _next_press(
    view: View, line: str, same: Callable[[str], str], has_right_button: bool
) -> tuple[QAbstractButton, bool]:
    text, buttons = same(view.text), view.buttons()
    done = Prefix.similarity(text, line)
    rest = line[done:]

    def reach(event: Accepted | Typed) -> int:
        """How much of the line would be right after it, or 0 if it would write anything else."""
        edit = view.session.change_for(event).edit
        after = same(text[: len(text) - edit.remove_before] + edit.insert)
        is_cut = isinstance(event, Accepted) and _WORD_GOES_ON.match(line[len(after.rstrip()) :])
        fits = line.startswith(after.removesuffix(" ")) and not is_cut
        return Prefix.similarity(after, line) * fits

    if text[done:] and not (text[done:] == " " and rest and reach(Typed(rest[0])) > done):
        return buttons["Backspace"], False
    bar = view.window.findChild(SuggestionBar)
    offers = [b for b in bar.findChildren(SuggestionButton) if b.label and b.isVisible()]
    reaches = {button: reach(Accepted(button.label)) for button in offers if not text[done:]}
    # A word's key supplies the spaces on both sides.
    word = re.match(r"([\w']+)" if text[-1:] in " " else r" ([\w']+)", rest)
    if word and not text[done:] and (key := buttons.get(f"Word: {word[1]}")):
        reaches[key] = done + word.end() + rest[word.end() :].startswith(" ")
    if max(reaches.values(), default=0) > done:
        return max(reaches, key=reaches.__getitem__), False
    if view.session.target.state.provisional_space and reach(Typed(rest[0])) <= done:
        # Or the mark would take the supplied space back.
        return buttons["Space"], False
    if rest[:2] in (".", ". ") and "Full stop" in buttons:
        return buttons["Full stop"], False
    wanted = "Space" if rest[0] == " " else rest[0]
    faces = {name if len(name) > 1 else same(name): key for name, key in buttons.items()}
    if wanted in faces:
        return faces[wanted], False
    symbols = buttons["Digits and symbols"]
    if symbols.marked == (wanted in LETTERS):
        return symbols, False
    pairs = (
        (k.shifted_symbol, k.symbol) if symbols.marked else (k.shifted, k.letter) for k in KEYS
    )
    if has_right_button and (key := faces.get(dict(pairs).get(wanted, ""))):
        return key, True
    return buttons["Shift"], False
