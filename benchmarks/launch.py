"""The time from starting any build of the window until its first suggestion is on the screen."""

import mmap
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tests.real_window.desktop import private_desktop, running, wait_until
from textnext_desktop.bundled import RESOURCES

_FRAME_PIXELS = 150


def launch_times(program: Path, launches: int) -> Iterator[float]:
    """In a new window, only the best suggestion has a long line of the accent colour."""
    accent = tomllib.loads((RESOURCES / "themes/colours.toml").read_text())["light"]["accent"]
    frame = (bytes.fromhex(accent[1:])[::-1] + b"\xff") * _FRAME_PIXELS
    with (
        tempfile.TemporaryDirectory() as folder,
        private_desktop("-fbdir", folder) as desktop,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        desktop.variables["TEXTNEXT_HOME"] = folder
        for _ in range(launches):
            wait_until(lambda: screen.find(frame) < 0)
            started = time.monotonic()
            with running([program], env=desktop.environment):
                wait_until(lambda: screen.find(frame) >= 0)
                yield time.monotonic() - started
