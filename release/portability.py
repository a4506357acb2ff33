"""Whether the Linux programs would start on Debian 12, the oldest system that they are for.

They need a C library as new as the one that their Python and carried libraries were built with.
"""

import re
import subprocess
from pathlib import Path

from release.debian import is_binary

_DEBIAN_12 = {"GLIBC": (2, 36), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13)}
_VERSION = re.compile(rf"\b({'|'.join(_DEBIAN_12)})_(\d[\d.]*)$", re.MULTILINE)


def why_too_new(programs: Path) -> str:
    """A message that names each file which needs more than Debian 12 has, or nothing."""
    needs = [
        f"{path.relative_to(programs)} needs {', '.join(versions)}"
        for path in sorted(programs.rglob("*"))
        if path.is_file() and not path.is_symlink() and is_binary(path)
        if (versions := _too_new_versions(path))
    ]
    heading = "These programs will not start on Debian 12. To publish them, build them there."
    return "\n- ".join([heading, *needs]) if needs else ""


def _too_new_versions(binary: Path) -> list[str]:
    headers = subprocess.check_output(["objdump", "--private-headers", binary], text=True)
    return sorted(
        {
            f"{library}_{version}"
            for library, version in _VERSION.findall(headers.partition("required from")[2])
            if tuple(map(int, version.split("."))) > _DEBIAN_12[library]
        }
    )
