import pytest

from textnext_desktop.engine.worker import Worker
from textnext_desktop.ui.window import Window

from .writer import Writer


@pytest.fixture
def open_window(qtbot):
    windows = []

    def opened(loader):
        window = Window(Worker(loader))
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        return Writer(window, qtbot)

    yield opened
    for window in windows:
        window.editor.document().setModified(False)
        window.close()
        window.deleteLater()


@pytest.fixture
def writer(open_window, english, qtbot):
    writer = open_window(lambda: english)
    qtbot.waitUntil(lambda: all(writer.labels))
    return writer
