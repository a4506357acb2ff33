"""A sound or a spoken name at each step of scanning."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from textnext_desktop.speech.sounds import CHOSEN, TICK, Sound, Sounds
from textnext_desktop.storage.settings import Settings
from textnext_desktop.ui.access.scanning import Scanning
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.translation import translated

_NAMED_IN_A_ROW = 2


class Cues(QObject):
    def __init__(self, scanning: Scanning, window: QWidget) -> None:
        super().__init__(scanning)
        self._scanning, self._window = scanning, window
        self._settings, self._sounds = Settings(), Sounds(self._explain_silence)
        self._speech: Speech | None = None
        self._is_explained = False
        scanning.arrived.connect(self._cue_step)
        scanning.chose.connect(lambda: self._play(CHOSEN))

    def follow(self, settings: Settings) -> None:
        self._settings, self._is_explained = settings, False
        self._speech = self._speech or self._window.findChild(Speech)

    def _cue_step(self) -> None:
        if self._settings.scan_cues == "sound":
            self._play(TICK)
        elif self._settings.scan_cues == "speech" and self._speech:
            names = (target.name for target in self._scanning.marked[:_NAMED_IN_A_ROW])
            self._speech.cue(", ".join(names))

    def _play(self, sound: Sound) -> None:
        if self._settings.scan_cues != "off":
            self._sounds.play(sound, self._settings.speech_volume)

    def _explain_silence(self, problem: str) -> None:
        """Once, and not at every step."""
        if self._speech and not self._is_explained:
            self._is_explained = True
            self._speech.failed.emit(translated(problem))
