"""textnext-voice FOLDER LANGUAGE: answers a VoiceProcess, until its input closes."""

import json
import sys
from contextlib import closing
from pathlib import Path

from textnext_desktop.message import Message
from textnext_desktop.speech.errors import SpeechError, explained


def main(folder: str, language: str) -> None:
    try:
        with explained():
            # Imported here, so that a library that does not load is reported too.
            from textnext_desktop.speech.natural.program.piper_voice import PiperVoice

            with closing(PiperVoice(Path(folder), language)) as voice:
                _answer(None)
                for line in sys.stdin.buffer:
                    method, *arguments = json.loads(line)
                    _answer(getattr(voice, method)(*arguments))
    except SpeechError as error:
        problem = str(error)
        _answer([problem.template, problem.values] if isinstance(problem, Message) else problem)


def _answer(answer: object) -> None:
    print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
