"""The commands about learned words: the pause, taking a word back, and the Words dialog."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from textnext_desktop.session.session import Session
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.translation import tr
from textnext_desktop.ui.widgets.keyboard import KeyboardMaker


class Learning(QObject):
    words_changed = Signal()
    erased = Signal()
    told = Signal(str)

    def __init__(self, window: QWidget, session: Session, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._session, self._preferences = window, session, preferences
        self._requests = Requests(session.worker, self)
        preferences.watch_pause(self)

    def toggle(self) -> None:
        self._preferences.change(learning=not self._preferences.current.learning)

    def stop_offering(self, word: str) -> None:
        def stopped(is_stored: bool) -> None:
            self.words_changed.emit()
            if is_stored:
                self.told.emit(
                    tr("“{word}” is no longer offered. To get it back, add it in Words.", word=word)
                )

        self._requests.run(lambda assistant: assistant.stop_offering(word), stopped)

    def show_words(self, keyboard: KeyboardMaker | None) -> None:
        # Imported late, to keep the start short.
        from textnext_desktop.ui.words.dialog import WordsDialog

        dialog = WordsDialog(self._session, keyboard, self._window)
        dialog.erased.connect(lambda: self._session.target.take_typed(is_finished=True))
        dialog.erased.connect(self.erased)
        dialog.finished.connect(lambda: self._requests.after_commands(self.words_changed.emit))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
