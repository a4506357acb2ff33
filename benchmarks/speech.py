"""Time to the first sound, and memory, of each natural voice beside eSpeak NG. For Linux.

    python -m benchmarks.speech

It speaks into a private PulseAudio server, and downloads the voices once.
"""

import os
import statistics
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.speech.listener import Listener
from tests.speech.room import RATE, espeak_server, recorded_room
from textnext_desktop.speech.natural.catalogue import natural_voices
from textnext_desktop.speech.natural.installer import install

_TEXTS = ("Yes.", "My leg hurts.", "Could you please open the window for me this afternoon?")
_RUNS = 5


def processor_seconds(processes):
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def first_sound(room, listener, voice, text, processes):
    """Milliseconds of wall time and of the voice's processor time, and of sound after Stop."""
    used, started = processor_seconds(processes()), time.perf_counter()
    listener.start(text, voice=voice)
    room.wait_for_sound()
    waited, used = time.perf_counter() - started, processor_seconds(processes()) - used
    heard = len(room.samples())
    listener.speaker.stop()
    listener.wait()
    tail = room.last_sound() - heard
    room.take()
    return 1000 * waited, 1000 * used, 1000 * max(tail, 0) / RATE


def main():
    os.environ["TEXTNEXT_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache" / "speech")
    for voice in natural_voices().values():
        install(voice, lambda _: None)
    setenv = os.environ.__setitem__
    with recorded_room(setenv) as room, espeak_server(room, setenv) as server:
        others = set(psutil.Process().children(recursive=True))
        dispatcher = psutil.Process(server.pid)
        for voice in ("", *natural_voices()):

            def processes(voice=voice):
                if voice:
                    return set(psutil.Process().children()) - others
                return [dispatcher, *dispatcher.children()]

            listener = Listener()
            print(voice or "eSpeak NG, through a running speech-dispatcher")
            cold = [first_sound(room, listener, voice, _TEXTS[0], processes)]
            report("Cold start", cold)
            for text in _TEXTS:
                runs = [first_sound(room, listener, voice, text, processes) for _ in range(_RUNS)]
                report(text, runs)
            memory = sum(process.memory_info().rss for process in processes())
            print(f"  Memory: {memory / 1e6:.0f} MB")
            listener.speaker.close()
            if listener.problems:
                raise SystemExit(listener.problems[0])


def report(title, runs):
    waited, used, tail = map(statistics.median, zip(*runs, strict=True))
    print(f"  {title[:20]:20} {waited:5.0f} ms, processor {used:4.0f} ms, Stop {tail:4.0f} ms")


if __name__ == "__main__":
    main()
