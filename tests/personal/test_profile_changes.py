"""Only what changed is read again, and that gives what a fresh start would."""

import random
from contextlib import closing

import pytest

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.profile import Profile
from textnext_desktop.storage import learned
from textnext_desktop.text.language import load_language

WORDS = ["anna", "Anna", "bakes", "cakes", "Dora", "dora's", "école", "figs"]


def learn(profile, text):
    profile.learn(tally_text(text, load_language("en")))


@pytest.mark.parametrize("seed", range(5))
def test_the_cache_and_its_changes_follow_the_store(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(learned, "AGEING_WORDS", 20)
    monkeypatch.setattr(learned, "MOST_FORMS", 5)
    chance, path, told = random.Random(seed), tmp_path / "store", {}
    with closing(Profile(path)) as ours, closing(Profile(path)) as other:
        for _ in range(40):
            profile, word = chance.choice([ours, ours, other]), chance.choice(WORDS)
            match chance.randrange(5):
                case 0:
                    profile.add(word)
                case 1:
                    profile.forget([word])
                case 2:
                    profile.set_hidden(word, True)
                case _:
                    learn(profile, " ".join(chance.choices(WORDS, k=5)))
            ours.refresh()
            told |= {word: ours.words.get(word) for word in ours.take_changed_words()}
            with closing(Profile(path)) as fresh:
                fresh.refresh()
                assert (ours.words, ours.hidden) == (fresh.words, fresh.hidden)
                assert {word: own for word, own in told.items() if own} == fresh.words


def test_another_windows_paragraph_changes_only_its_own_words(tmp_path):
    with (
        closing(Profile(tmp_path / "store")) as ours,
        closing(Profile(tmp_path / "store")) as other,
    ):
        learn(ours, "anna bakes cakes daily")
        ours.refresh()
        ours.take_changed_words()
        learn(other, "anna sings")
        ours.refresh()
        assert ours.take_changed_words() == {"anna", "sings"}


def test_forgetting_takes_every_sequence_with_one_of_the_words_and_no_other():
    profile = Profile()
    learn(profile, "one two three four five six seven")
    profile.forget(["two", "seven"])
    left = {row[:2] for row in profile.contents().languages["en"].sequences}
    assert {pair for pair in left if pair[1] != "one"} == {
        ("three", "four"),
        ("four", "five"),
        ("three four", "five"),
        ("five", "six"),
        ("four five", "six"),
    }
