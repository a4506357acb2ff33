"""Downloading, removing and listing voices in the background. A download outlives the dialog."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from textnext_desktop.speech.errors import SpeechError, explained
from textnext_desktop.speech.natural.catalogue import NaturalVoice
from textnext_desktop.speech.system.choice import system_voice_names
from textnext_desktop.ui.translation import translated


class VoiceSetup(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, later: Callable[[Callable[[], None]], None], parent: QObject) -> None:
        """`later` runs an action on the window's thread."""
        super().__init__(parent)
        self._later, self._cancelled = later, threading.Event()
        self.downloading: NaturalVoice | None = None
        self.percent = 0
        self.system_names: list[str] = []

    def list_system_voices(self, language: str) -> None:
        # The last list may be of another language.
        self.system_names = []

        def find() -> None:
            # A system without voices is told of when it should speak.
            with suppress(SpeechError), explained():
                self.system_names = system_voice_names(language)
                self._later(self.changed.emit)

        threading.Thread(target=find, name="voices", daemon=True).start()

    def install(self, voice: NaturalVoice, then: Callable[[], None]) -> None:
        if not self.downloading:
            self._cancelled.clear()
            self._show(voice, 0)
            threading.Thread(target=self._install, args=[voice, then], daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def remove(self, voice: NaturalVoice) -> None:
        # Imported late, here and below: it brings the network's libraries.
        from textnext_desktop.speech.natural.installer import remove

        try:
            remove(voice)
        except SpeechError as error:
            self.failed.emit(translated(str(error)))
        self.changed.emit()

    def _install(self, voice: NaturalVoice, then: Callable[[], None]) -> None:
        from textnext_desktop.speech.natural.installer import install

        def note(share: float) -> None:
            if self._cancelled.is_set():
                raise CancelledError
            if (percent := int(share * 100)) != self.percent:
                self._later(partial(self._show, voice, percent))

        try:
            with suppress(CancelledError):
                install(voice, note)
                self._later(then)
        except SpeechError as error:
            self._later(partial(self.failed.emit, translated(str(error))))
        finally:
            self._later(partial(self._show, None, 0))

    def _show(self, voice: NaturalVoice | None, percent: int) -> None:
        self.downloading, self.percent = voice, percent
        self.changed.emit()
