"""The lines under flagged words."""

from PySide6.QtCore import QObject, QPoint, QTimer
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from textnext_desktop.prediction.proofreading.flag import Fault
from textnext_desktop.prediction.proofreading.sentences import has_end_mark
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import rest_of_word
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import LONGEST_CHUNK
from textnext_desktop.ui.proofreading.marks import Mark, MarkedSentence, Marks
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.widgets.look import blend, colour

_PAUSE_MS = 350
_AFTER_SENTENCE_MS = 30
_HIGHLIGHT_MS = 2500
_Style = QTextCharFormat.UnderlineStyle
_Selection = QTextEdit.ExtraSelection


class Underlines(QObject):
    """What is in view is checked when a sentence ends, and when typing pauses."""

    def __init__(self, editor: Editor, marks: Marks) -> None:
        super().__init__(editor)
        self._editor, self._marks = editor, marks
        self._is_on = True
        self._last_chunk = ""
        self._shown: list[Mark] = []
        self._highlighted: list[QTextCursor] = []
        self._document = editor.text_document
        self._pause = self._timer(_PAUSE_MS)
        self._sentence_end = self._timer(_AFTER_SENTENCE_MS)
        self._highlight_end = QTimer(self, singleShot=True, interval=_HIGHLIGHT_MS)
        self._highlight_end.timeout.connect(self.highlight)
        editor.changed.connect(self._follow_change)
        editor.view_changed.connect(self.renew)
        marks.freed.connect(self.renew)
        marks.word_added.connect(
            lambda word: self._show([m for m in self._shown if fold(m.written) != fold(word)])
        )
        marks.dismissed.connect(
            lambda gone: self._show([mark for mark in self._shown if mark.span != gone.span])
        )

    def follow(self, settings: Settings) -> None:
        self._is_on = settings.underline
        self._shown = self._shown if self._is_on else []
        self._paint()
        self.renew()

    def renew(self) -> None:
        self._pause.start()

    def highlight(self, *words: QTextCursor) -> None:
        """For a moment."""
        self._highlighted = list(words)
        self._paint()
        if words:
            self._highlight_end.start()

    def _timer(self, interval: int) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=interval)
        timer.timeout.connect(self._check_view)
        return timer

    def _follow_change(self) -> None:
        editor = self._editor
        if editor.text_document is not self._document:
            self._document, self._shown, self._highlighted = editor.text_document, [], []
            self._marks.forget()
        self._show(self._shown)
        self._pause.start()
        if editor.is_typing:
            last = "".join(editor.text_around_caret(LONGEST_CHUNK)[0].rstrip(" ").split(" ")[-1:])
            # The space after a full stop brings nothing new.
            if last != self._last_chunk and (last.endswith("\n") or self._has_ended(last)):
                self._sentence_end.start()
            self._last_chunk = last

    def _has_ended(self, text: str) -> bool:
        return has_end_mark("".join(text.split()[-1:]) or "x", self._editor.session.language)

    def _unfinished(self) -> int | None:
        """The caret, if a word is being typed there."""
        editor = self._editor
        last = editor.text_around_caret(2)[0][-1:] if editor.is_typing else ""
        return editor.textCursor().position() if rest_of_word(f"{last}x")[1:] else None

    def _check_view(self) -> None:
        editor, document = self._editor, self._document
        if not self._is_on or self._marks.is_urgent:
            return
        first = editor.cursorForPosition(QPoint()).position()
        last = editor.cursorForPosition(editor.viewport().rect().bottomRight()).position()
        caret, changes, spans = editor.textCursor().position(), document.changes, list[range]()

        def found(sentence: MarkedSentence) -> None:
            spans.append(range(sentence.start, sentence.end))
            self._take(sentence)

        def done() -> None:
            if document.changes == changes:
                self._show([m for m in self._shown if any(m.span[0] in span for span in spans)])

        unfinished = self._unfinished() if first <= caret <= last else None
        nearest = min(max(caret, first), last)
        self._marks.check(range(first, last), nearest, found, done, unfinished=unfinished)

    def _take(self, sentence: MarkedSentence) -> None:
        """While a sentence is being written, its lines only come, so that none flickers."""
        inside = [mark for mark in self._shown if sentence.start <= mark.span[0] < sentence.end]
        marks = sentence.marks
        if (edge := self._open_edge(sentence)) is not None:
            # Whether a real word is the right one depends on its neighbour, which is yet to come.
            is_early = (Fault.WRONG_WORD, Fault.SPLIT).__contains__
            marks = inside + [
                mark
                for mark in marks
                if not (edge in mark.span and is_early(mark.fault))
                and not any(m.span[0] < mark.span[1] and mark.span[0] < m.span[1] for m in inside)
            ]
        if self._is_on and list(map(_look_of, marks)) != list(map(_look_of, inside)):
            self._show([mark for mark in self._shown if mark not in inside] + marks)

    def _open_edge(self, sentence: MarkedSentence) -> int | None:
        """Its start or end, if the sentence goes on there with the word at the caret."""
        editor, caret = self._editor, self._editor.textCursor().position()
        edge = sentence.end if sentence.end <= caret else sentence.start
        if not editor.is_typing or abs(caret - edge) > LONGEST_CHUNK:
            return None
        between = self._document.text_between(*sorted((edge, caret)))
        if "\n" in between or between.split()[1:]:
            return None
        if edge == sentence.end:
            return None if self._has_ended(sentence.text) else edge
        return edge if caret < edge and self._unfinished() is not None else None

    def _show(self, marks: list[Mark]) -> None:
        typed = self._unfinished() if marks else None
        kept = [mark for mark in marks if mark.is_intact and not _is_touched(mark, typed)]
        kept.sort(key=lambda mark: mark.span)
        if kept != self._shown:
            self._shown = kept
            self._paint()

    def _paint(self) -> None:
        editor, misspelled, doubtful, corrected = self._editor, *(QTextCharFormat() for _ in "123")
        misspelled.setUnderlineStyle(_Style.WaveUnderline)
        misspelled.setUnderlineColor(colour(editor, "error"))
        doubtful.setUnderlineStyle(_Style.DashUnderline)
        doubtful.setUnderlineColor(colour(editor, "accent"))
        # Qt draws dashes thinner than waves.
        doubtful.setBackground(blend(colour(editor, "page"), colour(editor, "accent"), 0.1))
        corrected.setBackground(blend(colour(editor, "page"), colour(editor, "accent"), 0.3))
        looks = [(cursor, corrected) for cursor in self._highlighted]
        looks += [
            (m.cursor, misspelled if m.fault is Fault.SPELLING else doubtful) for m in self._shown
        ]
        selections = [_Selection() for _ in looks]
        for selection, look in zip(selections, looks, strict=True):
            selection.cursor, selection.format = look
        editor.setExtraSelections(selections)


def _look_of(mark: Mark) -> tuple[tuple[int, int], Fault]:
    return mark.span, mark.fault


def _is_touched(mark: Mark, caret: int | None) -> bool:
    """The caret is one letter past a word that has just grown."""
    if caret is None:
        return False
    start, end = mark.span
    return start <= caret <= end + 1
