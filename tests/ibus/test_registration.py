import os
import shlex
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from textnext_desktop.cli.main import main
from textnext_desktop.desktop.ibus import registration
from textnext_desktop.desktop.ibus.component import component_xml

ENGINES = ("org.freedesktop.ibus.general", "preload-engines")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """That of a user who may not write to the system's folder."""
    for name in [name for name in os.environ if name.startswith(("XDG_", "IBUS_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("GSETTINGS_BACKEND", "keyfile")
    monkeypatch.setattr(registration, "SYSTEM_FOLDER", tmp_path / "not writable")
    return tmp_path


def run(command):
    return CliRunner().invoke(main, ["ibus", command])


def engines():
    return subprocess.check_output(["gsettings", "get", *ENGINES], text=True).strip()


@pytest.mark.slow
def test_installing_twice_and_uninstalling_leaves_what_was_there(home):
    (home / ".xprofile").write_bytes(b"echo caf\xe9\n")
    subprocess.run(["gsettings", "set", *ENGINES, "['xkb:fr::fra']"], check=True)
    run("install")
    assert "ibus engine textnext" in run("install").output
    component = home / ".local/share/ibus/component/textnext.xml"
    assert (component.read_text(), engines()) == (
        run("component").output,
        "['xkb:fr::fra', 'textnext']",
    )
    login = subprocess.check_output(["sh", "-c", ". ~/.xprofile; ibus read-cache"])
    assert (b"<name>textnext</name>" in login, (home / ".xprofile").read_bytes().count(b"\n")) == (
        True,
        2,
    )
    run("uninstall")
    assert (component.exists(), engines()) == (False, "['xkb:fr::fra']")
    assert (home / ".xprofile").read_bytes() == b"echo caf\xe9\n"
    assert not (home / ".xsessionrc").exists()


def test_without_ibus_it_says_what_to_install(home, monkeypatch):
    monkeypatch.setenv("PATH", str(home))
    assert "apt-get install ibus" in run("install").stderr


def test_the_component_names_any_path_rightly():
    program = "/opt/Zoë's <b> & co/textnext-cli"
    component = ElementTree.fromstring(component_xml([program], Path("a&b.svg")))
    assert shlex.split(component.findtext("exec")) == [program, "ibus", "engine"]
    assert component.findtext("engines/engine/name") == "textnext"
