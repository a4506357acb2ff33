"""The events that every view takes, each with what it may do to the text.

A method that is named in WEIGHTS makes one event. It returns False if there was none to make.
"""

from collections import deque
from functools import partial
from typing import ClassVar
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from textnext_desktop.session.events import Edit, Erased, Typed, TypingState
from textnext_desktop.session.offer import OTHER_WORDS
from textnext_desktop.session.rules import apply_event, paragraph_of
from textnext_desktop.ui.access.targets import Target
from textnext_desktop.ui.suggestions.buttons import PhraseButton, WordButton
from textnext_desktop.ui.widgets.key import Key

from . import texts

WHOLE = 10**6
# These open a dialog, or turn the next key into another program's shortcut.
_LEFT_ALONE = {"My details", "Ctrl", "Super", "Alt", "More keys"}


def click(widget, **place):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, **place)


class Hands:
    """A subclass tells the true text around the caret, and sends keys in its view's way."""

    WEIGHTS: ClassVar = {
        "key": 200,
        "words": 14,
        "screen_key": 90,
        "backspace": 80,
        "accept": 70,
        "phrase": 4,
        "undo": 35,
        "redo": 15,
        "scan_step": 100,
        "scan_choice": 40,
    }

    def __init__(self, run, session, bar, keyboard_panel, scanning):
        self.run, self.chance, self.session = run, run.chance, session
        self.bar, self.keyboard_panel, self.scanning = bar, keyboard_panel, scanning
        self.earlier = deque([""], maxlen=3000)
        """The texts that Undo may bring back."""
        self._keys = texts.keys(self.chance)
        self._keyboard, self._screen_keys = None, []

    @property
    def text(self):
        return "".join(self.around())

    @property
    def hidden_letter(self):
        return texts.PAUSED if self.run.is_paused else ""

    def key(self, odd_share=0.2):
        luck = self.chance.random()
        text = self.chance.choice(texts.ODD_KEYS) if luck < odd_share else next(self._keys)
        text = (luck > 0.9 and self.hidden_letter) or text
        self.expect_typed(text, partial(self.send_text, text))

    def words(self):
        """Keys in a row, each an event, since only whole words are learned and corrected."""
        for _ in range(self.chance.randrange(8, 40)):
            self.key(odd_share=0)
            self.check()
            self.run.count("key")
        if self.chance.random() < 0.3:
            self.run.settle()
        return False

    def screen_key(self):
        if self._keyboard is not (keyboard := self.keyboard_panel.keyboard):
            self._keyboard, self._screen_keys = keyboard, keyboard.findChildren(Key)
        return self._press(self.chance.choice(self._screen_keys))

    def backspace(self):
        self.expect_erased(self.send_backspace)

    def accept(self):
        if self.chance.random() < 0.12:
            self.run.await_answer()
        return self._press(self.chance.choice(self.bar.buttons))

    def phrase(self):
        self.run.settle()
        return self._press(self.bar.phrase)

    def undo(self):
        text = self.text
        self.expect_earlier(self.send_undo)
        if self.text != text and self.chance.random() < 0.5:
            self.run.count("redo")
            self.send_redo()
            assert self.text == text, "Redo did not bring the text back"

    def redo(self):
        self.expect_earlier(self.send_redo)

    def scan_step(self):
        if self.session.settings.switches and self.chance.random() < 0.05:
            self.run.linger(lambda: self.scanning.marked)
        return bool(self.scanning.marked) and self.expect_same(partial(self.send_switch, False))

    def scan_choice(self):
        """What it chooses is pressed here and not by a timer, so that no news comes between."""
        if not self.scanning.marked:
            return False
        chosen, marked = [], self.scanning.marked
        with patch.object(Target, "press", lambda target: chosen.append(target)):
            self.expect_same(partial(self.send_switch, True))
        if not chosen:
            return True
        assert chosen == marked, "the switch chose what was not framed"
        return self._press(chosen[0].widget, chosen[0]._action)

    def _press(self, button, act=None):
        """By a click, unless `act` is another way."""
        label, act = getattr(button, "label", ""), act or partial(self.send_click, button)
        # Once it is chosen, such a word is written anew, and may be learned.
        if not (button.isVisible() and button.isEnabled()) or texts.unstored_in(label):
            return False
        if isinstance(button, PhraseButton) and not label:
            return self.expect_same(act)
        if isinstance(button, WordButton | PhraseButton):
            return bool(label) and self.expect(self.event_for(label), act)
        if isinstance(button, Key) and button.accessibleName() not in _LEFT_ALONE:
            return self._press_key(button, act)
        return self.press_other(button, act)

    def _press_key(self, key, act):
        name = key.accessibleName()
        if not self.keyboard_panel.isAncestorOf(key):
            return False
        if len(name) == 1 or name == "Space":
            return self.expect_typed(" " if name == "Space" else name, act)
        expect = {"Backspace": self.expect_erased, "Undo": self.expect_earlier}
        return expect.get(name, self.expect_near_caret)(act)

    def press_other(self, button, act):
        return False

    def event_for(self, label):
        assert label != OTHER_WORDS
        return self.session.labels.event_for(label, spaced=self.session.settings.automatic_space)

    def foresee(self, event):
        """The text around the caret and the typing state that the rules make of the event."""
        (before, after), target = self.around(), self.session.target
        line = paragraph_of(*self.known_around())
        edit, state = apply_event(line, target.state, event, self.session.language)
        if isinstance(event, Typed) and not target.can_apply(edit):
            edit, state = Edit(event.text), TypingState()
        if not (target.can_apply(edit) and (isinstance(event, Typed) or target.takes_suggestions)):
            return before, after, target.state
        kept = before[: len(before) - edit.remove_before]
        return kept + edit.insert, edit.insert_after + after[edit.remove_after :], state

    def expect(self, event, act):
        wanted, corrections = self.foresee(event), self.run.corrections
        act()
        found = (*self.around(), self.session.target.state)
        if corrections == self.run.corrections:
            assert found == wanted, f"against the rules: {event} gave {found}, and not {wanted}"

    def expect_typed(self, text, act):
        self.expect(Typed(text), act)

    def expect_same(self, act):
        text, corrections = self.text, self.run.corrections
        act()
        assert self.text == text or corrections != self.run.corrections, "the text changed unasked"

    def expect_earlier(self, act):
        known = list(self.earlier)
        act()
        assert self.text in reversed(known), "Undo or Redo made a text that never was"

    def expect_near_caret(self, act):
        """For arrows, word keys and the like: at most the word on each side may change."""
        before, after = self.around()
        start, end = before.rsplit(maxsplit=1)[:-1], after.split(maxsplit=1)[1:]
        corrections = self.run.corrections
        act()
        is_kept = self.text.startswith("".join(start)) and self.text.endswith("".join(end))
        assert is_kept or corrections != self.run.corrections, "text far from the caret changed"

    def erased_state(self):
        line, state = paragraph_of(*self.known_around()), self.session.target.state
        return apply_event(line, state, Erased(), self.session.language)[1]

    def send_click(self, button):
        click(button)
