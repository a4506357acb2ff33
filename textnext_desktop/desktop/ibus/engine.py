"""An IBus engine: it turns keys into a session's events. No key ever waits for the model.

Until there is proof that the field takes ordinary text, keys only pass through.
"""

import time

from rapidfuzz.distance import Postfix

from textnext_desktop.desktop.ibus import keys
from textnext_desktop.desktop.ibus.evidence import Echo, Widths
from textnext_desktop.desktop.ibus.field import Field, Reversal
from textnext_desktop.desktop.ibus.focus import Focus, Proof
from textnext_desktop.desktop.ibus.keys import Composer, Key
from textnext_desktop.desktop.ibus.wire import Output
from textnext_desktop.session.events import (
    Edit,
    Erased,
    Typed,
    TypingState,
)
from textnext_desktop.session.offer import ACCEPT_KEYS, Offer
from textnext_desktop.session.rules import apply_event, paragraph_of
from textnext_desktop.session.session import Session

# Longer than the usual wait before a held key repeats.
_HELD_SECONDS = 0.7
_DOUBLE_CLICK_SECONDS = 0.4


class Engine:
    def __init__(self, output: Output, session: Session) -> None:
        self.output, self._session, self.focus = output, session, Focus()
        self._composer = Composer()
        self._use_new_field()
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
        self._session.focus(self._field, self._show)
        self.output.show_note("")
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
        self._session.caps_lock = bool(key.state & keys.CAPS_LOCK)
        if not self.focus.proof:
            self._watch(text, key)
            if composed:
                self.output.commit(composed)
            return bool(composed)
        if not text:
            return self._command(key)
        self._expects_news = False
        return self._type(Typed(text, is_key=not composed))

    def click(self, place: int, now: float) -> None:
        """A double click accepts once. IBus tells no click's own time, so one that comes before
        the next words show is taken for the second half too.
        """
        earlier, self._clicked_at = self._clicked_at, now
        if earlier is None or (
            now - earlier >= _DOUBLE_CLICK_SECONDS and self._session.is_up_to_date
        ):
            self.accept(place)

    def accept(self, place: int) -> None:
        if place < len(self._session.offer.ranked):
            label = self._session.offer.ranked[place]
            if self._session.labels.is_snippet(label):
                self._session.settle()
            self._session.accept(label)
            self._session.ask()

    def take_surroundings(self, text: str, caret: int, anchor: int) -> None:
        focus = self.focus
        if not focus.may_give_proof or focus.proof not in (None, Proof.ECHO):
            return
        if focus.counts_utf16:
            caret, anchor = (_code_points(text, units) for units in (caret, anchor))
        start, end = min(caret, anchor), max(caret, anchor)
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
        if is_news := self._field.is_news(before, after) or start != end:
            self._session.settle()
        self._field.take_report(before, after)
        if not is_news:
            return
        self._field.state, self._field.reversal = TypingState(), None
        if not (is_echo or self._expects_news):
            # No key explains it, so it may be a prompt, or another field.
            self._revoke_proof()
        elif start == end and before[-1:].strip():
            self._session.ask()
        else:
            self._session.hide()

    def take_caret(self, x: int, y: int, height: int) -> None:
        focus = self.focus
        if focus.is_terminal and focus.proof and y > self._widths.caret[1]:
            # The line was ended by no key, but by a paste or a program.
            self._revoke_proof()
        is_proof = self._widths.differ_at(x, y, height)
        if is_proof and not (focus.proof or focus.can_tell_text) and focus.may_give_proof:
            self._field.before = self._echo.typed
            self._begin(Proof.WIDTHS)

    def take_content_type(self, purpose: int, hints: int) -> None:
        """It may come after the first keys, or be the only sign of another field."""
        if (purpose, hints) != (self.focus.purpose, self.focus.hints):
            self.focus.purpose, self.focus.hints = purpose, hints
            self._field.typed_length = 0
            self._field.release()
            self.focus_moved()

    def caret_moved(self) -> None:
        """IBus has committed the pre-edit text. From Qt, this may mean another field."""
        self._session.focus(self._field, self._show)
        self._session.settle()
        self._composer.reset()
        self._field.forget()
        self._echo.typed = ""
        self._revoke_proof()

    def focus_moved(self) -> None:
        self.caret_moved()
        self.focus.leave()
        self._echo = Echo()
        self._session.forget()
        self.output.show_note("")

    def _watch(self, text: str, key: Key) -> None:
        if not self.focus.may_give_proof:
            return
        if text or key.is_backspace:
            self.focus.seems_hidden |= text.isalnum()
            self._session.drop_typed_if_interrupted()
            self._field.count_typed(Edit(text, key.is_backspace), self._session.learning.is_on())
        else:
            self._field.typed_length = 0
        if key.is_backspace or (text and text.isascii()):
            self._widths.note_key()
        else:
            # A terminal too has wide characters.
            self._widths.restart()

    def _begin(self, proof: Proof) -> None:
        """Catches up with the keys that went through, as far as the field shows them."""
        self.focus.proof, self.focus.seems_hidden = proof, False
        field, language = self._field, self._session.language
        shown = Postfix.similarity(field.before, self._echo.typed)
        field.typed_length = min(field.typed_length, shown)
        for place in range(len(field.before) - shown, len(field.before)):
            around, event = (
                paragraph_of(field.before[:place], field.after),
                Typed(field.before[place]),
            )
            field.state = apply_event(around, field.state, event, language)[1]
        self._session.ask()

    def _revoke_proof(self) -> None:
        self._field.release()
        self._use_new_field()
        self._widths.restart()
        self.focus.proof, self._expects_news = None, False
        self._session.hide()

    def _use_new_field(self) -> None:
        self._field = Field(self.output, self.focus)
        self._session.focus(self._field, self._show)

    def _show(self, offer: Offer) -> None:
        self.output.show_words(offer.ranked)

    def _switch(self) -> None:
        focus, proof = self.focus, self.focus.proof
        self._field.release()
        self.caret_moved()
        focus.proof = proof
        focus.switch()
        if focus.proof:
            self.output.show_note("TextNext is on for this line")
        else:
            self.output.show_note(f"TextNext is {'on' if focus.may_give_proof else 'off'} here")

    def _takes_hotkey(self, key: Key) -> bool:
        is_switch = key.symbol == keys.F1 and key.modifiers == keys.SHIFT
        is_switch &= not self.focus.is_barred
        is_accept = key.name in ACCEPT_KEYS[: len(self._session.offer.ranked)]
        now = time.monotonic()
        is_held = self._hotkey_down[0] == key.symbol and now - self._hotkey_down[1] < _HELD_SECONDS
        self._hotkey_down = (key.symbol, now) if is_switch or is_accept or is_held else (0, 0)
        if is_switch and not is_held:
            self._switch()
        elif is_accept and not is_held:
            self.accept(ACCEPT_KEYS.index(key.name))
        return is_switch or is_accept or is_held

    def _type(self, event: Typed | Erased) -> bool:
        is_used_up = self._session.type(event)
        self._session.ask()
        return is_used_up

    def _command(self, key: Key) -> bool:
        reversal, self._field.reversal = self._field.reversal, None
        if reversal and _reverses(key, reversal) and not self.focus.is_terminal:
            self._field.reverse(reversal)
            self._session.ask()
            return True
        if key.is_backspace and self._field.before:
            return self._type(Erased())
        if self._field.held_after and not key.modifiers:
            self._session.settle()
            if self._field.step(key.symbol):
                self._session.ask()
                return True
        ends_line = key.symbol in (keys.RETURN, keys.PAD_ENTER, keys.TAB)
        if ends_line and not self._field.after.strip():
            self._session.prepare_for_enter()
        # Over XIM, a key that is let through would overtake the commit.
        is_forwarded = bool(self._field.held) and self.focus.client in ("xim", "")
        self._field.release()
        if is_forwarded:
            self.output.press(key.symbol, key.code, key.state)
        self._session.settle(is_finished=ends_line)
        self._field.state = TypingState()
        self._session.hide()
        self._field.expect_a_jump()
        self._expects_news = key.symbol != keys.ESCAPE
        # In a terminal this may run a command that asks for a password. Widths rule one out.
        if not key.only_edits and self.focus.proof is not Proof.WIDTHS:
            self._revoke_proof()
        return is_forwarded


def _reverses(key: Key, reversal: Reversal) -> bool:
    undo = {(ord("z"), keys.CONTROL)}
    redo = {(ord("y"), keys.CONTROL), (ord("z"), keys.CONTROL | keys.SHIFT)}
    return (key.symbol | 0x20, key.modifiers) in (undo if reversal.is_undo else redo)


def _code_points(text: str, utf16_units: int) -> int:
    return len(text.encode("utf-16-le")[: 2 * utf16_units].decode("utf-16-le", "ignore"))
