"""What a rescorer reads ahead of a new message."""

import pytest

from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.context import read_context
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.storage.settings import Settings

LAST = "The boiler is making that noise again."


@pytest.fixture
def assistant(english_tables, tmp_path):
    profile = Profile(tmp_path / "learned.sqlite3")
    assistant = Assistant(profile, Settings(), lambda _, own: Predictor(english_tables, own))
    assistant.load(None)
    assistant.learn(LAST)
    yield assistant
    profile.close()


def read_before(assistant, text, after=""):
    queries = []
    assistant.suggest(read_context(text, after, assistant.language), 3, queries.append)
    return queries[0].before


def test_a_new_message_follows_the_last_one(assistant):
    assert read_before(assistant, "Could you ca") == f"{LAST}\nCould you "


def test_the_document_is_not_read_twice_once_it_is_learned(assistant):
    text = "Could you  call them?\nI "
    unlearned = read_before(assistant, text)
    assistant.learn("Could you call them?")
    assert read_before(assistant, text) == unlearned == f"{LAST}\n{text}"
    assert read_before(assistant, "Could ", "you call them?") == f"{LAST}\nCould "


def test_only_the_last_few_are_read_and_none_before_a_long_text(assistant):
    for number in range(100):
        assistant.learn(f"This is message number {number} of the day.")
    lines = read_before(assistant, "").splitlines()
    assert lines == [f"This is message number {number} of the day." for number in range(84, 100)]
    assert read_before(assistant, "So it goes. " * 200) == "So it goes. " * 200


def test_a_secret_is_left_out(assistant):
    assistant.learn("My password is marmalade")
    assert "marmalade" not in read_before(assistant, "")


@pytest.mark.parametrize("remove", [Profile.erase, lambda profile: profile.forget(["boiler"])])
def test_it_goes_with_its_words_even_by_another_window(assistant, tmp_path, remove):
    other = Profile(tmp_path / "learned.sqlite3")
    remove(other)
    other.close()
    assert read_before(assistant, "The ") == "The "
    assistant.learn("The boiler is making tea, and that is no noise, again.")
    assert LAST not in read_before(assistant, "The ")
