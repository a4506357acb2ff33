import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from textnext_desktop import __version__, system_libraries
from textnext_desktop.bundled import RESOURCES

from ..building import LETTERS, write
from .installed import FLAGGED, GERMAN_CORRECTION, GERMAN_SLIP, ROOT, Installed

PYPI_LIMIT = 100 * 2**20


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Made from the source distribution, which lies beside it."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return folder / f"textnext-{__version__}-py3-none-any.whl"


@pytest.fixture(scope="module")
def environment_with(tmp_path_factory):
    """Returns the programs' folder, in a new environment with only the declared dependencies."""
    made = {}

    def environment_with(requirement):
        if requirement not in made:
            folder = tmp_path_factory.mktemp("pip") / "my programs é"
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
            pip = [sys.executable, "-m", "pip", "--python", folder, "install", "-q", "--no-compile"]
            subprocess.run([*pip, requirement], env=outside_checkout(), check=True)
            made[requirement] = folder / ("Scripts" if sys.platform == "win32" else "bin")
        return made[requirement]

    return environment_with


def outside_checkout():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def installed_in(scripts, folder):
    return Installed(lambda name: [scripts / name], folder, outside_checkout(), {})


@pytest.fixture
def from_wheel(environment_with, wheel, tmp_path):
    return installed_in(environment_with(wheel), tmp_path)


@pytest.fixture
def from_git(environment_with, tmp_path):
    """This is the last commit, without the changes since."""
    asking = ["git", "-C", ROOT, "rev-parse", "HEAD"]
    if not shutil.which("git") or subprocess.run(asking, capture_output=True).returncode:
        pytest.skip("git cannot read this folder")
    return installed_in(environment_with(f"git+{ROOT.as_uri()}"), tmp_path)


@pytest.fixture(params=["from_wheel", "packaged"])
def programs(request):
    return request.getfixturevalue(request.param)


def test_pypi_would_take_the_wheel_and_its_source(wheel):
    (source,) = wheel.parent.glob("*.tar.gz")
    assert wheel.stat().st_size < PYPI_LIMIT
    assert source.stat().st_size < PYPI_LIMIT


def test_the_wheel_holds_every_resource(wheel):
    with zipfile.ZipFile(wheel) as archive:
        held = {name.removeprefix("textnext_desktop/resources/") for name in archive.namelist()}
    files = filter(os.path.isfile, RESOURCES.rglob("*"))
    assert {file.relative_to(RESOURCES).as_posix() for file in files} <= held


@pytest.mark.parametrize("source", ["from_wheel", "from_git", "packaged"])
def test_it_types_and_proofreads_in_english_and_german(request, source, desktop):
    programs = request.getfixturevalue(source)
    assert programs.accepts(desktop, "tomor", "tomorrow ")
    umlaut = ("Das ist naturl", "Das ist natürlich ", "--language", "de")
    assert programs.accepts(desktop, *umlaut, in_german=True)
    write(programs.folder / "brief.txt", GERMAN_SLIP)
    found = programs.output("textnext-cli", "check", "--language=de", "brief.txt", status=FLAGGED)
    assert found.startswith(f"brief.txt:{GERMAN_CORRECTION}")


def test_it_suggests_and_builds(programs):
    output = programs.output
    assert output("textnext-cli", "suggest", "See you tomor", "-n", "1") == "tomorrow\n"
    # Enough text for the builder to start its worker processes.
    text = LETTERS.read_text("utf-8").encode("cp1252")
    (programs.folder / "letters.txt").write_bytes(text * 12_000)
    output("textnext-build", "build", "letters.txt", "-o", "own.tnm")
    own_alone = ("--model", "own.tnm", "--no-neural")
    assert output("textnext-cli", "suggest", "Dear ", "-n", "1", *own_alone) == "Anna\n"

    (programs.folder / "few.txt").write_bytes(text)
    output("textnext-build", "compare", "few.txt", "-or.html", "--recipe=default", "--test=.5")
    assert "<svg" in (programs.folder / "r.html").read_text("utf-8")


def test_its_window_accepts_a_word_of_an_own_model(programs, desktop):
    shutil.copy(LETTERS, programs.folder)
    programs.output("textnext-build", "build", LETTERS.name, "-o", "own.tnm")
    (programs.home / "settings.json").write_text('{"neural": false}')
    assert programs.accepts(desktop, "Dear ", "Dear Anna ", "--model", "own.tnm")


def test_a_missing_library_is_named_by_its_package():
    libraries = {"libtextnext-none.so.1": "absent", "libfontconfig.so.1": "libfontconfig1"}
    missing = system_libraries.missing_packages(libraries)
    assert missing == (["absent"] if sys.platform == "linux" else [])
