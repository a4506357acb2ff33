"""TextNext's source, which the GPL asks to be published beside textnext-voice."""

import tarfile
from pathlib import Path

from textnext_desktop import __version__

_ROOT = Path(__file__).resolve().parents[1]
_CONTENT = (
    *("textnext_desktop", "build_model", "resources", "release", "docs/releasing.md"),
    *("textnext.spec", "pyproject.toml", "start.py", "README.md", "LICENSE"),
)


def pack_source(dist: Path) -> Path:
    """It holds all that builds a release."""
    archive = dist / f"textnext-{__version__}-source.tgz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        for name in _CONTENT:
            tar.add(_ROOT / name, f"textnext-{__version__}/{name}", filter=_as_published)
    return archive


def _as_published(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return None if member.name.endswith("__pycache__") else member
