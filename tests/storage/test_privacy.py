import sqlite3
import sys
from contextlib import closing

import pytest

from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage import folders
from textnext_desktop.storage.exchange import write_export
from textnext_desktop.storage.folders import data_folder, learned_store, settings_folder
from textnext_desktop.storage.store import Contents

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's")
with_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
LEFT = [
    "settings.json.damaged-1",
    "settings.json.damaged-12",
    "learned.sqlite3.damaged-2",
    "learned.sqlite3-journal",
    "learned.sqlite3-wal",
    ".textnext-0123456789ab.tmp",
    ".textnext-01234567-0123456789ab.tmp",
    "saving/a.zip",
]


@pytest.fixture(params=["one folder", pytest.param("xdg", marks=on_linux)])
def homes(request, tmp_path, monkeypatch):
    if request.param == "xdg":
        monkeypatch.delenv("TEXTNEXT_HOME")
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return {settings_folder(), data_folder()}


def leave(name):
    for folder in {settings_folder(), data_folder()}:
        if name.startswith(".") or folder == (
            settings_folder() if "json" in name else data_folder()
        ):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text("Zorblatt " * 99)


def everything_in(homes):
    return [path for home in homes for path in (home, *home.rglob("*"))]


def telltales(homes):
    files = [path for path in everything_in(homes) if path.is_file()]
    return [path.name for path in files if b"zorblatt" in path.read_bytes().lower()]


@pytest.mark.parametrize("pragma", ["user_version = 3", "user_version = 4", "journal_mode = WAL"])
def test_erasing_leaves_nothing_in_any_file(homes, pragma):
    with closing(Profile(learned_store())) as profile:
        profile.add("Zorblatt")
    with closing(sqlite3.connect(learned_store())) as database:
        database.execute(f"PRAGMA {pragma}")
    with closing(Profile(learned_store())) as profile:
        profile.add("Zorblatter")
        for name in LEFT:
            if "WAL" not in pragma or "sqlite3-" not in name:
                leave(name)
        assert profile.erase()
        assert telltales(homes) == []


def test_a_copy_that_cannot_be_erased_is_told_of_and_the_others_go(homes):
    (settings_folder() / "settings.json.damaged-2").mkdir(parents=True)
    leave("settings.json.damaged-1")
    leave("settings.json.damaged-3")
    with closing(Profile(learned_store())) as profile:
        assert not profile.erase()
        assert "cannot be erased" in profile.take_problems()[0]
    assert telltales(homes) == []


@with_modes
def test_what_others_could_read_becomes_private(homes):
    Profile(learned_store()).close()
    for name in ("settings.json", "settings.json.damaged-1", "drafts/a.draft", *LEFT[-3:]):
        leave(name)
    for path in everything_in(homes):
        path.chmod(0o755 if path.is_dir() else 0o644)
    Profile(learned_store()).close()
    assert [path for path in everything_in(homes) if path.stat().st_mode & 0o77] == []


@with_modes
def test_other_files_in_a_named_home_are_left_as_they_are():
    (notes := data_folder() / "notes.tmp").touch()
    notes.chmod(0o644)
    data_folder().chmod(0o755)
    with closing(Profile(learned_store())) as profile:
        profile.erase()
    assert (notes.stat().st_mode & 0o777, data_folder().stat().st_mode & 0o777) == (0o644, 0o755)


@with_modes
def test_an_export_over_an_older_one_is_private(tmp_path):
    (export := tmp_path / "words.json").touch()
    export.chmod(0o644)
    write_export(export, Contents({}, {}))
    assert export.stat().st_mode & 0o77 == 0


@on_linux
@pytest.mark.parametrize("value", ["", ".", "some/where", "~/data", " "])
def test_an_empty_or_relative_xdg_variable_is_ignored(tmp_path, monkeypatch, value):
    monkeypatch.delenv("TEXTNEXT_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", value)
    monkeypatch.setenv("XDG_DATA_HOME", value)
    config, data = tmp_path / ".config", tmp_path / ".local" / "share"
    assert (settings_folder(), data_folder()) == (config / "textnext", data / "textnext")
    assert (folders.desktop_config_folder(), folders.desktop_data_folder()) == (config, data)
