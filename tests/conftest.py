import os
from pathlib import Path

import pytest
from hypothesis import settings

from textnext_desktop.bundled import BUILT_IN_MODEL
from textnext_desktop.engine.suggester import Suggester
from textnext_desktop.model.file import read_model

from .building import LETTERS, build

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TEXTNEXT_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(scope="session")
def english_tables():
    return read_model(BUILT_IN_MODEL)


@pytest.fixture(scope="session")
def english(english_tables):
    """Shared, so nothing may be taught to it."""
    return Suggester(english_tables)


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
