"""The program as it is handed to people, run from outside the checkout."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from textnext_desktop import system_libraries

from ..building import LETTERS
from .desktop import running, wait_until

ROOT = Path(__file__).parents[2]


def from_wheel(folder, environment):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", folder, ROOT]
    subprocess.run(install, check=True)
    # Without site's start-up files, the editable install of the checkout is out of sight.
    environment["PYTHONPATH"] = os.pathsep.join([str(folder), sysconfig.get_path("purelib")])
    return lambda name: [sys.executable, "-S", folder / "bin" / name]


def frozen(folder, environment):
    paths = ["--distpath", folder, "--workpath", folder / "work"]
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *paths]
    subprocess.run([*build, ROOT / "textnext.spec"], check=True)
    return lambda name: [folder / "textnext" / name]


@pytest.mark.parametrize("install", [from_wheel, frozen])
def test_it_suggests_builds_and_opens_its_window(desktop, tmp_path, install):
    environment = desktop.environment
    program = install(tmp_path / "my programs é", environment)
    options = {"env": environment, "cwd": tmp_path}

    def output(name, *arguments):
        return subprocess.check_output([*program(name), *arguments], text=True, **options)

    assert output("textnext-cli", "suggest", "See you tomor", "-n", "1") == "tomorrow\n"
    # Enough text for the builder to start its worker processes.
    (tmp_path / "letters.txt").write_bytes(LETTERS.read_text("utf-8").encode("cp1252") * 12_000)
    output("textnext-build", "build", "letters.txt", "-o", "own.tnm")
    assert output("textnext-cli", "suggest", "Dear ", "-n", "1", "--model", "own.tnm") == "Anna\n"

    output(
        "textnext-build", "compare", LETTERS, "-o", "r.html", "--recipe", "default", "--test", ".5"
    )
    assert "<svg" in (tmp_path / "r.html").read_text("utf-8")

    letter = tmp_path / "letter.txt"
    with running([*program("textnext"), letter], **options):
        desktop.run(
            "timeout",
            "60",
            "xdotool",
            "search",
            "--sync",
            "--name",
            "letter.txt",
            "windowfocus",
            "--sync",
        )

        def accepts():
            desktop.press("ctrl+a")
            desktop.type("tomor")
            desktop.press("Tab", "ctrl+s")
            return letter.exists() and letter.read_text() == "tomorrow "

        assert wait_until(accepts)


def test_a_missing_library_is_named_by_its_package():
    libraries = {"libtextnext-none.so.1": "absent", "libfontconfig.so.1": "libfontconfig1"}
    missing = system_libraries.missing_packages(libraries)
    assert missing == (["absent"] if sys.platform == "linux" else [])
