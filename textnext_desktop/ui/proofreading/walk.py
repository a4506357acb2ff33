"""The walk from flag to flag, with the corrections on the suggestion buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor

from textnext_desktop.message import Message
from textnext_desktop.session.offer import OTHER_WORDS
from textnext_desktop.ui.proofreading.marks import Mark, MarkedSentence, Marks
from textnext_desktop.ui.proofreading.panel import Panel, examples_of_use
from textnext_desktop.ui.suggestions.controller import Loan, SuggestionController
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.translation import tr, translated

_SEARCHED_AT_ONCE = 5000
# A shorter wait would only make the controls blink.
_UNNOTICED_MS = 200
_NO_WORD_LIST = Message("Spelling cannot be checked, as this model was built without a word list.")


class Walk(QObject):
    """Typing, or moving the caret, ends it there. Any other end brings the caret back.

    Undo goes back to the flag whose correction it takes back.
    """

    told = Signal(str)
    moved = Signal()
    """It has come to a flag, or to its end."""

    def __init__(
        self,
        editor: Editor,
        marks: Marks,
        controller: SuggestionController,
        panel: Panel,
        say: Callable[[str], None],
    ) -> None:
        super().__init__(editor)
        self._editor, self._marks, self._controller = editor, marks, controller
        self._panel, self._say = panel, say
        self._origin: QTextCursor | None = None
        self._expected: object = None
        self.mark: Mark | None = None
        self._shown: tuple[str, ...] = ()
        self._corrected: list[tuple[int, int]] = []
        """For each correction on this walk, the count of undo steps before it, and its place."""
        self._waiting = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self._waiting.timeout.connect(panel.show_waiting)
        editor.changed.connect(self._end_if_left)
        panel.heard.connect(self._hear)
        for button, action in (
            (panel.hear, self.hear_all),
            (panel.ignore, partial(self._settle, marks.ignore)),
            (panel.add, partial(self._settle, marks.add_word)),
            (panel.next, self.go_to_next),
            (panel.done, self._finish),
        ):
            button.clicked.connect(lambda _=None, action=action: action())

    @property
    def is_active(self) -> bool:
        return self._origin is not None

    def go_to_next(self) -> None:
        """From the word at the caret on, and then from the top."""
        if self.mark:
            self._search_from(self.mark.span[1] + 1)
        elif not self.is_active:
            self._origin, self._expected = self._editor.textCursor(), self._situation()
            self._search_from(self._origin.selectionStart())

    def hear_all(self) -> None:
        if mark := self.mark:
            words = self._shown or (mark.written,)
            self._say("\n\n".join(f"{word}. {mark.in_sentence(word)}" for word in words))

    def show_corrections(self, first: int = 0) -> None:
        """As many as there are buttons, from this one on."""
        if mark := self.mark:
            session = self._editor.session
            self._shown = mark.corrections[first : first + session.settings.suggestions]
            self._lend(self._shown, has_others=self._shown != mark.corrections)
            self._panel.show_mark(mark, self._shown, examples_of_use(session.language.code))

    def _hear(self, correction: str) -> None:
        if self.mark:
            self._say(self.mark.in_sentence(correction))

    def _choose(self, correction: str) -> None:
        if self.mark and self._shown and correction == OTHER_WORDS:
            corrections = self.mark.corrections
            self.show_corrections((corrections.index(self._shown[-1]) + 1) % len(corrections))
        elif self.mark and correction in self.mark.corrections:
            self._expected = None
            self._corrected.append(
                (self._editor.document().availableUndoSteps(), self.mark.span[0])
            )
            corrected = self._marks.correct(self.mark, correction)
            self._select(corrected)
            self._search_from(corrected.span[1] + 1)

    def _settle(self, action: Callable[[Mark], None]) -> None:
        if self.mark:
            action(self.mark)
            self.go_to_next()

    def _search_from(self, start: int) -> None:
        self.mark = None
        self._lend(())
        self._waiting.start()
        end = self._editor.text_document.characterCount()
        self._search([range(start, end), range(start)])

    def _search(self, spans: list[range]) -> None:
        if not (spans := list(filter(None, spans))):
            self.told.emit(
                tr("No more mistakes were found.")
                if self._panel.isVisible()
                else tr("No mistakes were found.")
            )
            self._marks.if_unable(partial(self.told.emit, translated(_NO_WORD_LIST)))
            self._finish()
            return
        span, rest = spans[0][:_SEARCHED_AT_ONCE], [spans[0][_SEARCHED_AT_ONCE:], *spans[1:]]

        def found(sentence: MarkedSentence) -> None:
            if mark := next((m for m in sentence.marks if m.span[1] >= span.start), None):
                self._marks.stop()
                self._arrive(mark)

        self._marks.check(span, span.start, found, partial(self._search, rest), is_urgent=True)

    def _arrive(self, mark: Mark) -> None:
        self._waiting.stop()
        self.mark = mark
        self._select(mark)
        self.show_corrections()
        self.moved.emit()
        # The panel has taken some of the page.
        QTimer.singleShot(0, self, self._show_word)

    def _show_word(self) -> None:
        self._editor.ensureCursorVisible()
        # Qt scrolls past a line that is higher than the page.
        self._editor.bring_into_view(self._editor.textCursor().selectionStart())

    def _select(self, mark: Mark) -> None:
        self._expected = None
        self._editor.setTextCursor(self._editor.text_document.selection(*mark.span))
        self._expected = self._situation()

    def _lend(self, words: tuple[str, ...], *, has_others: bool = False) -> None:
        self._controller.lend(Loan(words, self._choose, self._hear, self._finish, has_others))

    def _situation(self) -> object:
        cursor, document = self._editor.textCursor(), self._editor.text_document
        return document, document.changes, cursor.anchor(), cursor.position()

    def _end_if_left(self) -> None:
        if self._expected is None or self._expected == self._situation():
            return
        document, (steps, place) = self._editor.document(), (self._corrected or [(-1, 0)])[-1]
        if document.isRedoAvailable() and document.availableUndoSteps() == steps:
            # Qt has yet to move the caret.
            self._corrected.pop()
            self._expected = self.mark = None
            QTimer.singleShot(0, self, partial(self._return_to, place))
        else:
            self.end()

    def _return_to(self, place: int) -> None:
        if self.is_active:
            self._expected = self._situation()
            self._search_from(place)

    def _finish(self) -> None:
        if origin := self._origin:
            self.end()
            self._editor.setTextCursor(origin)
            self._editor.setFocus()
            self.moved.emit()

    def end(self) -> None:
        self._origin = self._expected = self.mark = None
        self._corrected = []
        self._waiting.stop()
        self._marks.stop()
        self._panel.withdraw()
        self._controller.lend(None)
