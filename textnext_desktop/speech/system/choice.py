"""This system's voice."""

import sys
from contextlib import closing

from textnext_desktop.speech.voice import SystemVoice


def system_voice(language: str, name: str = "") -> SystemVoice:
    """The default stands in for a name that the system lacks. Raises SpeechError."""
    if sys.platform == "win32":
        from textnext_desktop.speech.system.sapi import Sapi

        voice = Sapi()
    elif sys.platform == "darwin":
        from textnext_desktop.speech.system.say import Say

        voice = Say(language)
    else:
        from textnext_desktop.speech.system.dispatcher import SpeechDispatcher

        voice = SpeechDispatcher(language)
    if name and name in voice.names():
        voice.choose(name)
    return voice


def system_voice_names(language: str) -> list[str]:
    """It can take seconds. Raises SpeechError."""
    with closing(system_voice(language)) as voice:
        return voice.names()
