"""In German, a capital does not make a misspelling a name."""

import pytest

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.language import built_in_models, load_language

from .test_proofreading import found

GERMAN = load_language("de")


@pytest.fixture(scope="module")
def german():
    return load_predictor(built_in_models()[GERMAN])


@pytest.fixture
def learn(german):
    yield lambda text: german.profile.learn(tally_text(text, GERMAN))
    german.profile.erase()


@pytest.mark.parametrize("times", [1, 3])
@pytest.mark.parametrize(
    ("text", "slip", "meant"),
    [
        ("Ich habe eine {} gekauft.", "Küchentishlampe", "Küchentischlampe"),
        ("Der {} ist krank.", "Pflegedinstleiter", "Pflegedienstleiter"),
        ("Er hat die {}.", "Medikamentenschachtl", "Medikamentenschachtel"),
        ("Der {} ist kaputt.", "Rolstuhl", "Rollstuhl"),
        ("{} und Bett sind da.", "Rolstuhl", "Rollstuhl"),
        ("Ich fahre mit dem {}.", "Fahrrat", "Fahrrad"),
        ("Das ist unser {}.", "Hauss", "Haus"),
        ("Die {} ist kaputt.", "küchentishlampe", "Küchentischlampe"),
        ("{}", "Vieleicht", "vielleicht"),
    ],
)
def test_a_learned_slip_stays_underlined_and_is_not_offered(
    german, learn, text, slip, meant, times
):
    text = text.format(slip)
    learn(f"{text}\n" * times)
    assert [written for written, _ in found(german, text)] == [slip]
    assert german.filter.near_miss_of(german.profile.words[slip.lower()]) == meant
    assert slip not in german.suggest(f"Die {slip[:-2]}", 9)
    assert slip not in german.suggest(f"{text} Die {slip[:-2]}", 9)


@pytest.mark.parametrize(
    "word", ["Okonkwo", "Wintermayr", "Paschke", "Sönke", "Küchentischlampe", "Pflegedienstleiter"]
)
def test_names_and_right_compounds_are_offered(german, learn, word):
    learn(f"Wir warten auf {word}.")
    assert word in german.suggest(f"Wir warten auf {word[:-2]}")


def test_a_second_capital_speaks_for_a_name(german, learn):
    learn("Wir warten auf Frau Schlack.")
    assert "Schlack" in german.suggest("Wir warten auf Frau Schla")


def test_a_slip_that_is_added_is_right(german, learn):
    german.profile.add("Rolstuhl")
    assert found(german, "Der Rolstuhl ist kaputt.") == []
    assert "Rolstuhl" in german.suggest("Der Rols")
