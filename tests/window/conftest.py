import pytest
from PySide6.QtWidgets import QApplication

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.assistant import Assistant
from textnext_desktop.engine.suggester import Suggester, load_suggester
from textnext_desktop.engine.worker import Worker
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.window import Window

from .writer import Writer


@pytest.fixture
def open_window(qtbot):
    windows = []

    def opened(load=load_suggester, model=BUILT_IN_MODEL):
        worker = Worker(lambda: Assistant(Profile(learned_store()), load), model)
        window = Window(worker, SettingsFile(settings_folder()))
        windows.append((window, worker))
        with qtbot.waitActive(window):
            window.show()
        return Writer(window, worker, qtbot)

    yield opened
    # The offscreen clipboard outlives Python, and would crash on what Python put there.
    QApplication.clipboard().clear()
    for window, worker in windows:
        window.editor.document().setModified(False)
        window.close()
        worker.join()
        window.deleteLater()


@pytest.fixture
def writer(open_window, english_tables, qtbot):
    writer = open_window(lambda _, profile: Suggester(english_tables, profile))
    qtbot.waitUntil(lambda: all(writer.labels))
    return writer
