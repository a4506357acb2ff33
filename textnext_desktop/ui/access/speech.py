"""What is read aloud, and when."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from textnext_desktop.speech.speaker import Speaker
from textnext_desktop.speech.voices import INSTALL_COMMAND
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.caret import rest_of_word
from textnext_desktop.text.sentences import last_sentence
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import SuggestionButton
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.widgets.notice import Notice

_LONGEST_SENTENCE = 2000


class Speech(QObject):
    _failed = Signal(str)

    def __init__(self, editor: Editor, bar: SuggestionBar, notice: Notice) -> None:
        super().__init__(editor)
        self._editor, self._bar, self._notice = editor, bar, notice
        self._settings = Settings()
        self._speaker: Speaker | None = None
        bar.pointed_at.connect(self._preview)
        self._failed.connect(self._explain)

    def follow(self, settings: Settings) -> None:
        self._settings = settings

    def speak_sentence(self) -> None:
        """Or the selection, if there is one."""
        cursor, document = self._editor.textCursor(), self._editor.text_document
        before, after = self._editor.text_around_caret(_LONGEST_SENTENCE)
        self._say(
            document.text_between(cursor.selectionStart(), cursor.selectionEnd())
            or last_sentence(before + rest_of_word(after), self._editor.language)
        )

    def speak_all(self) -> None:
        document = self._editor.text_document
        self._say(document.text_between(0, document.characterCount()))

    def speak_suggestions(self) -> None:
        self._say(". ".join(button.label for button in self._bar.buttons if button.label))

    def preview_scanned(self, widget: QWidget) -> None:
        if isinstance(widget, SuggestionButton):
            self._preview(widget.label)

    def stop(self) -> None:
        self._say("")

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()

    def _preview(self, label: str) -> None:
        if label and self._settings.speak_suggestions:
            self._say(label)

    def _explain(self, problem: str) -> None:
        if INSTALL_COMMAND in problem:
            copy = partial(QApplication.clipboard().setText, INSTALL_COMMAND)
            self._notice.offer(problem, "Copy the command", copy)
        else:
            self._notice.say(problem)

    def _say(self, text: str) -> None:
        self._speaker = self._speaker or Speaker(self._failed.emit)
        self._speaker.say(text, self._settings.speech_rate, self._editor.language.code)
