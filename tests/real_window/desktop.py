"""A private X display with a window manager, and hands to work it."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# For a symbol with no key, xdotool binds one for an instant, which a busy program can miss.
SPARE_KEYS = {"AB11": "ediaeresis", "AE13": "dead_circumflex", "JPCM": "U1F44D", "I248": "U1F3FD"}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.01)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_desktop(*server_options):
    quiet = {"stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
        server = stack.enter_context(
            running([*xvfb, *server_options], stdout=subprocess.PIPE, **quiet)
        )
        desktop = Desktop(f":{int(server.stdout.readline())}")
        stack.enter_context(
            running(["openbox"], env=desktop.environment, stdout=subprocess.DEVNULL, **quiet)
        )
        managed = ["xdotool", "get_num_desktops"]
        wait_until(
            lambda: (
                not subprocess.run(managed, env=desktop.environment, capture_output=True).returncode
            )
        )
        desktop.use_layout("us")
        yield desktop


class Desktop:
    def __init__(self, display):
        self.display = display
        self.variables = {}

    @property
    def environment(self):
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("WAYLAND_DISPLAY", "QT_IM_MODULE")
        }
        own = {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
        return inherited | own | self.variables

    @contextmanager
    def private_bus(self, folder):
        """With a home of its own, for the services that the bus starts."""
        places = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
        for name in places:
            (folder / name).mkdir(mode=0o700)
            self.variables[name] = str(folder / name)
        command = ["dbus-daemon", "--session", "--print-address", "--nofork"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        with running(command, env=self.environment, **pipes) as bus:
            self.variables["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
            yield self.variables["DBUS_SESSION_BUS_ADDRESS"]

    def run(self, *command, input=None):
        return subprocess.run(
            list(map(str, command)),
            env=self.environment,
            input=input,
            check=True,
            capture_output=True,
            text=True,
        ).stdout

    def use_layout(self, layout):
        keymap = self.run("setxkbmap", layout, "-print").splitlines()
        spare = "".join(f"key <{key}> {{[{symbol}]}};" for key, symbol in SPARE_KEYS.items())
        keymap = [
            row.replace("};", spare + "};") if "xkb_symbols" in row else row for row in keymap
        ]
        self.run("xkbcomp", "-w", 0, "-", self.display, input="\n".join(keymap))

    def focus(self, *criteria):
        """Returns the window's id. A search fails if any window closes while it runs."""

        def found():
            with suppress(subprocess.CalledProcessError):
                return self.run("xdotool", "search", "--onlyvisible", *criteria).split()[0]

        window = wait_until(found, 60)
        self.run("xdotool", "windowfocus", "--sync", window)
        return window

    def type(self, text):
        self.run("xdotool", "type", "--", text)

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def click(self, place):
        self.run("xdotool", "mousemove", *place, "click", "--delay", "1", "1")

    @contextmanager
    def observed(self, *arguments):
        command = [sys.executable, Path(__file__).with_name("observed.py"), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with running(command, env=self.environment, **pipes) as process:
            window = Observed(process)
            window.once(lambda state: state["active"] and any(state["labels"]))
            yield window


class Observed:
    def __init__(self, process):
        self._process = process

    def state(self):
        print(file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def once(self, holds):
        return wait_until(lambda: (state := self.state())["settled"] and holds(state) and state)

    def showing(self, text):
        return self.once(lambda state: state["text"] == text)
