"""The events of the floating keyboard, over a plain desktop whose field is the true text."""

import threading
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from textnext_desktop.desktop.delivery import Reading, Undelivered
from textnext_desktop.desktop.rewriting import BACKSPACE
from textnext_desktop.desktop.strokes import Chord, Modifier
from textnext_desktop.desktop.system import FocusMoved, Grabbed, Kind, OtherInput
from textnext_desktop.desktop.typist import ENTER, UNDO
from textnext_desktop.session.events import Typed
from textnext_desktop.ui.floating.grabs import chord_of
from textnext_desktop.ui.floating.view import FloatingView

from ..floating.plain_desktop import PlainDesktop
from . import texts
from .hands import WHOLE, Hands

_KINDS = (*[Kind.TEXT] * 5, Kind.PASSWORD, Kind.UNKNOWN)
_FIELDS = (("", ""), ("Dear Anna, ", ""), ("I rec", " it\nlater"), ("Hi 👍🏽", "there"))


class FloatingHands(Hands):
    name = "Floating"
    WEIGHTS: ClassVar = Hands.WEIGHTS | {"click": 6, "other_field": 6, "reading": 8}

    def __init__(self, run, worker, preferences):
        self.run, self.desktop = run, PlainDesktop()
        self._sent = self._read = None
        """The serials of the last delivery that has arrived, and of the last reading."""
        self.view = view = FloatingView(worker, preferences, self._make_courier, can_end=False)
        self.field, panel = view.typist.field, view.panel
        super().__init__(run, view.session, panel.bar, panel.keyboard_panel, view.inputs.scanning)
        self.desktop.edit = self._note_text
        # In a process of its own, it could not take the switches of the other views.
        preferences.changed.connect(lambda: QApplication.instance().removeEventFilter(view.inputs))
        # Nor could a late message take their focus. Offscreen, every new window is given it.
        view.bubble.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)

    def _make_courier(self, report):
        def overhear(news):
            if isinstance(news, Undelivered):
                self.run.faults.append(f"a key was not delivered: {news}")
            report(news)
            if isinstance(news, Reading):
                self._read = news.serial

        self._courier = self.desktop.courier(overhear)
        return self._courier

    def _note_text(self, before):
        self.earlier.append(before + self.desktop.after)
        return before

    def _on_desktop(self, action=lambda: None):
        """On the courier's thread, once it has sent every key."""
        done = threading.Event()
        self._courier._post(lambda _: (action(), done.set()))
        assert done.wait(self.run.patience), "the courier hangs"

    @property
    def hidden_letter(self):
        return texts.PASSWORD if self.desktop.kind is Kind.PASSWORD else super().hidden_letter

    def around(self):
        if self._sent != self.field.serial:
            self._sent = self.field.serial
            self._on_desktop()
        return self.desktop.before, self.desktop.after

    def known_around(self):
        return self.field.text_around_caret(WHOLE)

    def check(self):
        """After each event, before a reading could put the picture right."""
        (before, after), picture = self.around(), self.field._picture.sent
        is_part = before.endswith(picture.before) and after.startswith(picture.after)
        assert is_part, f"the picture {picture} is not of the field {before, after}"
        self.earlier.append(before + after)

    def enter(self):
        self.view.panel.show()
        self.other_field()

    def leave(self):
        self.session.settle(is_finished=True)
        self.view.panel.hide()

    def send_text(self, text):
        self.keyboard_panel.keyboard.struck.emit(ENTER if text == "\n" else text)

    def send_backspace(self):
        self.keyboard_panel.keyboard.struck.emit(BACKSPACE)

    def send_undo(self):
        self.keyboard_panel.keyboard.struck.emit(UNDO)

    def send_redo(self):
        self.keyboard_panel.keyboard.struck.emit(Chord("y", Modifier.CTRL))

    def send_switch(self, chooses):
        self.desktop.tell(Grabbed(chord_of(QKeySequence("Return" if chooses else "Space"))))
        QApplication.processEvents()

    def expect(self, event, act):
        """After Enter, and in a password field, it starts afresh."""
        (before, after), (*wanted, _) = self.around(), self.foresee(event)
        if self.field.view.kind is Kind.PASSWORD and isinstance(event, Typed):
            wanted = [before + event.text, after]
        elif event != Typed("\n"):
            return super().expect(event, act)
        act()
        assert [*self.around()] == wanted, f"against the rules: {event} gave {self.around()}"
        return True

    def expect_erased(self, act):
        before, after = self.around()
        act()
        assert self.around() == (before[:-1], after), "against the rules: Backspace"

    def click(self):
        """In the other program."""

        def move_caret(text, place):
            self.desktop.before, self.desktop.after = text[:place], text[place:]

        text = self.text
        self._tell(partial(move_caret, text, self.chance.randint(0, len(text))), OtherInput())

    def other_field(self):
        def move_focus(kind, before, after):
            self.desktop.kind, self.desktop.before, self.desktop.after = kind, before, after

        kind = self.chance.choice(_KINDS)
        self._tell(partial(move_focus, kind, *self.chance.choice(_FIELDS)), FocusMoved())

    def _tell(self, change, news):
        self._on_desktop(lambda: (change(), self.desktop.tell(news)))
        QApplication.processEvents()

    def reading(self):
        """Once the field has been read, the picture is all of it."""
        self.run.wait(lambda: self._read == self.field.serial, "the field was not read")
        self.run.let_run()
        if self.field.is_told:
            assert self.known_around() == self.around(), "the picture is not of the field"
        is_private = self.desktop.kind is Kind.PASSWORD
        assert not (is_private and self.session.offer.ranked), "words show in a password field"
