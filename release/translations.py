"""python -m release.translations [CODE...]: brings each .ts file up to date, and compiles it.

A code that has no file yet gets one. The .qm files are committed, so an install builds nothing.
"""

import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

import textnext_desktop
from textnext_desktop.bundled import TRANSLATIONS


def update(files: Sequence[Path]) -> None:
    sources = sorted(Path(textnext_desktop.__file__).parent.rglob("*.py"))
    # With no line numbers, a file changes only when its texts do.
    options = ["-tr-function-alias", "tr+=Message", "-locations", "none", "-no-obsolete"]
    marked = [path for path in sources if _has_marks(path.read_text(encoding="utf-8"))]
    for file in files:
        target = ["-target-language", file.stem, "-ts", str(file)]
        _run("pyside6-lupdate", *options, "-sort-messages", *marked, *target)


def compile_all(files: Sequence[Path]) -> None:
    _run("pyside6-lrelease", "-nounfinished", *files)


def _has_marks(code: str) -> bool:
    """Windows would refuse a command that names every file."""
    return "Message(" in code or "tr(" in code


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), tool), *arguments], check=True)


if __name__ == "__main__":
    wanted = {*TRANSLATIONS.glob("*.ts"), *(TRANSLATIONS / f"{code}.ts" for code in sys.argv[1:])}
    update(sorted(wanted))
    compile_all(sorted(wanted))
