"""The files of one commit of a GitHub repository."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from build_model.errors import BuildError
from build_model.gathering.sources import Origin


def read_files(origin: Origin, clones: Path) -> Iterator[bytes]:
    """The commit is downloaded only if its clone lacks it."""
    clone = clones / origin.repository
    if not clone.exists():
        clone.mkdir(parents=True)
        _git(clone, "init", "--bare")
    try:
        _git(clone, "cat-file", "-e", origin.commit)
    except BuildError:
        _git(clone, "fetch", "--depth=1", f"https://github.com/{origin.repository}", origin.commit)
    names = os.fsdecode(_git(clone, "ls-tree", "-rz", "--name-only", origin.commit)).split("\0")
    chosen = [name for name in names if re.fullmatch(origin.files, name)]
    if not chosen:
        raise BuildError(f"No file of {origin.repository} fits {origin.files}.")
    for name in chosen:
        yield _git(clone, "cat-file", "blob", f"{origin.commit}:{name}")


def _git(clone: Path, *arguments: str) -> bytes:
    done = subprocess.run(["git", "-C", clone, *arguments], capture_output=True, check=False)
    if done.returncode:
        raise BuildError(f"git failed in {clone}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
