"""The programs as they are handed to people, run from outside the checkout."""

import subprocess
from pathlib import Path

from ..real_window.desktop import running, wait_until

ROOT = Path(__file__).parents[2]
GERMAN_SLIP, GERMAN_CORRECTION = "Vielen Dank für die Nachircht.\n", "1:21: Nachircht -> Nachricht"
FLAGGED = 1


def has_german_menus(desktop, letter):
    """Whether Datei, Speichern saves the open letter."""
    desktop.press("ctrl+a")
    desktop.type("Hallo")
    desktop.run("xdotool", "sleep", 1, "key", "alt+d", "sleep", 1, "key", "s")
    return wait_until(lambda: letter.read_text("utf-8") == "Hallo")


class Installed:
    def __init__(self, command_for, folder, variables, user):
        self.command_for, self.folder = command_for, folder
        self.home = Path(variables["TEXTNEXT_HOME"])
        self._variables, self._options = variables | {"LANG": "C.UTF-8"}, {"cwd": folder, **user}

    def output(self, name, *arguments, status=0):
        command = [*self.command_for(name), *arguments]
        ended = subprocess.run(
            command, stdout=subprocess.PIPE, text=True, env=self._variables, **self._options
        )
        assert ended.returncode == status
        return ended.stdout

    def accepts(self, desktop, typed, result, *arguments, in_german=False):
        """Types in the window, presses Tab and saves, until the model has loaded."""
        letter = self.folder / "letter.txt"
        letter.unlink(missing_ok=True)
        variables = self._variables | {"DISPLAY": desktop.display, "QT_QPA_PLATFORM": "xcb"}
        command = [*self.command_for("textnext"), letter, *arguments]

        def is_written():
            desktop.press("ctrl+a")
            desktop.type(typed)
            desktop.press("Tab", "ctrl+s")
            return letter.exists() and letter.read_text("utf-8") == result

        with running(command, env=variables, **self._options):
            desktop.focus("--name", "letter.txt")
            return wait_until(is_written) and (not in_german or has_german_menus(desktop, letter))
