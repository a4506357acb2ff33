"""What each key does. No key ever waits for the model.

Until there is proof that the field takes ordinary text, keys only pass through.
"""

import time
from dataclasses import dataclass, replace

from rapidfuzz.distance import Postfix

from textnext_desktop.desktop.ibus import keys
from textnext_desktop.desktop.ibus.evidence import Echo, Widths
from textnext_desktop.desktop.ibus.field import Field
from textnext_desktop.desktop.ibus.focus import Focus, Proof
from textnext_desktop.desktop.ibus.keys import Composer, Key
from textnext_desktop.desktop.ibus.offering import Offering
from textnext_desktop.desktop.ibus.typed_run import TypedRun
from textnext_desktop.desktop.ibus.wire import Output
from textnext_desktop.session.events import (
    Edit,
    Erased,
    Event,
    Expanded,
    Surroundings,
    Typed,
    TypingState,
)
from textnext_desktop.session.rules import apply_event, text_after_word

# Longer than the usual wait before a held key repeats.
_HELD_SECONDS = 0.7
_DOUBLE_CLICK_SECONDS = 0.4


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
        self._echo, self._widths = Echo(), Widths()
        self._expects_news = False
        self._clicked_at: float | None = None
        self._hotkey_down = (0, 0.0)

    def key(self, key: Key) -> bool:
        """Returns whether it was used up."""
        if key.is_release:
            was_hotkey, self._hotkey_down = self._hotkey_down[0] == key.symbol, (0, 0)
            return was_hotkey
        if key.is_modifier:
            return False
        self._offering.note("")
        self._clicked_at = None
        if self._takes_hotkey(key):
            return True
        composed = self._composer.compose(key)
        if composed == "":
            return True
        text = composed or self._composer.text_of(key)
        if text and self.focus.may_give_proof:
            self._echo.note(text)
        elif not text:
            self._echo.typed = self._echo.typed[:-1] if key.is_backspace else ""
        self._offering.caps_lock = bool(key.state & keys.CAPS_LOCK)
        if not self.focus.proof:
            self._watch(text, key)
            if composed:
                self._output.commit(composed)
            return bool(composed)
        return self._type(text, key_text="" if composed else text) if text else self._command(key)

    def click(self, place: int, now: float) -> None:
        """A double click accepts once. IBus tells no click's own time, so one that comes before
        the next words show is taken for the second half too.
        """
        earlier, self._clicked_at = self._clicked_at, now
        if earlier is None or (
            now - earlier >= _DOUBLE_CLICK_SECONDS and self._offering.is_up_to_date
        ):
            self.accept(place)

    def accept(self, place: int) -> None:
        if place < len(self._offering.showing):
            event = self._offering.event_for(self._offering.showing[place])
            edit, state = self._rules(event)
            if isinstance(event, Expanded):
                self._settle(is_finished=False)
            else:
                self._note(edit)
            self._reversibly(edit, state, is_undo=True)

    def take_surroundings(self, text: str, caret: int, anchor: int) -> None:
        focus = self.focus
        if not focus.may_give_proof or focus.proof not in (None, Proof.ECHO):
            return
        if focus.counts_utf16:
            caret, anchor = (_code_points(text, units) for units in (caret, anchor))
        earlier, start, end = self._field.before, min(caret, anchor), max(caret, anchor)
        before, after = text[:start], text[end:]
        is_echo = self._echo.is_in(before) and start == end
        if not focus.proof:
            if is_echo:
                self._field.take_report(before, after)
                self._begin(Proof.ECHO)
            elif start != end and text.endswith(" " * 8):
                # So qterminal reports its line: padded, and as if selected.
                focus.seems_hidden = True
            return
        if not self._field.take_report(before, after) and start == end:
            return
        self._learn(earlier, is_finished=False)
        self._state, self._reversal = TypingState(), None
        if not (is_echo or self._expects_news):
            # No key explains it, so it may be a prompt, or another field.
            self._doubt()
        elif start == end and before[-1:].strip():
            self._ask()
        else:
            self._offering.hide()

    def take_caret(self, x: int, y: int, height: int) -> None:
        focus = self.focus
        if focus.is_terminal and focus.proof and y > self._widths.caret[1]:
            # The line was ended by no key, but by a paste or a program.
            self._doubt()
        is_proof = self._widths.differ_at(x, y, height)
        if is_proof and not (focus.proof or focus.can_tell_text) and focus.may_give_proof:
            self._field.before = self._echo.typed
            self._begin(Proof.WIDTHS)

    def take_content_type(self, purpose: int, hints: int) -> None:
        """It may come after the first keys, or be the only sign of another field."""
        if (purpose, hints) != (self.focus.purpose, self.focus.hints):
            self.focus.purpose, self.focus.hints = purpose, hints
            self._run = TypedRun()
            self._field.release()
            self.focus_moved()

    def caret_moved(self) -> None:
        """IBus has committed the pre-edit text. From Qt, this may mean another field."""
        self._settle(is_finished=False)
        self._composer.reset()
        self._field.forget()
        self._echo.typed = ""
        self._doubt()

    def focus_moved(self) -> None:
        self.caret_moved()
        self.focus.leave()
        self._echo = Echo()
        self._offering.forget()
        self._offering.note("")

    def _watch(self, text: str, key: Key) -> None:
        if not self.focus.may_give_proof:
            return
        if text or key.is_backspace:
            self.focus.seems_hidden |= text.isalnum()
            self._note(Edit(text, remove_before=key.is_backspace))
        else:
            self._run = TypedRun()
        if key.is_backspace or (text and text.isascii()):
            self._widths.note_key()
        else:
            # A terminal too has wide characters.
            self._widths.restart()

    def _begin(self, proof: Proof) -> None:
        """Catches up with the keys that went through, as far as the field shows them."""
        self.focus.proof, self.focus.seems_hidden = proof, False
        before, after = self._field.before, self._field.surroundings.after
        shown = Postfix.similarity(before, self._echo.typed)
        self._run.shorten_to(shown)
        for place in range(len(before) - shown, len(before)):
            around = Surroundings(before[:place].rpartition("\n")[2], after)
            event, language = Typed(before[place]), self._offering.language
            self._state = apply_event(around, self._state, event, language)[1]
        self._ask()

    def _doubt(self) -> None:
        self._field.release()
        self._field = Field(self._output)
        self._widths.restart()
        self.focus.proof, self._expects_news = None, False
        self._state, self._reversal, self._run = TypingState(), None, TypedRun()
        self._offering.hide()

    def _switch(self) -> None:
        focus, proof = self.focus, self.focus.proof
        self._field.release()
        self.caret_moved()
        focus.proof = proof
        focus.switch()
        if focus.proof:
            self._offering.note("TextNext is on for this line")
        else:
            self._offering.note(f"TextNext is {'on' if focus.may_give_proof else 'off'} here")

    def _takes_hotkey(self, key: Key) -> bool:
        place, now = key.symbol - keys.F1, time.monotonic()
        is_switch = (place, key.modifiers) == (0, keys.SHIFT) and not self.focus.is_barred
        is_accept = not key.modifiers and 0 <= place < len(self._offering.showing)
        is_held = self._hotkey_down[0] == key.symbol and now - self._hotkey_down[1] < _HELD_SECONDS
        self._hotkey_down = (key.symbol, now) if is_switch or is_accept or is_held else (0, 0)
        if is_switch and not is_held:
            self._switch()
        elif is_accept and not is_held:
            self.accept(place)
        return is_switch or is_accept or is_held

    def _type(self, text: str, key_text: str) -> bool:
        edit, self._state = self._rules(Typed(text))
        if not self._field.can_apply(edit):
            edit, self._state = Edit(text), TypingState()
        self._note(edit)
        self._reversal, self._expects_news = None, False
        is_passed = bool(key_text) and self._field.passes_through(edit, key_text)
        if not is_passed:
            self._field.apply(edit, self._state)
        self._ask()
        return not is_passed

    def _command(self, key: Key) -> bool:
        reversal, self._reversal = self._reversal, None
        if reversal and _reverses(key, reversal) and not self.focus.is_terminal:
            self._run = TypedRun()
            self._reversibly(reversal.edit, reversal.state, is_undo=not reversal.is_undo)
            return True
        if key.is_backspace and self._field.before:
            self._state = self._rules(Erased())[1]
            self._run.note(Edit(remove_before=1))
            is_done = self._field.erase()
            self._ask()
            return is_done
        ends_line = key.symbol in (keys.RETURN, keys.PAD_ENTER, keys.TAB)
        if ends_line and not self._field.after.strip():
            # The application breaks the line itself, once any supplied space has gone.
            edit = self._rules(Typed("\n"))[0]
            edit = replace(edit, insert=edit.insert[:-1])
            if edit.remove_before and self._field.can_apply(edit):
                self._run.note(edit)
                self._field.apply(edit, TypingState())
        # Over XIM, a key that is let through would overtake the commit.
        is_forwarded = bool(self._field.held) and self.focus.client in ("xim", "")
        self._field.release()
        if is_forwarded:
            self._output.press(key.symbol, key.code, key.state)
        self._settle(is_finished=ends_line)
        self._state = TypingState()
        self._offering.hide()
        self._field.expect_a_jump()
        self._expects_news = key.symbol != keys.ESCAPE
        # In a terminal this may run a command that asks for a password. Widths rule one out.
        if not key.only_edits and self.focus.proof is not Proof.WIDTHS:
            self._doubt()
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
        field.apply(edit, state)
        self._ask()

    def _rules(self, event: Event) -> tuple[Edit, TypingState]:
        return apply_event(self._field.surroundings, self._state, event, self._offering.language)

    def _ask(self) -> None:
        after = text_after_word(self._field.after, self._state)
        self._offering.ask(self._field.before, after, fits=self._fits)

    def _fits(self, event: Event) -> bool:
        return self._field.can_apply(self._rules(event)[0])

    def _note(self, edit: Edit) -> None:
        if self._offering.is_learning():
            self._run.note(edit)
        else:
            self._run = TypedRun()

    def _settle(self, *, is_finished: bool) -> None:
        self._learn(self._field.before, is_finished=is_finished)

    def _learn(self, before: str, *, is_finished: bool) -> None:
        text = self._run.take(before, is_finished=is_finished)
        if self.focus.proof in (Proof.ECHO, Proof.WIDTHS):
            self._offering.learn(text)


def _reverses(key: Key, reversal: _Reversal) -> bool:
    undo = {(ord("z"), keys.CONTROL)}
    redo = {(ord("y"), keys.CONTROL), (ord("z"), keys.CONTROL | keys.SHIFT)}
    return (key.symbol | 0x20, key.modifiers) in (undo if reversal.is_undo else redo)


def _code_points(text: str, utf16_units: int) -> int:
    return len(text.encode("utf-16-le")[: 2 * utf16_units].decode("utf-16-le", "ignore"))
