"""This system's voices. A name such as "en:Alex" also tells the language it was chosen for."""

import sys
from contextlib import closing

from textnext_desktop.speech.voice import SystemVoice

_ANY_LANGUAGE = "*"
LAST_RESORTS = (_ANY_LANGUAGE,) if sys.platform in ("win32", "darwin") else ()
"""A foreign accent is better than silence. speech-dispatcher falls back by itself."""


def system_voice(language: str, name: str = "") -> SystemVoice:
    """The empty name is the language's default voice. Raises SpeechError."""
    if sys.platform == "win32":
        from textnext_desktop.speech.system.sapi import Sapi

        voice = Sapi(language)
    elif sys.platform == "darwin":
        from textnext_desktop.speech.system.say import Say

        voice = Say(language)
    else:
        from textnext_desktop.speech.system.dispatcher import SpeechDispatcher

        voice = SpeechDispatcher(language)
    if name != _ANY_LANGUAGE:
        voice.choose(own_name(name))
    return voice


def system_voice_names(language: str) -> list[str]:
    """It can take seconds. Raises SpeechError."""
    with closing(system_voice(language)) as voice:
        return [f"{language}:{name}" for name in voice.names()]


def language_of(name: str) -> str:
    return name.partition(":")[0]


def own_name(name: str) -> str:
    """What the system calls that voice."""
    return name.partition(":")[2]
