"""The time that the input method adds to a key, beside IBus's own plain engine. From the checkout:

python -m benchmarks.ibus TEXT_FILE [--neural FOLDER]

A client sends 15 keys a second through the real ibus-daemon, and times each press until the verdict
on it comes back. It tells no surrounding text, so the engine has the most to do.
"""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import open_dbus_connection

from tests.ibus.rig import Rig, private_ibus
from textnext_desktop.desktop.ibus.keys import F1, SHIFT
from textnext_desktop.desktop.ibus.wire import RELEASED

KEY_SECONDS = 1 / 15
PREEDIT_AND_FOCUS = 1 | 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path, help="what to type")
    parser.add_argument("--keys", type=int, default=600)
    parser.add_argument("--neural", type=Path, help="the folder of an installed neural model")
    arguments = parser.parse_args()
    text = " ".join(arguments.text.read_text(encoding="utf-8").split())
    text = text.encode("ascii", "ignore").decode()[: arguments.keys]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        if arguments.neural:
            (folder / "textnext").mkdir()
            (folder / "textnext" / "neural").symlink_to(arguments.neural.absolute())
        with private_ibus(folder) as rig:
            for engine in ("textnext", "xkb:us::eng"):
                subprocess.run(["ibus", "engine", engine], env=rig.desktop.environment)
                times = sorted(time_keys(rig, text))
                figures = {
                    f"p{p}_ms": round(1000 * times[len(times) * p // 100], 2) for p in (50, 99)
                }
                print(json.dumps({"engine": engine, **figures, "offers": len(rig.tables)}))
                rig.tables.clear()


def time_keys(rig: Rig, text: str) -> list[float]:
    with open_dbus_connection(rig.address) as bus:

        def call(path: str, interface: str, method: str, *body: object) -> tuple:
            address = DBusAddress(path, "org.freedesktop.IBus", f"org.freedesktop.IBus{interface}")
            return bus.send_and_get_reply(new_method_call(address, method, *body)).body

        (context,) = call("/org/freedesktop/IBus", "", "CreateInputContext", "s", ("benchmark",))
        call(context, ".InputContext", "SetCapabilities", "u", (PREEDIT_AND_FOCUS,))
        call(context, ".InputContext", "FocusIn")
        time.sleep(5)
        # Such a field is off until Shift+F1.
        call(context, ".InputContext", "ProcessKeyEvent", "uuu", (F1, 0, SHIFT))
        times = []
        for character in text:
            for state in (0, RELEASED):
                started = time.perf_counter()
                call(context, ".InputContext", "ProcessKeyEvent", "uuu", (ord(character), 0, state))
                times += [time.perf_counter() - started] * (not state)
                time.sleep(KEY_SECONDS / 2)
        return times


if __name__ == "__main__":
    main()
