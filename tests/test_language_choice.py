import json

import pytest
from click.testing import CliRunner

from textnext_desktop import app
from textnext_desktop.bundled import BUILT_IN_MODEL, BUILT_IN_MODELS
from textnext_desktop.cli.main import main
from textnext_desktop.session.model_choice import chosen_model, follow_system
from textnext_desktop.storage.folders import settings_folder
from textnext_desktop.storage.settings import Settings, SettingsFile


@pytest.fixture
def earlier_start():
    """These tests are about the first."""


def run(*arguments, **options):
    return CliRunner().invoke(main, arguments, **options)


@pytest.mark.parametrize("tag", ["de", "DE", "de-AT", "de_CH.UTF-8"])
def test_suggest_takes_a_language(tag):
    assert run("suggest", "Vielen D", "-n1", "--language", tag).stdout == "Dank\n"


def test_serve_and_check_take_a_language():
    reply = run("serve", "--language=fr", input='{"text": "Merci beauc", "n": 1}\n')
    assert json.loads(reply.stdout) == {"words": ["beaucoup"]}
    assert "manana -> mañana" in run("check", "-", "--language=es", input="Hasta manana.").stdout


@pytest.mark.parametrize("code", ["xx", "ru", "", "common", "../languages/de"])
@pytest.mark.parametrize("command", [(main, "suggest", "a"), (main, "serve"), (app.main,)])
def test_a_language_that_is_not_built_in_is_refused_with_those_that_are(command, code):
    result = CliRunner().invoke(command[0], [*command[1:], "--language", code])
    assert (result.exit_code, "de (Deutsch), en (English)" in result.stderr) == (2, True)


def test_a_language_and_a_model_are_refused_together(small_model):
    result = run("suggest", "a", "--language=de", "--model", str(small_model))
    assert (result.exit_code, "--model or --language" in result.stderr) == (2, True)


def test_only_the_profile_brings_the_chosen_language():
    SettingsFile(settings_folder()).change(language="de")
    assert run("suggest", "Guten Mor", "-n1", "--profile").stdout == "Morgen\n"
    assert run("suggest", "Good mor", "-n1").stdout == "morning\n"


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["de-AT", "en"], "de"), (["it-IT", "fr-CH"], "fr"), (["C"], "en"), ([], "en")],
)
def test_the_first_start_follows_the_system_and_later_ones_keep_that(tmp_path, tags, code):
    follow_system(first := SettingsFile(tmp_path), tags)
    assert (first.read(), first.is_new()) == ((Settings(language=code), ""), True)
    first.change(dwell=True)
    follow_system(later := SettingsFile(tmp_path), ["es"])
    assert (later.peek(), later.is_new()) == (Settings(language=code, dwell=True), False)


def test_whoever_has_settings_from_an_earlier_release_stays_in_english(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "model": ""}')
    follow_system(file := SettingsFile(tmp_path), ["de"])
    assert chosen_model(file.peek()) == BUILT_IN_MODEL


def test_a_built_in_model_that_was_stored_by_its_path_outlives_its_installation():
    moved = Settings(model="/gone/textnext_desktop/resources/models/french.tnm")
    assert chosen_model(moved) == BUILT_IN_MODELS / "french.tnm"
    assert chosen_model(Settings(model="/gone/french.tnm")).parent.name == "gone"
    assert chosen_model(Settings(language="of a later version")) == BUILT_IN_MODEL


def test_check_does_not_pass_a_file_in_another_language():
    letter = "Vielen Dank für deinen Brief, ich komme morgen mit dem Zug."
    result = run("check", "-", input=letter)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--language de" in result.stderr
    assert run("check", "-", "--language=de", input=letter).exit_code == 0
