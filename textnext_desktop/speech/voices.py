"""The chosen voice, and those that stand in for it."""

import time
from contextlib import suppress

from textnext_desktop.speech.natural.catalogue import natural_voices
from textnext_desktop.speech.natural.process import VoiceProcess
from textnext_desktop.speech.system.choice import LAST_RESORTS, language_of, system_voice
from textnext_desktop.speech.voice import Voice

_REST_SECONDS = 30


def chosen_for(language: str, chosen: str) -> str:
    """That language's voice. The setting has a name on each line, one for each language."""
    return next((name for name in chosen.split("\n") if _language_of(name) == language), "")


def with_choice(language: str, name: str, chosen: str) -> str:
    """The setting with that language's voice replaced."""
    others = (other for other in chosen.split("\n") if _language_of(other) != language)
    return "\n".join(filter(None, [*others, name]))


def _language_of(name: str) -> str:
    voice = natural_voices().get(name)
    return voice.language if voice else language_of(name)


class Voices:
    """Starts each when it is first needed. The empty name is the system's default."""

    def __init__(self) -> None:
        self._choice = ("", "")
        self.started: dict[str, Voice] = {}
        self._failed_at: dict[str, float] = {}

    def candidates(self, chosen: str, language: str) -> list[str]:
        """The names to try, in order. One that has just failed would only delay the others."""
        if (chosen, language) != self._choice:
            self.close()
            self._choice, self._failed_at = (chosen, language), {}
        natural = natural_voices().values()
        spare = [v.name for v in natural if v.language == language and v.is_installed]
        recently = time.monotonic() - _REST_SECONDS
        resting = {name for name, moment in self._failed_at.items() if moment > recently}
        names = list(dict.fromkeys([chosen_for(language, chosen), "", *spare, *LAST_RESORTS]))
        names.sort(key=resting.__contains__)
        # Its process or server may have ended meanwhile, so a running voice gets a fresh start.
        return [names[0], *names] if names[0] in self.started else names

    def start(self, name: str) -> Voice:
        if name not in self.started:
            natural, language = natural_voices().get(name), self._choice[1]
            self.started[name] = VoiceProcess(natural) if natural else system_voice(language, name)
        return self.started[name]

    def give_up(self, name: str) -> None:
        self._failed_at[name] = time.monotonic()
        self._end(name)

    def close(self) -> None:
        for name in list(self.started):
            self._end(name)

    def _end(self, name: str) -> None:
        if voice := self.started.pop(name, None):
            with suppress(Exception):
                voice.close()
