"""The real release: built under Wine, installed, used and removed."""

import subprocess
from contextlib import contextmanager
from functools import partial

import pytest

from textnext_desktop import __version__

from ...building import LETTERS, write
from ...floating.hands import OBSERVED, Hands
from ...real_window.desktop import running, wait_until
from ...release.installed import FLAGGED, GERMAN_CORRECTION, GERMAN_SLIP, has_german_menus
from ..windows_desktop.rig import activate
from .installation import LISTING, Installation, files_in

INSTALLER = f"textnext-{__version__}-installer.exe"


@pytest.fixture(scope="module")
def dist(builder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    builder("-m", "release", "--into", folder)
    return folder


class Installed(Installation):
    def command(self, name, *arguments, **variables):
        program, variables = self.folder / name, variables | {"PYTHONPATH": ""}
        return self.windows.command(program, *arguments, folder=self.work, **variables)

    def output(self, name, *arguments, status=0):
        command = self.command(name, *arguments)
        ended = subprocess.run(command, input=b"", stdout=subprocess.PIPE, timeout=600)
        assert ended.returncode == status
        return ended.stdout.decode().replace("\r\n", "\n")

    @contextmanager
    def window(self, *arguments, **variables):
        with running(self.command("textnext.exe", *arguments, **variables)):
            yield
        assert "Error" not in (self.data / "textnext.log").read_text()


@pytest.fixture
def installed(windows, dist, tmp_path):
    installed = Installed(windows)
    installed.work = tmp_path
    assert installed.install(dist / INSTALLER) == 0
    return installed


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("Python/LICENSE.txt", "Python Software Foundation"),
        ("openssl-*/LICENSE.txt", "Apache License"),
        ("libffi-*/LICENSE", "Anthony Green"),
        ("vc14_runtime-*/LICENSE.TXT", "MICROSOFT"),
        ("comtypes-*/LICENSE.txt", "Thomas Heller"),
        ("NSIS/README.txt", "zlib"),
    ],
)
def test_it_carries_the_licences_of_windows_own_parts(dist, pattern, words):
    (licence,) = (dist / "textnext/licences").glob(pattern)
    assert words.encode() in licence.read_bytes()


def test_it_installs_works_and_leaves_only_the_users_words(installed, dist, tmp_path):
    assert files_in(installed.folder) == files_in(dist / "textnext") | {"uninstall.exe"}
    output = installed.output
    assert output("textnext-cli.exe", "suggest", "See you tomor", "-n", "1") == "tomorrow\n"
    # Enough text for the builder to start its worker processes.
    text = LETTERS.read_text("utf-8").encode("cp1252")
    (tmp_path / "letters.txt").write_bytes(text * 12_000)
    output("textnext-build.exe", "build", "*.txt", "-o", "own.tnm")
    own_alone = ("--model", "own.tnm", "--no-neural")
    assert output("textnext-cli.exe", "suggest", "Dear ", "-n1", *own_alone) == "Anna\n"
    write(tmp_path / "mine.md", "I met Wałęsa today.\n" * 3)
    output("textnext-cli.exe", "learn", "*.md")
    question = ("textnext-cli.exe", "suggest", "I met Wał", "-n1", "--profile")
    assert output(*question) == "Wałęsa\n"

    installed.uninstall()
    wait_until(lambda: not installed.folder.exists())
    assert not installed.value(LISTING, "DisplayName")
    assert installed.install(dist / INSTALLER) == 0
    assert output(*question) == "Wałęsa\n"


def test_the_neural_model_is_in_it_and_on(installed):
    question = ("suggest", "The capital of Australia is ", "-n", "9")
    assert "Canberra" in installed.output("textnext-cli.exe", *question)


def saved_after(desktop, letter, *accepting, typed="See you tomor"):
    """What a program saves of a begun word, once xdotool has done `accepting`."""
    desktop.press("ctrl+a")
    desktop.type(typed)
    desktop.run("xdotool", "sleep", 1, *accepting, "sleep", 1, "key", "ctrl+s", "sleep", 1)
    return letter.read_text("utf-8")


def test_it_types_and_proofreads_in_english_and_german(installed, desktop, tmp_path):
    letter = write(tmp_path / "letter.txt", "")
    with installed.window(letter):
        activate(desktop, "letter.txt")
        wait_until(lambda: saved_after(desktop, letter, "key", "Tab") == "See you tomorrow ", 120)

    def types_german(name, *arguments, **variables):
        brief = write(tmp_path / name, "")
        saved = partial(saved_after, desktop, brief, typed="Das ist naturl")
        with installed.window(brief, *arguments, **variables):
            activate(desktop, name)
            wait_until(lambda: saved("key", "Tab") == "Das ist natürlich ", 120)
            assert has_german_menus(desktop, brief)

    types_german("asked.txt", "--language", "de")
    # Wine takes Windows' language from this variable, and a first start follows it.
    types_german("first.txt", LC_ALL="de_DE.UTF-8", TEXTNEXT_HOME=tmp_path / "new")
    brief = write(tmp_path / "brief.txt", GERMAN_SLIP)
    checking = ("textnext-cli.exe", "check", "--language=de", brief.name)
    assert installed.output(*checking, status=FLAGGED).startswith(f"brief.txt:{GERMAN_CORRECTION}")


def test_its_floating_keyboard_types_into_notepad(installed, windows, desktop, tmp_path):
    # The keyboard of the checkout tells where the installed one will have its buttons.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    observed = windows.command(windows.python, OBSERVED, TEXTNEXT_HOME=tmp_path / "home")
    with running(observed, **pipes) as process:
        clicking = ("mousemove", *Hands(process, None).state()["suggestions"][0], "click", 1)
    letter = write(tmp_path / "letter.txt", "")
    with installed.window("--float"), running(windows.command("notepad", letter)):
        desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "textnext.exe")
        activate(desktop, "Notepad")
        wait_until(lambda: saved_after(desktop, letter, *clicking) == "See you tomorrow ", 120)
