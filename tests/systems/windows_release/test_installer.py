"""The installer's own rules, on stand-ins for the programs, which pack in a moment."""

import shutil
import subprocess

import pytest

from ...building import write
from ...real_window.desktop import running, wait_until
from .installation import AT_LOGIN, LISTING, files_in

PACK = """
import pathlib, sys, release.installer
release.installer.pack_installer(pathlib.Path(sys.argv[1]), sys.argv[2])
"""
PROGRAMS = {"textnext.exe", "textnext-cli.exe", "textnext-build.exe", "textnext-voice.exe"}
CONTENTS = {"1.0": ["_internal/old/gone $1 é.dll", "_internal/both"], "2.0": ["_internal/both"]}
NEW_FILES = PROGRAMS | {"uninstall.exe", "_internal", "_internal/both"}
STILL_RUNNING, CANNOT_INSTALL = 3, 4


@pytest.fixture(scope="module")
def installers(wine, builder, tmp_path_factory):
    def installer(version):
        programs = tmp_path_factory.mktemp("dist") / "textnext"
        for name in CONTENTS[version]:
            write(programs / name, version)
        with wine.windows() as windows:
            for name in PROGRAMS:
                shutil.copy(windows.prefix / "drive_c/windows/system32/cmd.exe", programs / name)
        builder("-c", PACK, programs, version)
        return programs.with_name(f"textnext-{version}-installer.exe")

    return {version: installer(version) for version in CONTENTS}


@pytest.fixture
def old(installation, installers):
    assert installation.install(installers["1.0"]) == 0
    return installation


def test_it_asks_for_no_administrator(installers):
    assert b'<requestedExecutionLevel level="asInvoker"' in installers["1.0"].read_bytes()


def test_it_is_listed_and_in_the_start_menu(old):
    assert old.value(LISTING, "DisplayName") == "TextNext"
    assert old.value(LISTING, "DisplayVersion") == "1.0"
    floats = {
        entry.stem: "--float".encode("utf-16-le") in entry.read_bytes()
        for entry in old.start_menu.glob("*.lnk")
    }
    assert floats == {"TextNext": False, "TextNext floating keyboard": True}


def test_uninstalling_leaves_nothing(old):
    old.uninstall()
    wait_until(lambda: not old.folder.exists())
    assert not list(old.start_menu.glob("*.lnk"))
    assert not old.value(LISTING, "DisplayName")


def test_an_upgrade_leaves_no_stale_file_and_still_starts_at_login(old, installers):
    command = f'"{old.on_drive_c(old.folder)}\\textnext.exe" --float'
    old.start_at_login(command)
    assert old.install(installers["2.0"]) == 0
    assert files_in(old.folder) == NEW_FILES
    assert (old.folder / "_internal/both").read_text() == "2.0"
    assert old.value(LISTING, "DisplayVersion") == "2.0"
    assert old.value(AT_LOGIN, "TextNext") == command


def test_an_upgrade_may_move_it(old, installers):
    old.start_at_login(rf"{old.on_drive_c(old.folder)}\textnext.exe --float")
    assert old.install(installers["2.0"], r"/D=C:\Zoë") == 0
    assert not old.folder.exists()
    assert files_in(old.windows.prefix / "drive_c/Zoë") == NEW_FILES
    assert old.value(AT_LOGIN, "TextNext") == r'"C:\Zoë\textnext.exe" --float'


def test_the_users_files_outlast_an_upgrade_and_the_uninstaller(old, installers):
    own = [old.data / "learned.sqlite3", old.data / "drafts/one", old.folder / "letter.txt"]
    own.append(old.folder / "_internal/old/letter.txt")
    for path in own:
        write(path, "mine")
    assert old.install(installers["2.0"]) == 0
    assert not old.value(AT_LOGIN, "TextNext")
    old.uninstall()
    assert [path.read_text() for path in own] == ["mine"] * 4
    assert not list(old.folder.rglob("*.exe"))


@pytest.mark.parametrize(
    ("command", "stays"),
    [
        (r'"{}\textnext.exe" --float', False),
        (r"{}\TEXTNEXT.EXE --float", False),
        (r'"{} copy\textnext.exe" --float', True),
    ],
)
def test_uninstalling_ends_only_its_own_start_at_login(old, command, stays):
    old.start_at_login(command := command.format(old.on_drive_c(old.folder)))
    old.uninstall()
    assert old.value(AT_LOGIN, "TextNext") == (command if stays else "")


def test_a_folder_that_cannot_be_written_costs_no_earlier_version(old, installers):
    before = files_in(old.folder)
    assert old.install(installers["2.0"], r"/D=Z:\proc\TextNext") == CANNOT_INSTALL
    assert files_in(old.folder) == before


@pytest.mark.parametrize("name", sorted(PROGRAMS))
def test_a_running_program_is_waited_for_and_never_ended(old, installers, desktop, name):
    windows, before = old.windows, files_in(old.folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running(windows.command(old.folder / name, "/k", "echo started"), **pipes) as program:
        program.stdout.readline()
        assert old.install(installers["2.0"]) == STILL_RUNNING
        removing = (old.folder / "uninstall.exe", "/S", f"_?={old.on_drive_c(old.folder)}")
        assert windows.run(*removing, check=False).returncode == STILL_RUNNING
        assert files_in(old.folder) == before

        with running(windows.command(installers["2.0"])):
            wizard = desktop.focus("--name", "TextNext Setup")
            desktop.press("Return")
            wait_until(lambda: desktop.run("xdotool", "getwindowfocus").strip() != wizard)
            assert program.poll() is None
            program.communicate(b"exit\r\n")
            desktop.press("alt+r")
            wait_until(lambda: files_in(old.folder) == NEW_FILES)
