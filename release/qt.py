"""python -m release.qt SOURCE... collects the notices of others' code inside Qt, from its source.

Qt's wheels hold none, so release/licences/Qt keeps them. Its README says which Qt they are for, and
a release refuses any other.
"""

import argparse
import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

NOTICES = Path(__file__).with_name("licences") / "Qt"
_UNBUNDLED_MODULES = {"qtnetwork", "qtsql", "qttestlib"}
_RULE = "=" * 80


def require_notices(folder: Path = NOTICES) -> None:
    """Stops the build unless the notices are for the Qt that is installed."""
    qt = distribution("PySide6-Essentials")
    icu = {match[1] for file in qt.files or () if (match := re.search(r"icuuc\D*(\d+)", file.name))}
    bundled = ["Qt " + ".".join(qt.version.split(".")[:2]), *(f"ICU {major}" for major in icu)]
    heading = (folder / "README.txt").read_text("utf-8").partition("\n")[0]
    for part in bundled:
        if part not in re.findall(r"\w+ \d+(?:\.\d+)?", heading):
            raise SystemExit(
                f"{part} would be bundled, but {folder} says: {heading}\n"
                "Install that Qt, or renew the notices as docs/releasing.md says."
            )


def collect(sources: list[Path]) -> str:
    """Each source is the folder of one of Qt's repositories, such as qtbase."""
    names, parts = [], []
    for source in sources:
        version = re.search(r'MODULE_VERSION "(.+)"', (source / ".cmake.conf").read_text("utf-8"))
        names.append(f"{source.name.partition('-')[0]} {version[1] if version else ''}")
        for file in sorted(source.rglob("qt_attribution.json")):
            # Qt's own reader allows line breaks inside a string.
            content = json.loads(file.read_text("utf-8"), strict=False)
            for entry in _listed(content):
                is_linked = "libs" in entry.get("QtParts", ["libs"])
                if is_linked and entry["QDocModule"] not in _UNBUNDLED_MODULES:
                    parts.append("\n\n".join(_notice(entry, file.parent, source)))
    heading = f"Others' code inside Qt, from the source of {' and '.join(names)}."
    return f"\n\n{_RULE}\n".join([heading, *parts]) + "\n"


def _notice(entry: dict[str, Any], folder: Path, source: Path) -> Iterator[str]:
    yield f"{entry['Name']} ({entry['LicenseId']})"
    if "Copyright" in entry:
        yield "\n".join(_listed(entry["Copyright"]))
    own = _listed(entry.get("LicenseFiles") or entry.get("LicenseFile") or [])
    standard = [
        source / "LICENSES" / f"{name}.txt"
        for name in re.findall(r"[\w.+-]+", entry["LicenseId"])
        if name not in ("AND", "OR", "WITH")
    ]
    texts = [folder / name for name in _listed(entry.get("CopyrightFile", []))]
    for text in texts + ([folder / name for name in own] or standard):
        yield text.read_text("utf-8").strip()


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, nargs="+", metavar="SOURCE")
    notices = collect(parser.parse_args().sources)
    (NOTICES / "third-party.txt").write_text(notices, encoding="utf-8", newline="\n")
