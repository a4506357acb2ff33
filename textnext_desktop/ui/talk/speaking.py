"""Saying a line or a phrase, saying it again, and keeping what may be kept of it."""

from PySide6.QtCore import QObject, Signal

from textnext_desktop.session.conversation import Conversation
from textnext_desktop.ui.access.speech import Speech
from textnext_desktop.ui.talk.line import Line


class Speaking(QObject):
    said = Signal(str)
    """What Repeat would now say."""
    reading = Signal(int, int)
    """The span of the word that is being read, which is empty at the end."""
    voice_failed = Signal()

    def __init__(self, line: Line, speech: Speech) -> None:
        super().__init__(line)
        self._line, self._speech, self._session = line, speech, line.session
        self._conversation = Conversation(line.session.worker, line.session.learning)
        self.last = ""
        self.is_speaking = False
        """Unlike the voice's own, it is false for a sample in Settings."""
        speech.reading.connect(self._follow)
        speech.finished.connect(self._finish)
        speech.failed.connect(self._fail)

    def speak_line(self) -> None:
        if not (text := self._line.text.strip()):
            return
        is_new = text != self.last
        self._say(text)
        typed = self._line.take_spoken()
        if words := self._session.learning.learnable(typed or []):
            self._session.worker.submit(lambda assistant: assistant.learn_typed(words))
        if is_new:
            self._keep(text, may_keep=typed is not None)

    def speak_phrase(self, text: str) -> None:
        """The line stays. The history is left to what was written, as phrases are found anyway."""
        is_new = text != self.last
        self._say(text)
        # "Wait, I am typing" must not stand in for a password that is still to come.
        if is_new and not self._conversation.awaits_secret():
            self._keep(text, may_keep=False)

    def repeat(self) -> None:
        if self.last:
            self._say(self.last)

    def forget_last(self) -> None:
        self.last = ""
        self.said.emit("")

    def follow_erasure(self) -> None:
        self._line.earlier = ""
        self._line.forget_undo()
        self.forget_last()

    def _say(self, text: str) -> None:
        self._speech.say(text)
        self.last, self.is_speaking = text, self._speech.is_speaking
        self.said.emit(text)

    def _keep(self, text: str, *, may_keep: bool) -> None:
        self._conversation.said(text, may_keep=may_keep)
        self._line.earlier = self._conversation.recent()
        self._line.changed.emit()

    def _follow(self, start: int, end: int) -> None:
        if self.is_speaking:
            self.reading.emit(start, end)

    def _finish(self) -> None:
        self.is_speaking = False
        self.reading.emit(0, 0)

    def _fail(self) -> None:
        if self.is_speaking:
            self.voice_failed.emit()
