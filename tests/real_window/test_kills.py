import os
import sys
from contextlib import ExitStack

from textnext_desktop.storage.folders import drafts_folder

from .desktop import running, wait_until
from .killing import Killing


def test_kills_damage_no_file(tmp_path):
    """benchmarks/kills.py does it 1,000 times, and tells how much typing was lost."""
    killing = Killing(tmp_path, seed=1).run(kills=4)
    assert len(killing.losses) == 4


def test_after_two_windows_are_killed_one_start_brings_both_back(desktop):
    def window_ids():
        command = "xdotool search --onlyvisible --name 'Untitled\\*' || true"
        return desktop.run("sh", "-c", command).split()

    with ExitStack() as windows:
        for count, text in enumerate(("one", "two"), start=1):
            window = windows.enter_context(desktop.observed())
            desktop.type(text)
            window.showing(text)
            wait_until(lambda count=count: len(list(drafts_folder().glob("*.draft"))) == count)
    wait_until(lambda: not window_ids())
    with running([sys.executable, "-m", "textnext_desktop"], env=desktop.environment):
        both = wait_until(lambda: len(window_ids()) == 2 and window_ids())
        for window_id in both:
            os.kill(int(desktop.run("xdotool", "getwindowpid", window_id)), 9)
    assert len(both) == 2
