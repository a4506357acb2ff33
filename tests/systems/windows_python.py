"""Windows' own CPython, from conda-forge, with the project's dependencies as Windows wheels."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement

from .cache import CHECKOUT, cache_folder, once

VERSION = "3.12"
_WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": VERSION,
    "python_full_version": f"{VERSION}.0",
    "extra": "",
}
_TOOLS = ("pip", "pyinstaller")


def windows_python():
    """Returns its folder. The packages follow pyproject.toml."""
    home = cache_folder() / "python"
    once("python", lambda: _make(home), VERSION)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["test"], *_TOOLS]
    wanted = _for_windows(declared)
    once("wheels", lambda: _install(wanted, home), "\n".join([VERSION, *sorted(wanted)]))
    return home


def conda_environment(folder, *packages):
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "-qy", "-p", folder, "--platform", "win-64"]
    variables = {"CONDA_OVERRIDE_WIN": "10", "MAMBA_ROOT_PREFIX": str(cache_folder() / "mamba")}
    subprocess.run(
        [*create, "-c", "conda-forge", *packages], env=os.environ | variables, check=True
    )


def _make(home):
    conda_environment(home, f"python={VERSION}")
    # To Windows, this would be a second spelling of Lib.
    shutil.rmtree(home / "lib", ignore_errors=True)


def _for_windows(lines):
    requirements = map(Requirement, lines)
    return {
        f"{each.name}[{','.join(sorted(each.extras))}]{each.specifier}"
        for each in requirements
        if not each.marker or each.marker.evaluate(_WINDOWS)
    }


def _install(wanted, home):
    fresh, packages = cache_folder() / "fresh-packages", home / "Lib" / "site-packages"
    shutil.rmtree(fresh, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--target", fresh, "--no-compile"]
    pip += ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary=:all:"]
    pip += ["--root-user-action=ignore", "--no-warn-conflicts"]
    # pip judges the dependencies' own markers for this system, so Windows' are named to it.
    while True:
        report = json.loads(subprocess.check_output([*pip, "--dry-run", "--report=-", *wanted]))
        needed = _for_windows(
            line for each in report["install"] for line in each["metadata"].get("requires_dist", ())
        )
        if needed <= wanted:
            break
        wanted = wanted | needed
    subprocess.run([*pip, *wanted], check=True)
    shutil.rmtree(packages, ignore_errors=True)
    fresh.rename(packages)
