import pytest
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.suggester import load_suggester
from textnext_desktop.engine.worker import Worker
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.window import Window

from .writer import Writer


@pytest.fixture
def open_window(qtbot):
    windows = []

    def opened(load=load_suggester, model=BUILT_IN_MODEL):
        window = Window(Worker(model, load), SettingsFile(settings_folder()))
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
        return Writer(window, qtbot)

    yield opened
    # The offscreen clipboard outlives Python, and would crash on what Python put there.
    QApplication.clipboard().clear()
    for window in windows:
        window.editor.document().setModified(False)
        window.close()
        window.deleteLater()


@pytest.fixture
def writer(open_window, english, qtbot):
    writer = open_window(lambda _: english)
    qtbot.waitUntil(lambda: all(writer.labels))
    return writer
