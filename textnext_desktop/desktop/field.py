"""Another application's focused field as a TextTarget.

It keeps a picture of the field that runs ahead of the keys. Readings confirm it or replace it.
Where none come, the picture is only what was typed since the caret last moved.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from textnext_desktop.desktop.delivery import Deletion, Delivery, Expectation
from textnext_desktop.desktop.rewriting import BACKSPACE, Rewrite, takes_a_key_each
from textnext_desktop.desktop.strokes import Stroke
from textnext_desktop.desktop.system import FieldView, Kind
from textnext_desktop.session.events import Change, Edit, Erased, Surroundings, Typed, TypingState
from textnext_desktop.session.learning import Passage

_COMPARED = 60
_UNDO_STEPS = 100
_BLANK = " \n\xa0\u200b\ufeff"
# Makes the predictor keep a small first letter, where nothing shows that a sentence begins.
_MID_SENTENCE = ", "


@dataclass(frozen=True)
class Picture:
    text: Surroundings
    state: TypingState = field(default_factory=TypingState)
    holds_space: bool = False
    """Its last space was not sent, since it could not have been taken back."""

    @property
    def sent(self) -> Surroundings:
        return replace(self.text, before=self.text.before[:-1]) if self.holds_space else self.text


class OtherField:
    def __init__(self, deliver: Callable[[Delivery], None]) -> None:
        self._deliver = deliver
        self.sees_other_input = False
        self.serial = 0
        self.view = FieldView()
        """The latest reading that counted. Its text may be behind the picture."""
        self._start_afresh()

    def _start_afresh(self, before: str = "", after: str = "") -> None:
        self._picture, self._joins_undo = Picture(Surroundings(before, after)), False
        self._done, self._undone = deque[Picture](maxlen=_UNDO_STEPS), deque[Picture]()
        self._typed = 0
        """How many characters before the caret may be learned."""
        self._unseen = 0
        """How many of the last ones no reading has shown."""

    @property
    def state(self) -> TypingState:
        return self._picture.state

    @property
    def is_told(self) -> bool:
        return self.view.kind is Kind.TEXT

    @property
    def takes_suggestions(self) -> bool:
        return self.view.kind is not Kind.PASSWORD and not self.view.has_selection

    @property
    def can_erase(self) -> bool:
        """Whether it is known what Backspace will take."""
        last = self._picture.text.before[-1:]
        return last not in "\n" and takes_a_key_each(last) and self.takes_suggestions

    def text_around_caret(self, reach: int) -> tuple[str, str]:
        text = self._picture.text
        lead = _MID_SENTENCE if not self.is_told and text.before[:1].islower() else ""
        return (lead + text.before)[-reach:], text.after[:reach]

    def can_apply(self, edit: Edit) -> bool:
        is_within = edit.remove_before <= len(self._picture.text.before)
        return is_within and self._can_become(self._edited(edit))

    def apply(self, change: Change, *, is_done: bool = False) -> bool:
        """With `is_done`, a physical key has already made the edit."""
        event, earlier = change.event, self._picture
        edit = Edit(remove_before=1) if event == Erased() else change.edit
        text, joins = self._edited(edit), isinstance(event, Typed) and self._joins_undo
        if self.view.has_selection:
            self.view = replace(self.view, has_selection=False)
        elif text != earlier.text and not joins:
            self._undone.clear()
            self._done.append(earlier)
        self._joins_undo = isinstance(event, Typed) and bool(edit.insert[-1:].strip())
        kept = max(self._typed - edit.remove_before, 0)
        self._typed = kept + len(edit.insert) if change.is_learnable else 0
        self._unseen += len(edit.insert)
        holds_space = change.state.provisional_space and not self._may_delete
        picture = Picture(text, change.state, holds_space)
        if is_done:
            self._show(picture, ())
        elif event == Erased() and not earlier.holds_space:
            # The user's own key needs no proof.
            self._show(picture, (BACKSPACE,))
        else:
            key = event.text.strip("\n") if isinstance(event, Typed) else ""
            self._become(picture, (key,) if key else ())
        return True

    def take_typed(self, *, is_finished: bool) -> list[Passage]:
        """Only what the field has shown, as no hidden prompt does."""
        before, typed, self._typed = self._picture.text.before, self._typed, 0
        end = len(before) - max(self._unseen, not is_finished and before[-1:].isalpha())
        return [Passage(before, [range(len(before) - typed, end)])] if self.is_told else []

    def step(self, *, back: bool) -> bool:
        """Undo, or redo. Returns False if there is no step that it is sure of."""
        source, other = (self._done, self._undone) if back else (self._undone, self._done)
        if not (source and self._can_become(source[-1].sent)):
            return False
        earlier, picture = self._picture, source.pop()
        other.append(earlier)
        was, now = earlier.text.before, picture.text.before
        # What a step brings back may date from a pause, or be the field's own.
        left = self._typed - (len(was) - len(now)) if was.startswith(now) else 0
        self._typed, self._joins_undo = max(left, 0), False
        self._become(picture, ())
        return True

    def lose_track(self, *strokes: Stroke) -> None:
        """Something may have moved the caret, or these strokes will."""
        if self.view.kind is Kind.TEXT:
            self.view = FieldView()
        self._start_afresh()
        self.serial += 1
        self._deliver(Delivery(self.serial, strokes))

    def is_news(self, view: FieldView) -> bool:
        """Whether a reading contradicts the picture."""
        if view.kind is not Kind.TEXT:
            return self.is_told or view.kind is Kind.PASSWORD
        if self._is_mute(view):
            return False
        is_after = view.after[:_COMPARED] == self._picture.text.after[:_COMPARED]
        if self.is_told and (not is_after or view.has_selection != self.view.has_selection):
            return True
        sent = self._picture.sent
        return not ((self.is_told or sent.before) and self._expect(sent.before).is_met_by(view))

    def take_reading(self, view: FieldView) -> None:
        if self.is_news(view):
            self._start_afresh(view.before, view.after)
        elif self._is_mute(view):
            view = FieldView()
        elif view.kind is Kind.TEXT:
            self._unseen = 0
            if not self.is_told:
                text = Surroundings(view.before + " " * self._picture.holds_space, view.after)
                self._picture = replace(self._picture, text=text)
                # They picture only what was typed, so going to one would delete all the rest.
                self._done.clear()
                self._undone.clear()
        self.view = view

    @property
    def _may_delete(self) -> bool:
        return self.is_told or self.sees_other_input

    def _is_mute(self, view: FieldView) -> bool:
        """Some editors take keys through a hidden field, which stays empty."""
        is_empty = view.kind is Kind.TEXT and not (view.before + view.after).strip(_BLANK)
        return is_empty and bool(self._unseen and self._picture.text.before.strip(_BLANK))

    def _edited(self, edit: Edit) -> Surroundings:
        before, after = self._picture.text.before, self._picture.text.after
        return Surroundings(
            before[: len(before) - edit.remove_before] + edit.insert,
            edit.insert_after + after[edit.remove_after :],
        )

    def _can_become(self, text: Surroundings) -> bool:
        rewrite = Rewrite.between(self._picture.sent, text)
        # There, a line's end would run a command or send a form.
        has_one_line = self.view.is_single_line or self.view.kind is Kind.TERMINAL
        if has_one_line and "\n" in rewrite.added:
            return False
        return rewrite.is_exact and (self._may_delete or not rewrite.deletes)

    def _become(self, picture: Picture, otherwise: tuple[Stroke, ...]) -> None:
        sent = self._picture.sent
        rewrite, deletion = Rewrite.between(sent, picture.sent), None
        if rewrite.deletes:
            requires = leaves = None
            if self.is_told:
                wanted = self._expect(sent.before, len(rewrite.removed_before))
                requires = replace(wanted, after=rewrite.removed_after)
                leaves = self._expect(sent.before.removesuffix(rewrite.removed_before))
            reversal = Rewrite.between(picture.sent, sent).adding_keys()
            deletion = Deletion(rewrite.deleting_keys(), requires, leaves, otherwise, reversal)
        self._show(picture, rewrite.adding_keys(), deletion)

    def _show(
        self, picture: Picture, strokes: tuple[Stroke, ...], deletion: Deletion | None = None
    ) -> None:
        self._picture = picture
        self.serial += 1
        self._deliver(Delivery(self.serial, strokes, self._expect(picture.sent.before), deletion))

    def _expect(self, before: str, removed: int = 0) -> Expectation:
        start = "\n" if self.is_told else ""
        return Expectation((start + before[-_COMPARED - removed :])[-_COMPARED - removed :])
