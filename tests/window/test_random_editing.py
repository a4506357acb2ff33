"""The editor against the pure typing rules on plain strings, over a long seeded run."""

import gc
import os
import random
import sys
from collections import deque
from itertools import product
from pathlib import Path

import pytest
import regex
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.events import Accepted, Erased, Surroundings, Typed, TypingState
from textnext_desktop.session.rules import apply_event
from textnext_desktop.ui.text.editor import Editor

from ..session.buffer import session_without_worker

KEYS = [*"abcdeABC   .,?'\"()-/1\n", "👍🏽", "👩‍👩‍👧", "🇩🇪", "é", "\u00a0"]
WORDS = ["the", "don't", "Café", "a", "looking forward"]
ANY_STATE = {TypingState(*flags) for flags in product((False, True), repeat=3)}
NONE = Qt.KeyboardModifier.NoModifier


class Run:
    def __init__(self, editor):
        self.editor, self.random = editor, random.Random(5)
        self.states = {TypingState()}
        self.earlier = deque([""], maxlen=3000)

    def around(self):
        return self.editor.text_around_caret(10**6)

    def text(self):
        return self.editor.document().toRawText().replace("\u2029", "\n")

    def key(self, key, text=""):
        QApplication.sendEvent(self.editor, QKeyEvent(QEvent.Type.KeyPress, key, NONE, text))

    def follow_rules(self, event, act):
        before, after = self.around()
        line = Surroundings(before.rpartition("\n")[2], after.partition("\n")[0])
        act()
        result, possible = self.around(), set()
        for state in self.states:
            edit, state = apply_event(line, state, event, self.editor.session.language)
            kept = before[: len(before) - edit.remove_before]
            if result == (kept + edit.insert, edit.insert_after + after[edit.remove_after :]):
                possible.add(state)
        assert possible, (before[-20:], after[:20], event)
        self.states = possible

    def type(self):
        text = self.random.choice(KEYS)
        self.follow_rules(Typed(text), lambda: self.key(0, text))

    def accept(self):
        event = Accepted(self.random.choice(WORDS))
        self.follow_rules(event, lambda: self.editor.session.accept(event.word))

    def dead_key(self):
        text = self.text()
        QApplication.sendEvent(self.editor, QInputMethodEvent("^", []))
        self.editor.session.accept("never")
        assert self.text() == text
        commit = QInputMethodEvent()
        commit.setCommitString("ê")
        self.follow_rules(Typed("ê"), lambda: QApplication.sendEvent(self.editor, commit))

    def erase(self):
        before, after = self.around()
        self.key(Qt.Key.Key_Backspace)
        left, right = self.around()
        assert (before.startswith(left), right) == (True, after)
        assert len(regex.findall(r"\X", before[len(left) :])) == bool(before)
        line = Surroundings("", "")
        self.states = {
            apply_event(line, s, Erased(), self.editor.session.language)[1] for s in self.states
        }

    def click(self):
        text, place = self.text(), QPoint(self.random.randrange(300), self.random.randrange(200))
        QTest.mouseClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=place)
        assert self.text() == text
        self.states = ANY_STATE

    def undo(self):
        text, could = self.text(), self.editor.document().isUndoAvailable()
        self.editor.undo()
        assert self.text() in reversed(self.earlier)
        if could and self.random.random() < 0.5:
            self.editor.redo()
            assert self.text() == text
        self.states = ANY_STATE

    def step(self):
        actions = [self.type, self.accept, self.erase, self.click, self.undo, self.dead_key]
        self.random.choices(actions, [60, 12, 12, 5, 7, 4])[0]()
        text = self.text()
        assert self.editor.text_document.text_for_file() == text.replace("\n", os.linesep)
        self.earlier.append(text)
        if len(text) > 400:
            self.editor.selectAll()
            self.key(Qt.Key.Key_Delete)
            self.earlier.append("")
            self.states = ANY_STATE


def memory():
    """Python's blocks, and on Linux the resident bytes."""
    gc.collect()
    pages = Path("/proc/self/statm").read_text().split()[1] if sys.platform == "linux" else 0
    return sys.getallocatedblocks(), int(pages) * 4096


@pytest.fixture
def run(qtbot):
    editor = Editor(session_without_worker())
    editor.session.focus(editor, id)
    qtbot.addWidget(editor)
    editor.show()
    return Run(editor)


def test_text_changes_only_as_the_rules_say(run):
    for _ in range(3000):
        run.step()
    assert len(set(run.earlier)) > 1000


@pytest.mark.slow
def test_memory_levels_off_over_100_000_edits(run):
    samples, most_steps = [], 0
    for event in range(100_000):
        run.step()
        most_steps = max(most_steps, run.editor.document().availableUndoSteps())
        if event % 100 == 0:
            QApplication.processEvents()
        if event % 2500 == 0:
            samples.append(memory())
    (early_blocks, early_bytes), (late_blocks, late_bytes) = (
        map(max, zip(*half, strict=True)) for half in (samples[:20], samples[20:])
    )
    assert most_steps < 10_000
    assert late_blocks - early_blocks < 10_000
    assert late_bytes - early_bytes < 2_000_000
