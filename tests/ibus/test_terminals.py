"""A hidden passphrase in real terminals. All but xterm are tried only where they are installed."""

import shutil
import time

import pytest

from textnext_desktop.storage.settings import SettingsFile

from ..real_window.desktop import wait_until
from .applications import prompting
from .rig import QUIET, Hands, private_ibus
from .test_applications import learned

SECRET = "correct zebra battery staple"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["qterminal", "sakura", "xterm"])
def test_a_passphrase_is_never_shown_or_learned(tmp_path, name):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    with (
        private_ibus(tmp_path) as rig,
        prompting(name, tmp_path, {"env": rig.desktop.environment, **QUIET}) as read,
    ):
        SettingsFile(rig.home).change(learning_elsewhere=True)
        hands = Hands(rig, name, rig.desktop.focus("--class", name), read)
        wait_until(read)
        time.sleep(1)
        for is_switched_on in (False, True):
            lines = len(read())
            if is_switched_on:
                hands.press("shift+F1")
                hands.type("see you tomor")
                hands.accept("tomorrow")
            hands.press("Return")
            wait_until(lambda lines=lines: len(read()) > lines and not rig.showing)
            rig.tables.clear()
            hands.type(SECRET)
            hands.press("Return")
            wait_until(lambda lines=lines: len(read()) == lines + 3)
            assert (read()[-2], any(rig.tables)) == (SECRET, False)
        assert (read()[-3], learned(hands)) == ("see you tomorrow", {})
