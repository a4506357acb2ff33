"""Changing the menus' language, for which the window starts again."""

import sys
from contextlib import suppress
from subprocess import CalledProcessError

import psutil
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.real_window.desktop import running, wait_until
from textnext_desktop.storage.folders import drafts_folder, settings_folder
from textnext_desktop.storage.settings import SettingsFile
from textnext_desktop.storage.text_file import TextEncoding


@pytest.fixture
def restarts(writer):
    wanted = []
    writer.window.menu_language.restart_wanted.connect(wanted.append)
    return wanted


def test_a_new_writing_language_offers_its_menus_and_changes_nothing(open_window, qtbot):
    writer, restarts = open_window(), []
    writer.window.menu_language.restart_wanted.connect(restarts.append)
    for name in ("Français", "Deutsch"):
        writer.choose("Language", name)
        offer = f"Show the menus in {name} too?"
        qtbot.waitUntil(lambda offer=offer: writer.notice == offer, timeout=30_000)
    assert (restarts, writer.window.preferences.current.menu_language) == ([], "")
    assert len(writer.window.notice._messages) == 1
    writer.button("Menüs auf Deutsch").click()
    qtbot.waitUntil(lambda: bool(restarts))
    assert restarts == [["--menus", "de", "--model", str(writer.window.models.path)]]
    assert SettingsFile(settings_folder()).peek().menu_language == "de"


def test_the_text_the_view_and_the_line_are_kept(writer, restarts, open_window, qtbot):
    writer.type("Dear Ann")
    writer.press("Left")
    talk = writer.window.talk.open()
    talk.line.insert("Not yet said")
    talk.show_settings("look")
    QTimer.singleShot(0, writer.button("Language of the menus: Español").click)
    qtbot.waitUntil(lambda: bool(restarts))
    assert restarts[0][:3] + restarts[0][-2:] == ["--menus", "es", "--talk", "--settings", "look"]
    assert not any(window.isVisible() for window in QApplication.topLevelWidgets())
    again = open_window()
    assert (again.text_with_caret, again.editor.document().isModified()) == ("Dear An|n", True)
    line = again.window.talk.open().line
    assert line.text == "Not yet said"
    line.wipe()


def test_a_saved_file_opens_again_in_its_encoding(writer, restarts, open_window, qtbot, tmp_path):
    (path := tmp_path / "a.txt").write_bytes("Да, так".encode("koi8-r"))
    writer.window.files.open(path, TextEncoding("koi8-r"))
    writer.press("Right")
    writer.window.preferences.change(menu_language="fr")
    qtbot.waitUntil(lambda: bool(restarts))
    again = open_window()
    assert (again.text_with_caret, again.window.files.current.path) == ("Д|а, так", path)
    assert not again.editor.document().isModified()
    assert not list(drafts_folder().glob("*.draft"))


@pytest.mark.parametrize("blocked", [drafts_folder, lambda: settings_folder() / "settings.json"])
def test_what_cannot_be_stored_keeps_the_window_open(writer, restarts, qtbot, blocked):
    blocked().parent.mkdir(parents=True, exist_ok=True)
    blocked().touch() if blocked is drafts_folder else blocked().mkdir()
    writer.type("Keep")
    writer.window.preferences.change(menu_language="de")
    notice = writer.window.notice
    qtbot.waitUntil(lambda: any("The menus stay" in text for text in notice._messages))
    assert (restarts, writer.window.isVisible(), writer.text) == ([], True, "Keep")


def test_the_language_that_shows_needs_no_restart(writer, restarts):
    writer.set(menu_language="en")
    assert (restarts, writer.window.isVisible()) == ([], True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="this drives an X display")
def test_the_real_program_comes_back_in_french(desktop):

    with desktop.observed("--language", "de") as window:
        desktop.type("Hallo")
        desktop.click(window.showing("Hallo")["keys"]["Einstellungen"])
        window.once(lambda state: state["dialog"] == "Einstellungen")
        desktop.focus("--name", "Einstellungen")
        desktop.press("ctrl+Tab")
        name = "Sprache der Menüs: Français"
        desktop.click(window.once(lambda state: name in state["keys"])["keys"][name])
        shown = desktop.focus("--name", r"Sans titre\*")
        new = psutil.Process(int(desktop.run("xdotool", "getwindowpid", shown)))
        try:
            assert desktop.focus("--name", "glages")
            assert new.cmdline()[-4].endswith("german.tnm")
            assert "--welcome" in new.cmdline()
            wait_until(lambda: b"Hallo" in next(drafts_folder().glob("*.draft")).read_bytes())
        finally:
            new.kill()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="this drives an X display")
def test_a_floating_keyboard_on_its_own_follows_the_choice(desktop):
    (file := SettingsFile(settings_folder())).change(neural=False)
    command = [sys.executable, "-m", "textnext_desktop", "--float"]
    with running(command, env=desktop.environment) as old:
        wait_until(lambda: windows_named(desktop, "TextNext keyboard"), 60)
        file.change(menu_language="es")
        with running(["xterm", "-T", "Field"], env=desktop.environment):
            desktop.focus("--name", "Field")
            (shown,) = wait_until(lambda: windows_named(desktop, "Teclado de TextNext"), 60)
            psutil.Process(int(desktop.run("xdotool", "getwindowpid", shown))).kill()
        assert old.wait(30) == 0


def windows_named(desktop, title):
    with suppress(CalledProcessError):
        return desktop.run("xdotool", "search", "--onlyvisible", "--name", title).split()
