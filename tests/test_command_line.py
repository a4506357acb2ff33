"""The programs, started for real. Windows' shells expand nothing, and its pipes are cp1252."""

import json
import os
import subprocess
import sys

import pytest

from textnext_desktop import __version__

from .building import LETTERS, write

CLI, BUILDER = "textnext_desktop.cli", "build_model"
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="elsewhere, the shell does it")


@pytest.fixture
def run(tmp_path):
    def run(program, *arguments, **variables):
        usual = {k: v for k, v in os.environ.items() if k not in ("PYTHONUTF8", "PYTHONIOENCODING")}
        done = subprocess.run(
            [sys.executable, "-m", program, *arguments],
            cwd=tmp_path,
            env=usual | variables,
            capture_output=True,
            encoding="utf-8",
        )
        return done.stdout + done.stderr

    return run


@pytest.mark.parametrize("program", ["textnext_desktop", CLI, BUILDER])
def test_each_tells_its_version(run, program):
    assert run(program, "--version").endswith(f"version {__version__}\n")


@pytest.mark.parametrize("text", ["*", "~", "%BEGUN%", "$BEGUN"])
def test_text_is_not_expanded(run, tmp_path, text):
    begun = "See you tomor"
    (tmp_path / begun).touch()
    words = run(CLI, "suggest", text, BEGUN=begun, USERPROFILE=begun).split()
    assert len(words) == 3 and "tomorrow" not in words


def test_a_pattern_is_not_expanded(run, tmp_path):
    write(tmp_path / "texts/letters.txt", LETTERS.read_text("utf-8"))
    write(tmp_path / "other.txt", "")
    assert "Wrote" in run(BUILDER, "build", "texts", "--pattern", "*.txt", "-o", "own.tnm")


def test_the_windows_arguments_are_not_expanded(run):
    assert "argument (%MORE%)" in run("textnext_desktop", "a.txt", "%MORE%", MORE="b.txt")


@windows_only
def test_lists_of_files_take_wildcards(run, tmp_path):
    for name in ("old [1]/a.txt", "old [1]/b.txt", "old 1/c.txt", "old [1]/d.md"):
        write(tmp_path / name, f"These are six words of {name[-5]}.\n")
    assert "Learned from 12 words" in run(CLI, "learn", r"old [1]\*.txt")
    run(BUILDER, "build", r"old [1]\?.txt", "-o", "own.tnm")
    assert json.loads(run(BUILDER, "inspect", "own.tnm", "--json"))["sentences_read"] == 2
    assert "*.docx" in run(CLI, "learn", "*.docx")


def test_pipes_carry_every_alphabet(run, foreign_models):
    assert "Привет" in run(CLI, "suggest", "Прив", "--model", foreign_models["ru"])
    assert "письмо😀.tnm is missing" in run(CLI, "suggest", "a", "--model", "письмо😀.tnm")
    assert "письмо😀.tnm is missing" in run(BUILDER, "inspect", "письмо😀.tnm")


@pytest.mark.skipif(sys.platform != "win32", reason="this advice is for Windows")
def test_the_input_method_points_to_the_floating_keyboard(run):
    assert "textnext --float" in run(CLI, "ibus", "install")
