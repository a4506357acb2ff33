"""Windows programs under Wine, which is not Windows: it shows much, and proves less."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path, PurePath, PureWindowsPath

from . import wine_gaps
from .cache import CHECKOUT, cache_folder, once
from .debian import PATH
from .windows_python import windows_python

PACKAGES = (
    *("wine", "wine64", "wine32:i386", "fonts-dejavu-core", "fonts-liberation"),
    *("libxi6", "libxrandr2", "libxrender1", "libxcursor1", "libxfixes3", "libxcomposite1"),
)
# Wine would offer to download the first two, and after a crash wait in its debugger for ever.
_OVERRIDES = f"mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;{wine_gaps.OVERRIDES}"
_QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


def windows_path(path):
    return str(PureWindowsPath("Z:", Path(path).absolute()))


class Wine:
    def __init__(self, debian):
        debian.install(*PACKAGES, *wine_gaps.PACKAGES)
        self.debian, self.python_home = debian, windows_python()
        self._template = cache_folder() / "prefix"
        # The gaps are those that this Qt meets.
        (qt,) = self.python_home.glob("Lib/site-packages/pyside6_essentials-*")
        once("prefix", self._make_template, qt.name)

    @contextmanager
    def windows(self, display=""):
        """A fresh Windows with its own registry, user folders and server, on one X display."""
        with tempfile.TemporaryDirectory(prefix="wine-") as name:
            prefix, system = Path(name), self._template / "drive_c/windows"

            def shared(folder, _):
                return [system.name] if Path(folder) == system.parent else []

            shutil.copytree(self._template, name, symlinks=True, ignore=shared, dirs_exist_ok=True)
            (prefix / "drive_c/windows").symlink_to(system)
            with Windows(self, prefix, display).booted() as windows:
                yield windows

    def _make_template(self):
        shutil.rmtree(self._template, ignore_errors=True)
        self._template.mkdir()
        with Windows(self, self._template, "").booted():
            pass
        # Debian's Wine notes here where the prefix's server listens.
        (self._template / "wineserver").unlink(missing_ok=True)
        system32 = self._template / "drive_c/windows/system32"
        wine_gaps.fill_gaps(self.debian, self.python_home, system32)


class Windows:
    def __init__(self, wine, prefix, display):
        self.prefix, self.python = prefix, wine.python_home / "python.exe"
        self._debian = wine.debian
        self.variables = {
            "PATH": PATH,
            "HOME": str(prefix),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
            "WINEDLLOVERRIDES": _OVERRIDES,
            "PYTHONPATH": windows_path(CHECKOUT),
            # For Qt's offscreen platform, as Wine's own folder of fonts is empty.
            "QT_QPA_FONTDIR": windows_path("/usr/share/fonts/truetype/dejavu"),
        }

    def command(self, *words, folder=CHECKOUT, **variables):
        """For subprocess. Each Path becomes a Windows path; the host's variables stay outside."""
        return self._unix(["wine", *map(_for_windows, words)], folder, variables)

    def run(self, *words, folder=CHECKOUT, variables=None, **options):
        command = self.command(*words, folder=folder, **variables or {})
        usual = {"check": True, "timeout": 600, "input": None if "stdin" in options else b""}
        return subprocess.run(command, **usual | options)

    def output(self, *words, **options):
        """What it printed in UTF-8, with plain newlines."""
        printed = self.run(*words, stdout=subprocess.PIPE, **options).stdout
        return printed.decode().replace("\r\n", "\n")

    @contextmanager
    def booted(self):
        """Every program of this prefix, and of no other, ends with it."""
        try:
            # If the run is killed, the server ends by itself once it has been idle that long.
            subprocess.run(self._unix(["wineserver", "--persistent=600"]), check=True, **_QUIET)
            # Windows' services start here, or they would hold some later command's pipes open.
            subprocess.run(self._unix(["wine", "wineboot"]), check=True, timeout=600, **_QUIET)
            yield self
        finally:
            for order in ("--kill", "--wait"):
                subprocess.run(self._unix(["wineserver", order]), **_QUIET)

    def _unix(self, words, folder=CHECKOUT, variables=None):
        every = self.variables | (variables or {})
        # Wine drops Qt's variables, unless their names begin with WINE.
        settings = [
            f"{'WINE' * name.startswith('QT_')}{name}={_for_windows(value)}"
            for name, value in every.items()
        ]
        return self._debian.command("env", "-i", *settings, *words, folder=folder)


def _for_windows(word):
    return windows_path(word) if isinstance(word, PurePath) else str(word)
