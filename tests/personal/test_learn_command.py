from contextlib import closing

import pytest
from click.testing import CliRunner

from textnext_desktop.cli.main import main
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage.folders import learned_store, settings_folder
from textnext_desktop.storage.settings import SettingsFile

from ..building import write
from .test_mail import AL, ME, RUSSIAN, letter, save


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def stored(code="en"):
    with closing(Profile(learned_store())) as profile:
        profile.use_language(code)
        return set(profile.words)


@pytest.fixture
def note(tmp_path):
    return write(tmp_path / "note.txt", "I met Okonkwo.")


def test_what_is_learned_is_offered(note):
    result = run("learn", note)
    assert (result.exit_code, result.output) == (0, "Learned from 3 words.\n")
    assert "Okonkwo" in run("suggest", "--profile", "I met Oko").stdout.split()


def test_a_file_that_is_passed_over_fails_the_run_and_the_rest_is_learned(tmp_path, note):
    result = run("learn", tmp_path / "gone.txt", tmp_path, note)
    assert result.exit_code == 1 and "okonkwo" in stored()
    assert "gone.txt was passed over" in result.stderr and "it is a folder" in result.stderr


def test_it_asks_whose_mail_one_message_is_and_then_says_whose_it_read(tmp_path):
    path = save(tmp_path / "a.eml", letter("Heron"))
    for options in ([], ["--owner", AL]):
        result = run("learn", path, *options)
        assert result.exit_code == 1 and not stored()
        assert "--owner" in result.stderr and ME in result.stderr
    result = run("learn", path, "--owner", "Jo <ME@example.org>")
    assert (result.exit_code, stored()) == (0, {"heron"}) and ME in result.stdout


def test_it_names_a_guessed_encoding_and_asks_for_one_that_it_cannot_guess(tmp_path):
    stray = save(tmp_path / "a.txt", "Café crème caf".encode() + b"\xe9")
    result = run("learn", stray)
    assert result.exit_code == 1 and not stored()
    assert "--encoding" in result.stderr and "byte 17" in result.stderr
    assert run("learn", stray, "--encoding", "utf-8").exit_code == 0
    assert stored() == {"café", "crème"}
    assert "windows-1251" in run("learn", save(tmp_path / "b", RUSSIAN.encode("cp1251"))).stdout


@pytest.mark.parametrize("options", [("--encoding", "x"), ("--encoding", "hex"), ("--owner", "x")])
def test_a_bad_option_learns_nothing(note, options):
    assert run("learn", note, *options).exit_code == 2 and not stored()


def test_nothing_is_stored_during_a_pause(note):
    SettingsFile(settings_folder()).change(learning=False)
    result = run("learn", note)
    assert result.exit_code == 1 and "paused" in result.stderr and not stored()


def test_a_store_that_cannot_be_used_is_no_success(note):
    learned_store().mkdir(parents=True)
    result = run("learn", note)
    assert result.exit_code == 1 and "Nothing was learned" in result.stderr


def test_it_follows_the_language_of_the_chosen_model(tmp_path, foreign_models):
    SettingsFile(settings_folder()).change(model=str(foreign_models["fr"]))
    assert run("learn", write(tmp_path / "a.txt", "Voici l'héron")).exit_code == 0
    assert "héron" in stored("fr")
