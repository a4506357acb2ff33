"""Following a physical keyboard, on a desktop that has no input method to do so."""

from dataclasses import replace

from textnext_desktop.desktop.rewriting import BACKSPACE
from textnext_desktop.desktop.strokes import Chord, Stroke
from textnext_desktop.desktop.typist import ENTER, TAB, UNDO, Typist
from textnext_desktop.session.events import Edit, Erased, Typed, TypingState
from textnext_desktop.session.session import Session
from textnext_desktop.text.spacing import TOKEN_JOINERS


class Following:
    """Keys reach the application as ever. Only those that the rules would change are taken.

    It follows only in a field that tells its text, since any other may be a hidden prompt.
    """

    def __init__(self, session: Session, typist: Typist) -> None:
        self._session, self._typist = session, typist
        self.is_writing = False
        """Whether the latest keys wrote text, so that words belong at the caret."""
        self._has_accepted = False

    def chords(self) -> set[Chord]:
        """Those that must come to `take` before the application has them."""
        field, language = self._typist.field, self._session.language
        wanted = {UNDO} if self._has_accepted and self.is_writing else set()
        if field.is_told and field.state.provisional_space:
            closing = language.closing_punctuation + language.closing_marks
            marks = f' "{closing}{language.joining_punctuation}{TOKEN_JOINERS}'
            wanted |= {ENTER, *map(Chord, marks)}
        return wanted

    def take(self, chord: Chord) -> None:
        is_text = len(chord.key) == 1 and not chord.modifiers
        self.is_writing, self._has_accepted = chord != ENTER, False
        self._typist.strike(chord.key if is_text else chord)

    def accept(self, label: str) -> None:
        self.is_writing = self._has_accepted = True
        self._typist.accept(label)

    def stop(self) -> None:
        self.is_writing = self._has_accepted = False

    def see(self, stroke: Stroke) -> None:
        """A key that the application has had."""
        field, session = self._typist.field, self._session
        self.stop()
        if not field.is_told or not (isinstance(stroke, str) or stroke == BACKSPACE):
            self._typist.lose_track(is_finished=stroke in (ENTER, TAB))
            self.is_writing = isinstance(stroke, str)
            return
        self.is_writing = True
        if stroke == BACKSPACE and not field.can_erase:
            self._typist.lose_track()
            return
        session.drop_typed_if_interrupted()
        change = session.change_for(Typed(stroke) if isinstance(stroke, str) else Erased())
        if isinstance(stroke, str) and change.edit != Edit(stroke):
            change = replace(change, edit=Edit(stroke), state=TypingState())
        # A physical keyboard is learned from only by choice, as under the input method.
        is_learnable = change.is_learnable and session.settings.learning_elsewhere
        session.tell_typed(change.edit)
        field.apply(replace(change, is_learnable=is_learnable), is_done=True)
        session.ask()
