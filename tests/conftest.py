import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.model.file import read_model
from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.installer import install
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.storage.download import download
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import SettingsFile

from .building import LETTERS, build
from .real_window.desktop import private_desktop

if sys.platform != "linux":
    collect_ignore = ["ibus", "real_window/test_access.py"]
os.environ["QT_QPA_PLATFORM"] = "offscreen"
# The programs that tests start have English menus, whatever the machine's language is.
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":
    # There, the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TEXTNEXT_HOME", str(home := tmp_path_factory.mktemp("home")))
    # No test may use or start the speech server of whoever runs it.
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{home}/speech")
    monkeypatch.setenv("SPEECHD_CMD", "/bin/false")


@pytest.fixture(autouse=True)
def earlier_start(monkeypatch):
    """No welcome shows in this process. A module that wants it overrides this fixture."""
    monkeypatch.setattr(SettingsFile, "is_new", lambda _: False)


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("this drives an X display")
    with private_desktop() as desktop:
        yield desktop


@pytest.fixture(scope="session")
def english_tables():
    return read_model(BUILT_IN_MODEL)


@pytest.fixture(scope="session")
def english(english_tables):
    """Shared, so nothing may be taught to it."""
    return Predictor(english_tables)


@pytest.fixture(scope="session")
def published_model():
    """The real model's files. They are downloaded once, and kept in pytest's own folder."""
    folder = Path(__file__).parents[1] / ".pytest_cache" / SMOLLM2.revision
    download(SMOLLM2, folder, lambda _: None)
    return folder


@pytest.fixture(scope="session")
def neural_home(tmp_path_factory, published_model):
    home = tmp_path_factory.mktemp("neural")
    install(SMOLLM2, home, lambda *_: None, published_model)
    return home


@pytest.fixture
def neural_installed(neural_home):
    shutil.copytree(neural_home, neural_folder(), copy_function=os.link)
    return neural_folder()


@pytest.fixture(scope="session")
def small_model(tmp_path_factory) -> Path:
    return build(tmp_path_factory.mktemp("small"), LETTERS)


@pytest.fixture(scope="session")
def foreign_models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foreign")
    return {
        code: build(folder, LETTERS.with_name(f"{code}.txt"), options=["--language", code])
        for code in ("de", "fr", "ru")
    }
