"""Speaking on a thread of its own, since a voice can take seconds to start."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

from textnext_desktop.message import Message, joined
from textnext_desktop.speech.errors import SpeechError, explained
from textnext_desktop.speech.manner import Manner
from textnext_desktop.speech.passages import Span, passages, speakable, word_at
from textnext_desktop.speech.voice import UNKNOWN_PLACE, Voice
from textnext_desktop.speech.voices import Voices

Listener = Callable[[Span | None], None]
"""Is told each word's span as it is read, and then None, however the speech ended."""
IDLE_SECONDS = 600
"""After this long a silence, the voices are ended, which gives their memory back."""
_LONGEST_FAREWELL_SECONDS = 1
_POLL_SECONDS = 0.02
_SHORTEST_PASSAGE, _LONGEST_PASSAGE = 500, 900
_PATIENCE_SECONDS, _PATIENCE_A_CHARACTER = 15, 0.4


@dataclass
class _Utterance:
    text: str
    manner: Manner
    listener: Listener | None = None
    ended: threading.Event = field(default_factory=threading.Event)
    reached: int = 0
    """Where another voice would have to go on."""


class Speaker:
    """Speaks texts in the background. If a voice fails, another goes on from the same word."""

    def __init__(self, report: Callable[[str], None]) -> None:
        """`report` and the listeners are called on the speaker's thread."""
        self._report, self._voices = report, Voices()
        self._waiting = SimpleQueue[_Utterance | None]()
        self._latest: _Utterance | None = None
        self._reported: dict[str, str] = {}
        """By voice, the problem that the user knows of."""
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    def say(self, text: str, manner: Manner, listener: Listener | None = None) -> None:
        """It interrupts. But without a listener it is only a cue, and yields to speech with one."""
        latest = self._latest
        if listener or not (latest and latest.listener) or latest.ended.is_set():
            self.stop()
            self._latest = _Utterance(text, manner, listener)
            self._waiting.put(self._latest)

    def prepare(self, manner: Manner) -> None:
        """Start the voice, so that the first words need not wait for it."""
        self._waiting.put(_Utterance("", manner))

    def stop(self) -> None:
        if self._latest:
            self._latest.ended.set()

    def close(self) -> None:
        self.stop()
        self._waiting.put(None)
        self._thread.join(_LONGEST_FAREWELL_SECONDS)

    def _run(self) -> None:
        while utterance := self._next():
            utterance.text = speakable(utterance.text)
            self._speak(utterance)
            utterance.text = ""
            utterance.ended.set()
            if utterance.listener:
                utterance.listener(None)
        self._voices.close()

    def _next(self) -> _Utterance | None:
        with suppress(Empty):
            return self._waiting.get(timeout=IDLE_SECONDS)
        self._voices.close()
        return self._waiting.get()

    def _speak(self, utterance: _Utterance) -> None:
        manner, problems = utterance.manner, dict[str, str]()
        for name in self._voices.candidates(manner.voice, manner.language.code):
            if utterance.ended.is_set():
                return
            problems.pop(name, None)
            try:
                with explained():
                    voice = self._voices.start(name)
                    self._report_stand_in(problems)
                    self._read(voice, utterance)
            except SpeechError as error:
                problems[name] = str(error)
                # A problem that is met in silence must be met again, and told, when it matters.
                if not utterance.text:
                    return
                self._voices.give_up(name)
            else:
                self._reported.pop(name, None)
                return
        self._report(joined(*dict.fromkeys(problems.values())))

    def _report_stand_in(self, problems: dict[str, str]) -> None:
        if not problems.items() <= self._reported.items():
            self._reported |= problems
            self._report(
                joined(next(iter(problems.values())), Message("Another voice speaks instead."))
            )

    def _read(self, voice: Voice, utterance: _Utterance) -> None:
        offset, manner = utterance.reached, utterance.manner
        rest = utterance.text[offset:]
        for start, end in passages(rest, manner.language, _SHORTEST_PASSAGE, _LONGEST_PASSAGE):
            if utterance.ended.is_set():
                return
            utterance.reached = offset + start
            voice.say(rest[start:end], manner.rate, manner.volume)
            self._follow(voice, utterance, rest[start:end])

    def _follow(self, voice: Voice, utterance: _Utterance, passage: str) -> None:
        """Tell each word, until the passage is over."""
        offset, word, deadline = utterance.reached, None, _deadline(len(passage))
        while (place := voice.place()) is not None:
            if place != UNKNOWN_PLACE and (now := word_at(passage, place)) and now != word:
                word, deadline = now, _deadline(now[1] - now[0])
                utterance.reached = offset + word[0]
                if utterance.listener:
                    utterance.listener((offset + word[0], offset + word[1]))
            if utterance.ended.wait(_POLL_SECONDS):
                voice.stop()
                return
            if time.monotonic() > deadline:
                voice.stop()
                raise SpeechError(Message("The voice got stuck."))


def _deadline(characters: int) -> float:
    return time.monotonic() + _PATIENCE_SECONDS + _PATIENCE_A_CHARACTER * characters
