"""The licences of all that goes into the bundle. The build stops if one cannot be found."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import distributions
from pathlib import Path

from release import windows_libraries
from release.trimming import Entry, is_system_library
from release.windows_libraries import Notice
from textnext_desktop.bundled import BUILT_IN_MODEL, RESOURCES
from textnext_desktop.text.language import built_in_models

_HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_PART_OF_QT = ("pyside6", "shiboken6")


def write_licences(entries: Sequence[Entry], folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_HERE / "licences", folder)
    for owner, name, source in (*_of_our_own(), *_of_packages(entries), *_of_system(entries)):
        (folder / owner).mkdir(exist_ok=True)
        shutil.copyfile(source, folder / owner / name)


def _of_our_own() -> Iterator[Notice]:
    yield "TextNext", "LICENSE", _HERE.parent / "LICENSE"
    for model in built_in_models().values():
        yield "TextNext", f"{model.stem}-model.md", model.with_suffix(".md")
    yield "TextNext", "adapter.md", BUILT_IN_MODEL.with_name("adapter.md")
    yield "TextNext", "scowl-copyright.txt", BUILT_IN_MODEL.with_name("scowl-copyright.txt")
    yield "Word-lists", "README.md", RESOURCES / "spelling" / "README.md"
    yield "Word-lists", "common-words.md", RESOURCES / "common_words" / "README.md"
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    # In a conda installation on Windows, LICENSE.txt is conda's own.
    texts = [Path(home, name) for name in ("LICENSE_PYTHON.txt", "LICENSE.txt")]
    if not (text := next(filter(Path.exists, texts), None)):
        raise SystemExit(f"Python is bundled, but {home} holds no LICENSE.txt.")
    yield "Python", "LICENSE.txt", text


def _of_packages(entries: Sequence[Entry]) -> Iterator[Notice]:
    """PyInstaller's own loader is in each program too."""
    sources = {Path(source) for _, source, _ in entries if source}
    for package in distributions():
        files = {file: Path(file.locate()) for file in package.files or ()}
        is_bundled = package.name == "pyinstaller" or not sources.isdisjoint(files.values())
        if not is_bundled or package.name.lower().startswith((*_PART_OF_QT, "textnext")):
            continue
        texts = [f for f in files if _LICENCE_FILE.search(str(f)) and f.suffix[:3] != ".py"]
        if not texts:
            raise SystemExit(f"The package {package.name} is bundled, but holds no licence.")
        for text in texts:
            name = "-".join(part for part in text.parts[1:] if part != "licenses") or text.name
            yield f"{package.name}-{package.version}", name, files[text]


def _of_system(entries: Sequence[Entry]) -> Iterator[Notice]:
    if sys.platform == "win32":
        of_packages = {Path(file.locate()) for each in distributions() for file in each.files or ()}
        yield from windows_libraries.notices(entries, of_packages)
    for _, source, _ in filter(is_system_library, entries):
        package = subprocess.check_output(
            ["dpkg-query", "--search", f"*/{Path(source).resolve().name}"], text=True
        ).partition(":")[0]
        yield package, "copyright", Path("/usr/share/doc") / package / "copyright"
        # Debian's notices name this text, and do not repeat it.
        if package.startswith("libssl"):
            yield package, "Apache-2.0", Path("/usr/share/common-licenses/Apache-2.0")
