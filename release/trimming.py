"""What PyInstaller collects and the programs can do without."""

import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from textnext_desktop.bundled import TRANSLATIONS

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source and its kind."""

UNUSED_MODULES = [
    *("tkinter", "readline", "curses", "setuptools", "IPython", "pandas", "pytest", "hypothesis"),
    *("mypy", "fsspec", "huggingface_hub", "tqdm", "yaml", "PySide6.QtNetwork"),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
]
_UNUSED_FILES = (
    *("*/egldeviceintegrations/*", "*/generic/*", "*/xcbglintegrations/*"),
    *("*/imageformats/*q[!s]*", "*/wayland-graphics-integration-client/*", "*opengl32sw.dll"),
    *("*/platforms/*egl*", "*/platforms/*linuxfb*", "*/platforms/*vnc*", "*/platforms/*vkkhr*"),
    *("*libQt6Egl*", "*libQt6Network.so*", "*libQt6OpenGL.so*"),
    *("*/platforms/qdirect2d.dll", "*/qmodernwindowsstyle.dll", "*Qt6Network.dll"),
    # Windows 10, which Qt needs, has this C runtime itself.
    *("api-ms-win-*", "ucrtbase.dll"),
    *("*/mpl-data/fonts/afm/*", "*/mpl-data/fonts/pdfcorefonts/*", "*/mpl-data/images/*"),
    *("*/mpl-data/fonts/ttf/STIX*", "*/mpl-data/sample_data/*"),
)
# A copy of any other system library could clash with the desktop's drivers, themes and input
# methods. These differ between distributions, or are often not installed.
_CARRIED_LIBRARIES = (
    *("libssl.", "libcrypto.", "libffi.", "libbz2.", "libsqlite3.", "libxcb-util."),
    *("libxcb-cursor.", "libxcb-icccm.", "libxcb-image.", "libxcb-keysyms.", "libxcb-render-util."),
)
# Stripping the others breaks NumPy, or gains little.
_WORTH_STRIPPING = ("libpython*", "python3*/lib-dynload/*", "_duckdb*", "kiwisolver/*", "regex/*")


def needed(entries: Iterable[Entry]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if not any(fnmatch(PurePath(entry[0]).as_posix(), unused) for unused in _UNUSED_FILES)
        and not _is_unused_translation(PurePath(entry[0]))
        and (not is_system_library(entry) or entry[0].startswith(_CARRIED_LIBRARIES))
    ]


def _is_unused_translation(place: PurePath) -> bool:
    """Kept are ours, compiled, and those of Qt's own buttons and dialogs in the same languages."""
    name = place.name.removeprefix("qtbase_")
    is_used = place.suffix == ".qm" and (TRANSLATIONS / name).exists()
    return place.parent.name == "translations" and not is_used


def is_system_library(entry: Entry) -> bool:
    place, source, kind = entry
    is_pythons = place.startswith("libpython") or "-packages/" in source
    return sys.platform == "linux" and kind == "BINARY" and not is_pythons


def strip_symbols(folder: Path) -> None:
    if sys.platform == "linux":
        found = (path for pattern in _WORTH_STRIPPING for path in folder.glob(pattern))
        libraries = [path for path in found if ".so" in path.suffixes]
        subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
