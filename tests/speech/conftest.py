import shutil
import sys
from pathlib import Path

import pytest

from tests.neural.hub import local_hub
from tests.window.conftest import no_unanswered_dialog, open_window, writer  # noqa: F401
from textnext_desktop.speech.natural.catalogue import natural_voices
from textnext_desktop.speech.natural.installer import install
from textnext_desktop.storage.download import download
from textnext_desktop.storage.folders import voices_folder

from .listener import Listener
from .room import espeak_server, recorded_room


@pytest.fixture
def room(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("this records from PulseAudio")
    with recorded_room(monkeypatch.setenv) as room:
        yield room


@pytest.fixture
def espeak(room, monkeypatch):
    with espeak_server(room, monkeypatch.setenv) as server:
        yield server


@pytest.fixture(scope="session")
def published_voices():
    """The real files. They are downloaded once, and kept in pytest's own folder."""
    folder = Path(__file__).parents[2] / ".pytest_cache" / "voices"
    for voice in natural_voices().values():
        download(voice, folder, lambda _: None)
    return folder


@pytest.fixture
def hub(published_voices, monkeypatch):
    with local_hub(published_voices, monkeypatch) as hub:
        yield hub


@pytest.fixture
def installed(hub):
    """Installs a voice, and returns it."""

    def installed(name):
        install(voice := natural_voices()[name], lambda _: None)
        return voice

    yield installed
    shutil.rmtree(voices_folder(), ignore_errors=True)


@pytest.fixture
def listener():
    listener = Listener()
    yield listener
    listener.speaker.close()
