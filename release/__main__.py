"""python -m release [--into FOLDER] builds the programs, and packs them for this system."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from release.debian import maintainer, pack_deb
from release.installer import find_makensis, pack_installer
from release.portability import why_too_new
from release.qt import require_notices
from release.source import pack_source
from textnext_desktop import __version__
from textnext_desktop.neural.runtime import why_not_installable
from textnext_desktop.speech.natural.runtime import why_unavailable

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist")
    parser.add_argument(
        "--portable",
        action="store_true",
        help="on Linux, pack nothing that would not start on Debian 12",
    )
    options = parser.parse_args()
    dist = options.into.absolute()
    check_before_building()
    with tempfile.TemporaryDirectory() as work:
        build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
        places = ["--distpath", str(dist), "--workpath", work]
        if subprocess.call([*build, *places, ROOT / "textnext.spec"]):
            sys.exit("The programs were not built. The cause is above.")
    warning = why_too_new(dist / "textnext") if sys.platform == "linux" else ""
    if warning and options.portable:
        sys.exit(warning)
    print(dist / "textnext", pack_archive(dist), pack_source(dist), sep="\n")
    if sys.platform == "linux" and shutil.which("dpkg-shlibdeps"):
        print(pack_deb(dist / "textnext"))
    if sys.platform == "win32":
        print(pack_installer(dist / "textnext", __version__))
    if warning:
        print(warning, file=sys.stderr)


def check_before_building() -> None:
    """What would stop the long build is best found first."""
    if reason := why_not_installable() or why_unavailable():
        sys.exit(f"A release cannot be built here. {reason}")
    require_notices()
    if sys.platform == "linux":
        maintainer()
    if sys.platform == "win32":
        find_makensis()


def pack_archive(dist: Path) -> str:
    """A zip would lose the symbolic links that Linux and macOS need."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = dist / f"textnext-{__version__}-{system}-{platform.machine().lower()}"
    content = "TextNext.app" if system == "macos" else "textnext"
    return shutil.make_archive(str(name), "zip" if system == "windows" else "gztar", dist, content)


if __name__ == "__main__":
    main()
