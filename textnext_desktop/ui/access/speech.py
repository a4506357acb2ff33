"""What is read aloud, and when."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from textnext_desktop.session.session import Session
from textnext_desktop.speech.echo import REACH, echo_of
from textnext_desktop.speech.errors import INSTALL_COMMAND
from textnext_desktop.speech.manner import Manner
from textnext_desktop.speech.passages import Span
from textnext_desktop.speech.sounds import ATTENTION, Sounds
from textnext_desktop.text.caret import rest_of_word
from textnext_desktop.text.sentences import last_sentence
from textnext_desktop.ui.access.voice_setup import VoiceSetup
from textnext_desktop.ui.requests import Requests
from textnext_desktop.ui.suggestions.bar import SuggestionBar
from textnext_desktop.ui.suggestions.buttons import SuggestionButton
from textnext_desktop.ui.translation import tr, translated
from textnext_desktop.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from textnext_desktop.speech.speaker import Speaker

_LONGEST_SENTENCE = 2000


class Speech(QObject):
    failed = Signal(str)
    started = Signal(str)
    """The text that `say` was given. `finished` always follows, before the next starts."""
    reading = Signal(int, int)
    """The start and end of the word that is being read, as Python's indexes into that text."""
    finished = Signal()

    def __init__(
        self, session: Session, bar: SuggestionBar, may_speak: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__(bar)
        self._session, self._may_speak = session, may_speak
        self._later = Requests(session.worker, self).later
        self._speaker: Speaker | None = None
        self._sounds = Sounds(self._report)
        self._echoes = ThreadPoolExecutor(1, "echo")
        self._serial, self._is_closed = 0, False
        self.is_speaking = False
        self.setup = VoiceSetup(self._later, self)
        self.setup.failed.connect(self.failed)
        bar.pointed_at.connect(self._preview)
        session.on_typed = self.echo

    @property
    def language(self) -> str:
        return self._session.language.code

    def say(self, text: str) -> None:
        """It stops what is being said."""
        self.stop()
        if text.strip() and (speaker := self._allowed_speaker()):
            self.is_speaking, serial = True, self._serial
            speaker.say(
                text, self._manner(), lambda word: self._later(partial(self._follow, serial, word))
            )
            self.started.emit(text)

    def cue(self, text: str) -> None:
        """Say something by the way. It is dropped while `say` is speaking, and sends no signal."""
        if text and (speaker := self._allowed_speaker()):
            speaker.say(text, self._manner())

    def echo(self, before: str, inserted: str) -> None:
        """Cue what the settings ask for, now that `inserted` was typed after `before`."""
        unit, language = self._session.settings.speak_typed, self._session.language
        if unit == "off" or not 0 < len(inserted) <= REACH or not self._may_speak():
            return
        serial = self._serial

        def cue(text: str) -> None:
            if serial == self._serial:
                self.cue(text)

        # The search for secrets must not delay the key.
        with suppress(RuntimeError):
            found = self._echoes.submit(echo_of, before[-REACH:], inserted, unit, language)
            found.add_done_callback(lambda _: self._later(partial(cue, found.result())))

    def attention(self) -> None:
        """Call someone, at full volume however softly the voice is set."""
        self.stop()
        self._sounds.play(ATTENTION)

    def prepare(self) -> None:
        """Start the voice ahead of its first words."""
        if speaker := self._allowed_speaker():
            speaker.prepare(self._manner())

    def stop(self) -> None:
        self._serial += 1
        self._sounds.stop()
        if self._speaker:
            self._speaker.stop()
        self._follow(self._serial, None)

    def speak_sentence(self) -> int:
        """Returns how many characters before the caret the sentence starts."""
        before, after = self._session.target.text_around_caret(_LONGEST_SENTENCE)
        text = before + rest_of_word(after)
        self.say(sentence := last_sentence(text, self._session.language))
        return len(before) - text.rfind(sentence)

    def speak_suggestions(self) -> None:
        self.say(". ".join(filter(None, self._session.offer.labels)))

    def preview_scanned(self, widget: QWidget) -> None:
        if isinstance(widget, SuggestionButton):
            self._preview(widget.label)

    def close(self) -> None:
        self._is_closed = True
        self.stop()
        self.setup.cancel()
        self._echoes.shutdown(wait=False)
        if self._speaker:
            self._speaker.close()

    def _allowed_speaker(self) -> "Speaker | None":
        if self._is_closed or not self._may_speak():
            return None
        # Imported late, to keep the start short.
        from textnext_desktop.speech.speaker import Speaker

        self._speaker = self._speaker or Speaker(self._report)
        return self._speaker

    def _manner(self) -> Manner:
        settings = self._session.settings
        return Manner(
            self._session.language, settings.voice, settings.speech_rate, settings.speech_volume
        )

    def _report(self, problem: str) -> None:
        self._later(lambda: self.failed.emit(translated(problem)))

    def _follow(self, serial: int, word: Span | None) -> None:
        if serial != self._serial or not self.is_speaking:
            return
        if word:
            self.reading.emit(*word)
        else:
            self.is_speaking = False
            self.finished.emit()

    def _preview(self, label: str) -> None:
        if self._session.settings.speak_suggestions:
            self.cue(label)


def explain_silence(notice: Notice, problem: str) -> None:
    if INSTALL_COMMAND in problem:
        copy = partial(QApplication.clipboard().setText, INSTALL_COMMAND)
        notice.offer(problem, tr("Copy the command"), copy)
    else:
        notice.say(problem)
