import sys

from ..speech.conftest import hub, installed, listener, published_voices, room  # noqa: F401
from ..speech.listener import WOMAN
from ..speech.room import loudness


def test_the_packaged_natural_voice_speaks(dist, room, listener, installed, monkeypatch):  # noqa: F811
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(dist / "textnext" / "textnext"))
    listener.say("Good morning.", voice=installed(WOMAN).name)
    assert (listener.words, listener.problems) == (["Good", "morning"], [])
    assert loudness(room.take()) > 0.03
