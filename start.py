#!/usr/bin/env python3
"""Set TextNext up in this folder, then open its window, run its tests or pack a release.

python3 start.py [FILE] [--model M]
python3 start.py --test [--slow | --systems] [PYTEST ARGUMENTS]
python3 start.py --release [--portable]
"""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from textnext_desktop import system_libraries

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SLOW_TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
    "dbus-daemon": "dbus-daemon",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "speech-dispatcher": "speech-dispatcher",
    "/usr/lib/speech-dispatcher-modules/sd_espeak-ng": "speech-dispatcher-espeak-ng",
    "espeak-ng": "espeak-ng",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "ibus-daemon": "ibus",
    "gsettings": "libglib2.0-bin",
    "xterm": "xterm",
    "chromium": "chromium",
}
SYSTEMS_TEST_PROGRAMS = {
    "debootstrap": "debootstrap",
    "firefox-esr": "firefox-esr",
    "lowriter": "libreoffice-writer",
}
RELEASE_PROGRAMS = {"objdump": "binutils", "dpkg-shlibdeps": "dpkg-dev"}
# The .deb's dependencies are read off the libraries that Qt's plug-ins link to.
RELEASE_LIBRARIES = system_libraries.WAYLAND | {"libcups.so.2": "libcups2"}
MODULES = {"--test": "pytest", "--release": "release"}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"TextNext needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments and arguments[0] in MODULES else ""
    is_slow = task == "--test" and "--slow" in arguments
    is_systems = task == "--test" and "--systems" in arguments
    if is_systems and (lacks := lacking_for_systems()):
        sys.exit("\n- ".join(["The tests under Wine and Wayland need:", *lacks]))
    makes_release = is_slow or task == "--release"
    if shutil.which("apt-get"):
        packages = missing_for_window()
        packages += missing_for_slow_tests() if is_slow else []
        packages += missing_for_systems_tests() if is_systems else []
        packages += missing_for_release() if makes_release else []
        if packages:
            install_system_packages(packages)
    install_python_packages("dev" if makes_release else "test" if task else "")
    if task:
        return subprocess.call([PYTHON, "-m", MODULES[task], *arguments[1:]], cwd=ROOT)
    wants_help = "-h" in arguments or "--help" in arguments
    notice = [] if wants_help or install_neural_model() else ["--download-failed"]
    return subprocess.call([PYTHON, "-m", "textnext_desktop", *notice, *arguments])


def missing_for_window() -> list[str]:
    wayland = system_libraries.WAYLAND if os.environ.get("WAYLAND_DISPLAY") else {}
    packages = system_libraries.missing_packages(
        system_libraries.ANY_SCREEN | system_libraries.X11 | wayland
    )
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        packages.append("fonts-dejavu-core")
    if not importlib.util.find_spec("ensurepip"):
        packages.append(f"python3.{sys.version_info.minor}-venv")
    return packages


def missing_programs(programs: dict[str, str]) -> list[str]:
    return [package for name, package in programs.items() if not shutil.which(name)]


def missing_for_slow_tests() -> list[str]:
    packages = missing_programs(SLOW_TEST_PROGRAMS)
    if not any(Path("/usr/lib").glob("*/gtk-3.0/*/immodules/im-ibus.so")):
        packages.append("ibus-gtk3")
    if not any(Path("/usr/lib").glob("*/gtk-4.0/*/immodules/libim-ibus.so")):
        packages.append("ibus-gtk4")
    return packages


def lacking_for_systems() -> list[str]:
    """What this script cannot install."""
    if not shutil.which("apt-get") or platform.machine() != "x86_64":
        return ["Debian or Ubuntu, on an x86-64 processor."]
    lacks = []
    if os.geteuid() != 0:
        lacks.append("root, to keep a Debian 13 in a folder. Run this command with sudo.")
    elif subprocess.call(["unshare", "--mount", "true"], stderr=subprocess.DEVNULL):
        lacks.append("the right to mount folders, which a container has only if it is privileged.")
    if not shutil.which("micromamba"):
        lacks.append(
            "micromamba on the PATH, to fetch Windows' Python. It is one file: see "
            "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
        )
    return lacks


def missing_for_systems_tests() -> list[str]:
    packages = missing_for_slow_tests() + missing_programs(SYSTEMS_TEST_PROGRAMS)
    if not Path("/usr/lib/libreoffice/program/libvclplug_gtk3lo.so").exists():
        packages.append("libreoffice-gtk3")
    return packages


def missing_for_release() -> list[str]:
    packages = missing_programs(RELEASE_PROGRAMS)
    packages += system_libraries.missing_packages(RELEASE_LIBRARIES)
    if sys.base_prefix == "/usr":
        # PyInstaller needs this, and Debian's own Python runs without it.
        library = f"libpython3.{sys.version_info.minor}"
        packages += system_libraries.missing_packages({f"{library}.so.1.0": library})
    return packages


def install_system_packages(packages: list[str]) -> None:
    as_root = []
    if os.geteuid() != 0:
        print(system_libraries.install_advice(packages), file=sys.stderr)
        can_offer = sys.stdin.isatty() and shutil.which("sudo")
        if not can_offer or input("Install them now? [Y/n] ").strip().lower() not in (
            "",
            "y",
            "yes",
        ):
            sys.exit("Then run this command again.")
        as_root = ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable repository fails the update, though the packages may still be had.
    subprocess.call([*apt, "update"])
    run([*apt, "install", "-y", "--no-install-recommends", *packages], "install system packages")


def install_python_packages(extra: str) -> None:
    """Does nothing, and so needs no network, until pyproject.toml changes or the folder moves."""
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up TextNext. This takes a minute, the first time only.", flush=True)
    run([sys.executable, "-m", "venv", str(ENVIRONMENT)], "make a Python environment")
    project = f"{ROOT}[{extra}]" if extra else str(ROOT)
    run([str(PYTHON), "-m", "pip", "install", "-q", "-e", project], "install Python packages")
    # pip compiles only what it copies, and the first start would wait for the rest.
    sources = [ROOT / "textnext_desktop", ROOT / "build_model"]
    subprocess.call([PYTHON, "-m", "compileall", "-q", *sources])
    stamp.write_bytes(wanted)


def install_neural_model() -> bool:
    """It is tried once, so that no later start waits for a network. Returns False if that fails."""
    if (stamp := ENVIRONMENT / "tried-neural").exists():
        return True
    stamp.touch()
    try:
        install = [PYTHON, "-m", "textnext_desktop.cli", "neural", "install", "--if-wanted"]
        return not subprocess.call(install)
    except KeyboardInterrupt:
        return False


def run(command: list[str], purpose: str) -> None:
    if subprocess.call(command):
        sys.exit(f"TextNext could not {purpose}. The cause is above.")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
