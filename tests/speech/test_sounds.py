import sys
from queue import SimpleQueue

import numpy as np
import pytest

from textnext_desktop.speech.sounds import ATTENTION, TICK, Sounds

from .room import RATE, loudness, seconds


def heard(room, sound, volume=100):
    Sounds().play(sound, volume)
    room.wait_for_sound()
    return room.take()


def test_a_tick_has_its_pitch_and_follows_the_volume(room):
    loud, soft = heard(room, TICK), heard(room, TICK, 50)
    assert abs(np.fft.rfft(loud, RATE)).argmax() == pytest.approx(TICK[0][0], abs=30)
    assert abs(soft).max() == pytest.approx(abs(loud).max() / 4, rel=0.2)


def test_the_call_for_attention_is_loud_and_long_until_stopped(room):
    whole = heard(room, ATTENTION)
    assert seconds(whole) > 2
    assert loudness(whole) > 0.25
    sounds = Sounds()
    sounds.play(ATTENTION)
    room.wait_for_sound()
    sounds.stop()
    assert seconds(room.take()) < seconds(whole) / 2


@pytest.mark.skipif(sys.platform != "linux", reason="it hides Linux's sound systems")
def test_a_missing_loudspeaker_is_named(monkeypatch, tmp_path):
    (tmp_path / "alsa.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    problems = SimpleQueue()
    Sounds(problems.put).play(TICK)
    assert "No loudspeaker" in problems.get(timeout=30)
