"""A model keeps no secret of its text, and only its owner can read it."""

import os
import stat
import sys

import pytest

from build_model.commands.running import working
from build_model.corpus import reading
from build_model.recipe_file import shipped_recipes
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.language import built_in_models

from ..building import LETTERS, build, predictor_for, run_builder, stored_ngrams, write
from ..personal.test_secrets import CUED

TEXT = LETTERS.read_text(encoding="utf-8")
SCRAMBLED = "aB3$Zorblatt Xk!Zorblatt zorBlaTt 42#Zorblatt Zorblatt!23 Zorblatt-42 Zorblatt$"


def words_in(model):
    return set(map(str.lower, load_predictor(model).model.lexicon.forms))


# The built-in models' recipes need word lists and packages that the tests do without.
BUILT_IN = {model.stem for model in built_in_models().values()}


@pytest.mark.parametrize("recipe", sorted(set(shipped_recipes()) - BUILT_IN))
def test_no_recipe_keeps_a_secret(tmp_path, recipe):
    text = write(tmp_path / "a.txt", "\nWe met Okonkwo.\n".join([*CUED, SCRAMBLED, TEXT]) * 5)
    words = words_in(build(tmp_path, text, recipe=recipe))
    assert "okonkwo" in words
    assert not words & {"zorblatt", "xk"}


@pytest.mark.parametrize("recipe", ["split.test = 0.5", "text.hard_wrapped = true"])
def test_a_cue_reaches_over_lines_batches_and_the_split(tmp_path, monkeypatch, recipe):
    monkeypatch.setattr(reading, "_PAGE_CHARACTERS", 900)
    monkeypatch.setattr(reading, "BATCH_CHARACTERS", 2000)
    notes = ["Login:\n\nZorblatt\n", "Zorblatt\nThat is my password.\n"]
    text = "".join("We met.\n" * (count % 13) + notes[count % 2] for count in range(600))
    words = words_in(build(tmp_path, write(tmp_path / "a.txt", text), recipe=recipe))
    assert "met" in words
    assert "zorblatt" not in words


def test_the_words_around_a_secret_do_not_follow_each_other(tmp_path):
    text = "My login is Zorblatt and that is all. My login is Zorblatt. Call me."
    grams = stored_ngrams(predictor_for(tmp_path, text))
    assert {("my", "login"), ("<s>", "call")} <= grams
    assert not grams & {("login", "and"), ("login", "</s>")}


def test_words_among_ordinary_signs_stay(tmp_path):
    text = "¿Qué? 10-year-old COVID-19 U.S.-based `tick` partner(s) cited[3] iPhone है।"
    words = words_in(build(tmp_path, write(tmp_path / "a.txt", text)))
    assert {"qué", "year", "covid", "based", "tick", "partner", "cited", "iphone", "है"} <= words


@pytest.fixture
def open_umask():
    if sys.platform == "win32":
        pytest.skip("Windows has no such modes")
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.usefixtures("open_umask")
@pytest.mark.parametrize("older", ["none", "readable", "linked"])
@pytest.mark.parametrize("command", ["build", "export-arpa", "import-arpa", "compare"])
def test_only_the_owner_can_read_what_is_written(tmp_path, command, older):
    model, arpa, output = build(tmp_path, LETTERS), tmp_path / "a.arpa", tmp_path / "out"
    run_builder("export-arpa", model, "-o", arpa)
    if older != "none":
        write(output, "old").chmod(0o666)
    if older == "linked":
        (tmp_path / "link").hardlink_to(output)
    arguments = {
        "build": [LETTERS],
        "export-arpa": [model],
        "import-arpa": [arpa],
        "compare": [LETTERS, "--recipe", "default", "--test", "0.3"],
    }
    assert run_builder(command, *arguments[command], "-o", output).exit_code == 0
    assert stat.S_IMODE(output.stat().st_mode) == 0o600


@pytest.mark.usefixtures("open_umask")
def test_scratch_files_and_spill_folders_are_private(tmp_path):
    with working(tmp_path / "m.tnm") as workspace:
        (workspace.folder / "spill").mkdir()
        assert os.fstat(workspace.scratch_file().fileno()).st_mode & 0o077 == 0
    assert (tmp_path / "spill").stat().st_mode & 0o077 == 0
    assert os.umask(0o022) == 0o022


def test_mail_is_refused_since_it_holds_other_peoples_words(tmp_path):
    mail = write(tmp_path / "a.eml", "Subject: Re: Hi\n\n> We met Okonkwo.\n")
    assert "(.eml)" in run_builder("build", mail, "-o", tmp_path / "m.tnm").stderr
