"""The line under misspelled words, and the menu that corrects them."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint, QTimer, Signal
from PySide6.QtGui import QAction, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import CONTEXT_CHARACTERS
from textnext_desktop.text.tokens import LONGEST_CHUNK
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.text.document import utf16_length
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.widgets.look import colour
from textnext_desktop.ui.widgets.menu import Menu

T = TypeVar("T")
_PAUSE_MS = 350
_SEARCHED_AT_ONCE = 5000
_CHUNK_END = re.compile(r"\S*")


class Underlines(QObject):
    """Only what is in view is checked, and only once typing pauses."""

    told = Signal(str)
    word_added = Signal()

    def __init__(self, editor: Editor, requests: Requests) -> None:
        super().__init__(editor)
        self._editor, self._requests = editor, requests
        self._is_on = True
        self.edit_actions: Sequence[QAction] = ()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check_view)
        editor.changed.connect(self.renew)
        editor.view_changed.connect(self.renew)
        editor.menu_wanted.connect(self._show_menu)

    def follow(self, settings: Settings) -> None:
        self._is_on = settings.underline
        self.renew()

    def renew(self) -> None:
        self._pause.start()

    def go_to_next(self) -> None:
        """From the word at the caret on, and then from the top."""
        self._search(self._editor.textCursor().selectionEnd(), may_wrap=True)

    def _search(self, start: int, *, may_wrap: bool) -> None:
        editor, end = self._editor, start + _SEARCHED_AT_ONCE

        def found(words: list[QTextCursor]) -> None:
            skipped = editor.textCursor().hasSelection() and may_wrap
            if word := next((w for w in words if w.selectionEnd() >= start + skipped), None):
                editor.setTextCursor(word)
                self._offer(word)
            elif end < editor.text_document.characterCount():
                self._search(end, may_wrap=may_wrap)
            elif may_wrap:
                self._search(0, may_wrap=False)
            elif editor.session.language.code == "en":
                self.told.emit("No misspellings were found.")
            else:
                self.told.emit("Spelling is checked in English only.")

        self._check(start, end, found)

    def _check_view(self) -> None:
        editor = self._editor
        if not self._is_on:
            editor.setExtraSelections([])
            return
        first = editor.cursorForPosition(QPoint()).position()
        last = editor.cursorForPosition(editor.viewport().rect().bottomRight()).position()
        self._check(first, last, self._underline)

    def _underline(self, words: list[QTextCursor]) -> None:
        wavy = QTextCharFormat()
        wavy.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        wavy.setUnderlineColor(colour(self._editor, "error"))
        caret, selections = self._editor.textCursor(), []
        for word in words:
            # The word at the caret may be unfinished.
            if caret.hasSelection() or word.selectionEnd() != caret.position():
                word.setKeepPositionOnInsert(True)
                selection = QTextEdit.ExtraSelection()
                selection.cursor, selection.format = word, wavy
                selections.append(selection)
        self._editor.setExtraSelections(selections)

    def _show_menu(self, place: QPoint) -> None:
        caret = self._editor.textCursor()

        def found(words: list[QTextCursor]) -> None:
            start, end = caret.selectionStart(), caret.selectionEnd()
            here = (w for w in words if w.selectionStart() <= start and end <= w.selectionEnd())
            if word := next(here, None):
                self._offer(word)
            else:
                menu = Menu(self._editor.window())
                menu.addActions(self.edit_actions)
                menu.popup(place)

        self._check(caret.position(), caret.position(), found)

    def _offer(self, word: QTextCursor) -> None:
        written, end = word.selectedText(), word.selectionEnd()
        before = self._editor.text_document.text_between(end - CONTEXT_CHARACTERS, end)

        def show(corrections: tuple[str, ...]) -> None:
            menu = Menu(self._editor.window())
            for correction in corrections:
                menu.add(correction, partial(self._editor.correct, word, correction))
            menu.addSeparator()
            menu.add(f"Add “{written}” to my words", partial(self._add, written))
            menu.add("Leave it", lambda: None)
            menu.setActiveAction(menu.actions()[0 if corrections else -1])
            first = self._editor.text_document.selection(*[word.selectionStart()] * 2)
            below = self._editor.cursorRect(first).bottomLeft()
            menu.popup(self._editor.viewport().mapToGlobal(below))

        self._requests.run(
            lambda assistant: assistant.corrections(before), self._if_unchanged(show)
        )

    def _add(self, word: str) -> None:
        self._requests.run(lambda assistant: assistant.add(word), lambda _: self.word_added.emit())

    def _check(self, start: int, end: int, then: Callable[[list[QTextCursor]], None]) -> None:
        document = self._editor.text_document
        start -= _chunk_length(document.text_between(start - LONGEST_CHUNK, start)[::-1])
        end += _chunk_length(document.text_between(end, end + LONGEST_CHUNK))
        text = document.text_between(start, end)

        def found(spans: tuple[tuple[int, int], ...]) -> None:
            then(
                [
                    document.selection(*(start + utf16_length(text[:place]) for place in span))
                    for span in spans
                ]
            )

        self._requests.run(
            lambda assistant: assistant.misspellings(text), self._if_unchanged(found)
        )

    def _if_unchanged(self, then: Callable[[T], None]) -> Callable[[T], None]:
        document = self._editor.text_document
        changes = document.changes

        def checked(result: T) -> None:
            if document is self._editor.text_document and document.changes == changes:
                then(result)

        return checked


def _chunk_length(text: str) -> int:
    match = _CHUNK_END.match(text)
    return utf16_length(match[0]) if match else 0
