import pytest

from tests.speech.test_window import voice  # noqa: F401
from tests.window.conftest import no_unanswered_dialog, open_window, writer  # noqa: F401

from .talker import Talker


@pytest.fixture
def talker(voice, writer, qtbot):  # noqa: F811
    writer.click("Talk")
    view = writer.window.talk.view
    qtbot.waitUntil(view.line.hasFocus)
    talker = Talker(view, writer, voice)
    talker.sentences()
    yield talker
    if writer.window.talk.view:
        view.line.wipe()
