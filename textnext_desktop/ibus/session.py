"""What each key does. No key ever waits for the model."""

import time
from dataclasses import dataclass

from textnext_desktop.editing.events import Edit, Erased, Event, Expanded, Typed, TypingState
from textnext_desktop.editing.rules import apply_event
from textnext_desktop.ibus import keys
from textnext_desktop.ibus.field import Field
from textnext_desktop.ibus.focus import Focus
from textnext_desktop.ibus.keys import Composer, Key
from textnext_desktop.ibus.offering import Offering
from textnext_desktop.ibus.typed_run import TypedRun
from textnext_desktop.ibus.wire import Output

# Longer than the usual wait before a held key repeats.
_HELD_SECONDS = 0.7


@dataclass(frozen=True)
class _Reversal:
    """An accept is several edits to the application, so its own Undo would take several."""

    edit: Edit
    state: TypingState
    is_undo: bool


class Session:
    def __init__(self, output: Output, offering: Offering) -> None:
        self._output, self._offering = output, offering
        self.focus = Focus()
        self._field, self._composer, self._run = Field(output), Composer(), TypedRun()
        self._state = TypingState()
        self._reversal: _Reversal | None = None
        self._is_writing = False
        """Whether keys came from this field. Qt's password fields send their text, but no keys."""
        self._hotkey_down = (0, 0.0)

    def key(self, key: Key) -> bool:
        """Returns whether it was used up."""
        if key.is_release:
            was_hotkey, self._hotkey_down = self._hotkey_down[0] == key.symbol, (0, 0)
            return was_hotkey
        if key.is_modifier:
            return False
        self._offering.note("")
        if self._takes_hotkey(key):
            return True
        composed = self._composer.compose(key)
        if not self.focus.is_on:
            if composed:
                self._output.commit(composed)
            return composed is not None
        self._is_writing, self._offering.caps_lock = True, bool(key.state & keys.CAPS_LOCK)
        if composed is not None:
            return not composed or self._type(composed, key_text="")
        if text := self._composer.text_of(key):
            return self._type(text, key_text=text)
        return self._command(key)

    def accept(self, place: int) -> None:
        if place < len(self._offering.showing):
            event = self._offering.event_for(place)
            edit, state = self._rules(event)
            if isinstance(event, Expanded):
                self._settle(is_finished=False)
            else:
                self._run.note(edit)
            self._reversibly(edit, state, is_undo=True)

    def take_surroundings(self, text: str, caret: int, anchor: int) -> None:
        if not self.focus.is_on:
            return
        if self.focus.counts_utf16:
            caret, anchor = (_code_points(text, units) for units in (caret, anchor))
        earlier, start, end = self._field.before, min(caret, anchor), max(caret, anchor)
        if not self._field.take_report(text[:start], text[end:]) and start == end:
            return
        self._learn(earlier, is_finished=False)
        self._state, self._reversal = TypingState(), None
        if self._is_writing and start == end and self._field.before[-1:].strip():
            self._ask()
        else:
            self._offering.hide()

    def take_content_type(self, purpose: int, hints: int) -> None:
        was_on = self.focus.is_on
        self.focus.purpose, self.focus.hints = purpose, hints
        if was_on and not self.focus.is_on:
            self._field.release()
            self.focus_moved()

    def caret_moved(self) -> None:
        """IBus has committed the pre-edit text."""
        self._settle(is_finished=False)
        self._composer.reset()
        self._field.forget()
        self._state, self._reversal, self._is_writing = TypingState(), None, False
        self._offering.hide()

    def focus_moved(self) -> None:
        self.caret_moved()
        self._field.is_told = False
        self._offering.forget()
        self._offering.note("")

    def _takes_hotkey(self, key: Key) -> bool:
        place, now = key.symbol - keys.F1, time.monotonic()
        is_switch = (place, key.modifiers) == (0, keys.SHIFT) and not self.focus.is_private
        is_accept = not key.modifiers and 0 <= place < len(self._offering.showing)
        is_held = self._hotkey_down[0] == key.symbol and now - self._hotkey_down[1] < _HELD_SECONDS
        self._hotkey_down = (key.symbol, now) if is_switch or is_accept or is_held else (0, 0)
        if is_switch and not is_held:
            self._field.release()
            self.caret_moved()
            self.focus.switch()
            self._offering.note(f"TextNext is {'on' if self.focus.is_on else 'off'} here")
        elif is_accept and not is_held:
            self.accept(place)
        return is_switch or is_accept or is_held

    def _type(self, text: str, key_text: str) -> bool:
        edit, self._state = self._rules(Typed(text))
        self._run.note(edit)
        self._reversal = None
        is_passed = bool(key_text) and self._field.passes_through(edit, key_text)
        if not is_passed:
            self._field.apply(edit, holds_space=self._state.provisional_space)
        self._ask()
        return not is_passed

    def _command(self, key: Key) -> bool:
        reversal, self._reversal = self._reversal, None
        if reversal and _reverses(key, reversal) and not self.focus.is_terminal:
            self._run = TypedRun()
            self._reversibly(reversal.edit, reversal.state, is_undo=not reversal.is_undo)
            return True
        if key.symbol == keys.BACKSPACE and not key.is_shortcut and self._field.before:
            self._state = self._rules(Erased())[1]
            self._run.note(Edit(remove_before=1))
            is_done = self._field.erase()
            self._ask()
            return is_done
        ends_line = key.symbol in (keys.RETURN, keys.PAD_ENTER, keys.TAB)
        if (
            ends_line
            and self._rules(Typed("\n"))[0].remove_before
            and not self._field.after.strip()
        ):
            self._run.note(Edit(remove_before=1))
            self._field.erase()
        # Over XIM, a key that is let through would overtake the commit.
        is_forwarded = bool(self._field.held) and self.focus.client in ("xim", "")
        self._field.release()
        if is_forwarded:
            self._output.press(key.symbol, key.code, key.state)
        self._settle(is_finished=ends_line)
        self._state = TypingState()
        self._offering.hide()
        if key.symbol == keys.ESCAPE:
            self._is_writing = False
        self._field.expect_a_jump()
        return is_forwarded

    def _reversibly(self, edit: Edit, state: TypingState, *, is_undo: bool) -> None:
        field = self._field
        if not field.can_apply(edit):
            return
        kept = len(field.before) - edit.remove_before
        back = Edit(
            field.before[kept:],
            len(edit.insert),
            len(edit.insert_after),
            field.after[: edit.remove_after],
        )
        self._reversal = _Reversal(back, self._state, is_undo)
        self._state = state
        field.apply(edit, holds_space=state.provisional_space)
        self._ask()

    def _rules(self, event: Event) -> tuple[Edit, TypingState]:
        return apply_event(self._field.surroundings, self._state, event, self._offering.language)

    def _ask(self) -> None:
        self._offering.ask(self._field.before, self._field.after)

    def _settle(self, *, is_finished: bool) -> None:
        self._learn(self._field.before, is_finished=is_finished)

    def _learn(self, before: str, *, is_finished: bool) -> None:
        text = self._run.take(before, self._offering.language, is_finished=is_finished)
        if self.focus.is_on and not self.focus.is_terminal:
            self._offering.learn(text)


def _reverses(key: Key, reversal: _Reversal) -> bool:
    undo = {(ord("z"), keys.CONTROL)}
    redo = {(ord("y"), keys.CONTROL), (ord("z"), keys.CONTROL | keys.SHIFT)}
    return (key.symbol | 0x20, key.modifiers) in (undo if reversal.is_undo else redo)


def _code_points(text: str, utf16_units: int) -> int:
    return len(text.encode("utf-16-le")[: 2 * utf16_units].decode("utf-16-le", "ignore"))
