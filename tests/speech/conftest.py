import sys

import pytest

from .room import recorded_room


@pytest.fixture
def room(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("this records from PulseAudio")
    with recorded_room(monkeypatch.setenv) as room:
        yield room
