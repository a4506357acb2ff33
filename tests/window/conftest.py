import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.predictor import Predictor, load_predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.worker import Worker
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.ui.files.chooser import FileChooser
from textnext_desktop.ui.settings.preferences import Preferences
from textnext_desktop.ui.window import Window

from .writer import Writer


@pytest.fixture(autouse=True)
def no_unanswered_dialog(qapp):
    """One would hold the run for ever."""
    unanswered = []

    def dismiss():
        dialog = QApplication.activeModalWidget()
        if (
            dialog
            and dialog.property("was_seen")
            and isinstance(dialog, QMessageBox | FileChooser | QFileDialog)
        ):
            unanswered.append(dialog.windowTitle())
            dialog.reject()
        elif dialog:
            dialog.setProperty("was_seen", True)

    timer = QTimer(interval=5000)
    timer.timeout.connect(dismiss)
    timer.start()
    yield
    timer.stop()
    assert not unanswered


@pytest.fixture
def open_window(qtbot, qapp):
    qapp.setStyle("Fusion")
    windows = []

    def opened(load=load_predictor, model=BUILT_IN_MODEL, **parts):
        file = SettingsFile(settings_folder())
        settings = file.read()[0]
        worker = Worker(lambda: Assistant(Profile(learned_store()), settings, load, **parts), model)
        window = Window(worker, Preferences(file, settings))
        window.files.start_with(None)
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
    writer = open_window(lambda _, profile: Predictor(english_tables, profile))
    qtbot.waitUntil(lambda: all(writer.labels))
    return writer
