"""Passing what the writer typed on to be learned, and taking words back."""

from PySide6.QtCore import QObject, Signal

from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.text.editor import Editor
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker


class Learning(QObject):
    words_changed = Signal()
    erased = Signal()
    told = Signal(str)

    def __init__(self, editor: Editor, requests: Requests, preferences: Preferences) -> None:
        super().__init__(editor)
        self._editor, self._requests, self._preferences = editor, requests, preferences
        editor.settled.connect(self._learn)
        editor.about_to_type.connect(preferences.is_learning)
        preferences.changed.connect(self._follow)
        preferences.watch_pause(self)
        self._follow(preferences.current)

    def toggle(self) -> None:
        preferences = self._preferences
        self._editor.input_queue.in_turn(
            lambda: preferences.change(learning=not preferences.current.learning)
        )

    def stop_offering(self, word: str) -> None:
        def stopped(is_stored: bool) -> None:
            self.words_changed.emit()
            if is_stored:
                self.told.emit(f"“{word}” is no longer offered. To get it back, add it in Words.")

        self._requests.run(lambda assistant: assistant.stop_offering(word), stopped)

    def show_words(self, keyboard: KeyboardMaker | None) -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.words.dialog import WordsDialog

        dialog = WordsDialog(self._requests.worker, keyboard, self._editor.window())
        dialog.erased.connect(self._editor.typed_text.drop)
        dialog.erased.connect(self.erased)
        dialog.finished.connect(lambda: self._requests.after_commands(self.words_changed.emit))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _follow(self, settings: Settings) -> None:
        self._editor.typed_text.set_paused(not settings.learning)

    def _learn(self, text: str) -> None:
        if self._preferences.is_learning():
            self._requests.worker.submit(lambda assistant: assistant.learn(text))
