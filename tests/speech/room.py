"""A sound server of the test's own, whose only loudspeaker is recorded."""

import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from tests.real_window.desktop import running, wait_until

RATE = 16_000
_AUDIBLE = 0.002


class Room:
    def __init__(self, folder, recorder):
        self.folder, self._recorded = folder, bytearray()
        threading.Thread(target=self._listen, args=[recorder.stdout], daemon=True).start()

    def _listen(self, pipe):
        # The pipe is closed when the test ends.
        with suppress(ValueError):
            while piece := pipe.read1():
                self._recorded += piece

    def samples(self):
        recorded = bytes(self._recorded)
        return np.frombuffer(recorded, np.float32, len(recorded) // 4)

    def wait_for_sound(self):
        wait_until(lambda: (abs(self.samples()) > _AUDIBLE).any())

    def wait_for_quiet(self):
        least = len(self.samples()) + RATE // 2

        def is_quiet():
            samples = self.samples()
            return len(samples) > least and abs(samples[-RATE // 2 :]).max() <= _AUDIBLE

        wait_until(is_quiet)

    def last_sound(self):
        """Its place among the samples, once it is quiet."""
        self.wait_for_quiet()
        return np.nonzero(abs(self.samples()) > _AUDIBLE)[0][-1]

    def take(self):
        """What was heard since the last call, without the silence around it, once it is quiet."""
        self.wait_for_quiet()
        samples = self.samples()
        del self._recorded[: 4 * len(samples)]
        (heard,) = np.nonzero(abs(samples) > _AUDIBLE)
        return samples[heard[0] : heard[-1]] if len(heard) else samples[:0]


def seconds(samples, rate=RATE):
    """Of sound alone: a busy machine puts gaps of silence into what it plays."""
    return np.count_nonzero(abs(samples) > _AUDIBLE) / rate


def loudness(samples):
    return float(np.sqrt(np.mean(samples**2)))


@contextmanager
def recorded_room(setenv):
    # A socket's path must be short.
    folder = Path(tempfile.mkdtemp())
    socket = folder / "pulse"
    for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        setenv(name, str(folder))
    setenv("PULSE_SERVER", f"unix:{socket}.socket")
    server = [
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
        *("-L", "module-null-sink sink_name=room norewinds=1"),
        *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}.socket"),
    ]
    recorder = ["parec", "-d", "room.monitor", "--format=float32le", "--channels=1"]
    try:
        with running(server, stderr=subprocess.DEVNULL):
            wait_until(socket.with_suffix(".socket").exists)
            options = [f"--rate={RATE}", "--latency-msec=20"]
            with running([*recorder, *options], stdout=subprocess.PIPE) as process:
                room = Room(folder, process)
                wait_until(lambda: len(room.samples()))
                yield room
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def espeak_server(room, setenv):
    """speech-dispatcher with eSpeak NG, as Debian sets them up, speaking into the room."""
    folder, socket = room.folder, room.folder / "speech.socket"
    module = '"espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"'
    (folder / "speechd.conf").write_text(f'AudioOutputMethod "pulse"\nAddModule {module}\n')
    socket.unlink(missing_ok=True)
    setenv("SPEECHD_ADDRESS", f"unix_socket:{socket}")
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", socket, "-L", folder]
    with running(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        wait_until(socket.exists)
        yield server
