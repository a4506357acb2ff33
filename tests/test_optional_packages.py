"""TextNext installs and works where ONNX Runtime, ONNX or Piper has no wheel."""

import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement

from textnext_desktop.cli.main import main
from textnext_desktop.neural.choice import is_wanted
from textnext_desktop.neural.store import model_folder
from textnext_desktop.speech.errors import SpeechError
from textnext_desktop.speech.natural.catalogue import natural_voices
from textnext_desktop.speech.natural.installer import install
from textnext_desktop.speech.voices import Voices
from textnext_desktop.storage.folders import neural_folder
from textnext_desktop.storage.settings import Settings

from .neural.hub import local_hub

NEURAL = {"onnx", "onnxruntime"}
ALL = NEURAL | {"piper-tts"}
MACOS_13, MACOS_14 = (f"Darwin Kernel Version {kernel}.6.0: Mon Jul 29" for kernel in (22, 23))


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "python", "brought"),
    [
        ("linux", "x86_64", "#1 SMP", "3.11", ALL),
        ("linux", "aarch64", "#1 SMP", "3.14", ALL),
        ("linux", "x86_64", "#1 SMP", "3.15", set()),
        ("linux", "armv7l", "#1 SMP", "3.13", set()),
        ("linux", "riscv64", "#1 SMP", "3.13", set()),
        ("freebsd14", "amd64", "FreeBSD", "3.11", set()),
        ("win32", "AMD64", "10.0.19045", "3.14", ALL),
        ("win32", "ARM64", "10.0.26100", "3.13", NEURAL),
        ("win32", "x86", "10.0.19045", "3.13", set()),
        ("darwin", "arm64", MACOS_14, "3.14", ALL),
        ("darwin", "arm64", MACOS_13, "3.13", ALL),
        ("darwin", "arm64", MACOS_13, "3.14", set()),
        ("darwin", "x86_64", MACOS_14, "3.13", ALL),
        ("darwin", "x86_64", MACOS_14, "3.14", set()),
    ],
)
def test_pip_asks_for_them_only_where_they_have_wheels(system, machine, kernel, python, brought):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    names = ("sys_platform", "platform_machine", "platform_version", "python_version")
    computer = dict(zip(names, (system, machine, kernel, python), strict=True))
    needs = map(Requirement, project["project"]["dependencies"])
    asked_for = {need.name for need in needs if not need.marker or need.marker.evaluate(computer)}
    assert asked_for & ALL == brought


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with local_hub(tmp_path, monkeypatch) as hub:
        yield hub


def run(*arguments):
    return CliRunner().invoke(main, arguments)


@pytest.mark.parametrize("module", sorted(NEURAL))
def test_the_neural_model_is_neither_offered_nor_fetched(hub, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert not is_wanted(Settings())
    set_up = run("neural", "install", "--if-wanted")
    assert (set_up.exit_code, "needs ONNX" in set_up.stderr) == (0, True)
    refusal = run("neural", "install")
    assert (refusal.exit_code, "needs ONNX" in refusal.stderr, hub.asked) == (1, True, [])
    assert "MB" not in refusal.output


def test_a_model_that_has_lost_its_runtime_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert run("suggest", "-n", "1", "see you tomor").output == "tomorrow\n"
    model_folder(neural_folder()).mkdir(parents=True)
    result = run("suggest", "-n", "1", "see you tomor")
    assert (result.stdout, "needs ONNX Runtime" in result.stderr) == ("tomorrow\n", True)


@pytest.mark.parametrize("module", ["onnxruntime", "piper"])
def test_a_natural_voice_is_neither_fetched_nor_started(hub, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    voice = next(iter(natural_voices().values()))
    with pytest.raises(SpeechError, match="is not installed"):
        install(voice, print)
    with pytest.raises(SpeechError, match="is not installed"):
        Voices().start(voice.name)
    assert hub.asked == []
