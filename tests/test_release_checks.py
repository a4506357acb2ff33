"""The checks around a release, which need no build."""

import shutil
import subprocess
import sys
import tarfile
import tomllib
from email.utils import getaddresses
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

from release import qt
from release.debian import maintainer
from release.portability import why_too_new
from release.source import pack_source

PROJECT = Path(__file__).parents[1] / "pyproject.toml"


@pytest.mark.parametrize(
    ("name", "address", "field"),
    [
        ("", "", "TextNext maintainers <maintainers@textnext.invalid>"),
        ("Équipe", "team@example.org", "Équipe <team@example.org>"),
        ("", "The team <team@example.org>", "The team <team@example.org>"),
        ("Team, Inc.", "Other <team@example.org>", '"Team, Inc." <team@example.org>'),
    ],
)
def test_the_maintainer_is_one_name_and_address(monkeypatch, name, address, field):
    monkeypatch.setenv("DEBFULLNAME", name)
    monkeypatch.setenv("DEBEMAIL", address)
    assert (maintainer(), len(getaddresses([field]))) == (field, 1)


@pytest.mark.parametrize(
    ("name", "address"), [("", "team"), ("", "root@localhost"), ("A\nDepends: b", ""), ("<A>", "")]
)
def test_a_wrong_maintainer_is_refused(monkeypatch, name, address):
    monkeypatch.setenv("DEBFULLNAME", name)
    monkeypatch.setenv("DEBEMAIL", address)
    with pytest.raises(SystemExit, match="DEBEMAIL"):
        maintainer()


def test_a_release_is_set_up_with_the_qt_of_the_notices():
    tools = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["optional-dependencies"]["dev"]
    (version,) = [tool.split("==")[1].removesuffix(".*") for tool in tools if "PySide6" in tool]
    assert f" Qt {version} " in (qt.NOTICES / "README.txt").read_text("utf-8").splitlines()[0]


def test_notices_of_another_qt_or_icu_stop_the_build(tmp_path):
    installed = qVersion().rpartition(".")[0]
    (tmp_path / "README.txt").write_text("These notices are for Qt 6.1 and ICU 73.")
    with pytest.raises(SystemExit, match=f"Qt {installed} would be bundled"):
        qt.require_notices(tmp_path)
    if sys.platform == "linux":
        (tmp_path / "README.txt").write_text(f"These notices are for Qt {installed} and ICU 7.")
        with pytest.raises(SystemExit, match=r"ICU \d+ would be bundled"):
            qt.require_notices(tmp_path)


def test_notices_are_collected_from_qts_source(tmp_path):
    files = {
        ".cmake.conf": 'set(QT_REPO_MODULE_VERSION "6.99.1")',
        "LICENSES/MIT.txt": "The standard text.",
        "src/COPYING": "Its own text.",
        "src/qt_attribution.json": """[
            {"Name": "A", "QDocModule": "qtgui", "LicenseId": "MIT", "Copyright": ["© a", "© b"]},
            {"Name": "B", "QDocModule": "qtcore", "LicenseId": "MIT", "LicenseFile": "COPYING"},
            {"Name": "C", "QDocModule": "qtsql", "LicenseId": "MIT"},
            {"Name": "D", "QDocModule": "qtgui", "LicenseId": "MIT", "QtParts": ["tools"]}]""",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    heading, *parts = [part.strip() for part in qt.collect([tmp_path]).split("=" * 80)]
    assert "6.99.1" in heading
    assert parts == ["A (MIT)\n\n© a\n© b\n\nThe standard text.", "B (MIT)\n\nIts own text."]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="it links for Linux")
@pytest.mark.parametrize(
    ("version", "is_too_new"),
    [("GLIBC_2.36", False), ("GLIBC_2.4", False), ("GLIBC_2.38", True), ("GLIBCXX_3.4.32", True)],
)
def test_a_file_that_needs_more_than_debian_12_is_named(tmp_path, version, is_too_new):
    def link(code, *options):
        command = ["gcc", "-shared", "-fPIC", *options, "-xc", "-"]
        subprocess.run(command, input=code, text=True, cwd=tmp_path, check=True)

    (tmp_path / "versions").write_text(f"{version} {{ global: f; }};")
    link("void f() {}", "-o", "giver.so", "-Wl,--version-script=versions")
    link("void f(); void g() { f(); }", "-o", "user.so", "-Wl,--no-as-needed", "giver.so")
    assert why_too_new(tmp_path).split("\n- ")[1:] == [f"user.so needs {version}"] * is_too_new


@pytest.mark.slow
def test_the_source_of_the_gpl_program_is_packed_with_what_builds_it(tmp_path):
    with tarfile.open(pack_source(tmp_path)) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    program = "textnext_desktop/speech/natural/program/__main__.py"
    assert {program, "textnext.spec", "release/piper.py", "resources/voices.toml"} <= names
    assert not any(name.endswith(".pyc") for name in names)
