"""The events of Write and Talk, whose text is in an editor of ours."""

import os
from functools import partial
from typing import ClassVar

import regex
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from textnext_desktop.session.events import Typed
from textnext_desktop.storage.draft_file import read_draft
from textnext_desktop.storage.drafts import LINE, TEXT
from textnext_desktop.storage.folders import drafts_folder
from textnext_desktop.ui.text.editor import Editor

from . import texts
from .hands import WHOLE, Hands, click

_MOVES = ("Left", "Right", "Up", "Down", "Home", "End", "Ctrl+End", "Ctrl+End", "Ctrl+Shift+Left")
_LONGEST_TEXT = 250


class EditorHands(Hands):
    WEIGHTS: ClassVar = Hands.WEIGHTS | {
        "early_tab": 3,
        "dead_key": 15,
        "click": 20,
        "move": 30,
        "paste": 8,
        "clear": 30,
    }

    def __init__(self, run, view, editor):
        super().__init__(run, view.session, view.bar, view.keyboard_panel, view.inputs.scanning)
        self.view, self.editor = view, editor
        editor.changed.connect(lambda: self.earlier.append(self.text))

    @property
    def text(self):
        return self.editor.document().toRawText().replace("\u2029", "\n")

    def around(self):
        return Editor.text_around_caret(self.editor, WHOLE)

    known_around = around

    def check(self):
        """After each event."""
        document = self.editor.text_document
        assert document.text_for_file() == self.text.replace("\n", os.linesep), "the lines differ"
        assert document.availableUndoSteps() < 10_000, "Undo keeps too much"

    def check_draft(self, autosave, kind, is_wanted):
        assert autosave.flush()
        drafts = ["".join(read_draft(path).lines) for path in drafts_folder().glob(f"*{kind}")]
        wanted = [self.editor.text_document.text_for_file()] * is_wanted
        assert drafts == wanted, f"the draft is {drafts}"

    def press(self, name):
        keys = QKeySequence(name)[0]
        QTest.keyClick(self.editor, keys.key(), keys.keyboardModifiers())

    def send_text(self, text):
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, text)
        QApplication.sendEvent(self.editor, event)

    def send_backspace(self):
        self.press("Backspace")

    def send_undo(self):
        self.press("Ctrl+Z")

    def send_redo(self):
        self.press("Ctrl+Shift+Z")

    def send_switch(self, chooses):
        QTest.keyClick(self.view.windowHandle(), Qt.Key.Key_Return if chooses else Qt.Key.Key_Space)

    def send_click(self, button):
        """Or the button's hotkey."""
        hotkeys = dict(zip(self.bar.buttons, ("F1", "F2", "F3"), strict=False))
        if button in hotkeys and self.chance.random() < 0.5:
            self.press(hotkeys[button])
        else:
            click(button)

    def expect_erased(self, act):
        (before, after), has_selection = self.around(), self.editor.textCursor().hasSelection()
        earlier, state = list(self.earlier), self.erased_state()
        act()
        left, right = self.around()
        gone = len(regex.findall(r"\X", before[len(left) :]))
        is_erased = before.startswith(left) and right == after
        is_erased &= gone == (bool(before) and not has_selection)
        is_erased &= has_selection or self.editor.state == state
        # Backspace also takes back an automatic correction.
        assert is_erased or (self.run.corrections and self.text in earlier[-3:]), (
            f"against the rules: Backspace left {left, right} of {before, after}"
        )

    def early_tab(self):
        """Tab takes the best word for the key before it, and the key after it waits."""
        if texts.unstored_in("".join(self.editor.text_around_caret(WHOLE))):
            return False
        self.expect_typed("e", partial(self.send_text, "e"))
        foreseen, corrections = [], self.run.corrections

        def foresee():
            if self.session.is_up_to_date and not foreseen:
                best = self.session.offer.best
                foreseen.append(self.foresee(self.event_for(best) if best else Typed("\t")))

        self.view.controller.shown.connect(foresee)
        self.press("Tab")
        self.send_text("x")
        self.run.wait(lambda: foreseen, "a question was not answered", may_edit=True)
        self.view.controller.shown.disconnect(foresee)
        before, after, _ = foreseen[0]
        is_right = self.around()[0].endswith("x") and self.earlier[-2] == before + after
        assert is_right or corrections != self.run.corrections, "Tab did not wait for its word"
        return True

    def dead_key(self):
        start = partial(QApplication.sendEvent, self.editor, QInputMethodEvent("^", []))
        if self.editor.textCursor().hasSelection():
            return False
        self.expect_same(lambda: (start(), self.session.accept("never")))
        commit = QInputMethodEvent()
        commit.setCommitString("ê")
        return self.expect(Typed("ê"), partial(QApplication.sendEvent, self.editor, commit))

    def click(self):
        place = QPoint(1 + self.chance.randrange(500), 1 + self.chance.randrange(120))
        self.expect_same(partial(click, self.editor.viewport(), pos=place))

    def move(self):
        self.expect_same(partial(self.press, self.chance.choice(_MOVES)))

    def paste(self, clips=texts.CLIPS):
        (before, after), clip = self.around(), self.chance.choice(clips)
        QApplication.clipboard().setText(clip)
        self.press("Ctrl+V")
        assert self.around() == (before + clip, after), "against the rules: a paste"

    def clear(self):
        if len(self.text) < _LONGEST_TEXT:
            return False
        self.press("Ctrl+A")
        self.press("Delete")
        assert not self.text
        return True


class WriteHands(EditorHands):
    name = "Write"
    WEIGHTS: ClassVar = EditorHands.WEIGHTS | {"correction": 2, "save": 1}

    def __init__(self, run, window):
        super().__init__(run, window, window.editor)

    def enter(self):
        self.view.talk.leave()

    def check_stored(self):
        self.check_draft(self.view.files.autosave, TEXT, self.editor.document().isModified())

    def paste(self):
        super().paste([*texts.CLIPS, f" a pa{texts.PASTED}ted word "])

    def save(self):
        self.expect_same(partial(self.press, "Ctrl+S"))
        saved = self.view.files.current.path.read_bytes().decode()
        assert saved == self.text.replace("\n", os.linesep), "the file is not the text"

    def correction(self):
        """F7, and then the first correction."""
        walk = self.view.proofreading.walk
        self.run.settle()
        self.press("F7")
        self.run.wait(lambda: walk.mark or not walk.is_active, "F7 found no end")
        if is_flagged := bool(walk.mark and walk.mark.corrections):
            (before, after), word = self.around(), walk.mark.corrections[0]
            self.press("F1")
            assert self.text == before + word + after, "against the rules: a correction"
        self.expect_same(partial(self.press, "Esc"))
        assert not walk.is_active
        return is_flagged


class TalkHands(EditorHands):
    name = "Talk"
    WEIGHTS: ClassVar = EditorHands.WEIGHTS | {"speak": 12, "sentence": 15, "quick_phrase": 4}

    def __init__(self, run, view, window):
        super().__init__(run, view, view.line)
        self._window = window

    def enter(self):
        self._window.talk.open()

    def check_stored(self):
        self.check_draft(self.view.draft, LINE, bool(self.text.strip()))

    def expect_typed(self, text, act):
        return self._expect_spoken(act) if text == "\n" else super().expect_typed(text, act)

    def _press_key(self, key, act):
        speaks = key.accessibleName() in ("Enter", "Speak")
        return self._expect_spoken(act) if speaks else super()._press_key(key, act)

    def _expect_spoken(self, act):
        line = self.text.strip()
        if not line:
            return self.expect_same(act)
        act()
        assert (self.view.speaking.last, self.text) == (line, ""), "the line was not spoken"
        return True

    def speak(self):
        return self._expect_spoken(partial(self.press, "Return"))

    def sentence(self):
        if self.chance.random() < 0.2:
            self.run.linger(lambda: self.view.sentences.answer)
        return self._press(self.chance.choice(self.view.sentences.buttons))

    def quick_phrase(self):
        return self._press(self.chance.choice(self.view.sheet.quick.buttons))

    def press_other(self, button, act):
        if button in self.view.sheet.quick.buttons:
            return self.expect_same(act)
        if button not in self.view.sentences.buttons:
            return False
        sentence = button.label
        act()
        assert self.text == f"{sentence} ", "against the rules: a sentence"
        return True
