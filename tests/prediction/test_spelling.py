import random

import pytest

from textnext_desktop.personal.own_words import OwnWord
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.key_layout import neighbours

from ..building import build, write


@pytest.mark.parametrize(
    ("before", "word"),
    [
        ("becuase", "because"),
        ("nesesary", "necessary"),
        ("fonetik", "phonetic"),
        ("tpmor", "tomorrow"),
        ("Teh", "The"),
        ("a litle", "little"),
        ("I am verry", "very"),
        ("I did'nt", "didn't"),
        ("I saw an elefan", "elephant"),
        ("a fotog", "photographer"),
        ("it is nesesa", "necessary"),
        ("a nife", "knife"),
        ("It woz", "was"),
        ("on wensday", "Wednesday"),
        ("it is very impr", "impressive"),
    ],
)
def test_offered(english, before, word):
    assert word in english.suggest(before)


@pytest.mark.parametrize(
    ("before", "correction"),
    [
        ("My dad sed", "said"),
        ("He duz", "does"),
        ("it is alot", "a lot"),
        ("Atleast", "At least"),
        ("see you tomor", "tomorrow"),
        ("in london", "London"),
    ],
)
def test_a_finished_word_is_corrected_and_not_completed(english, before, correction):
    assert [*english.proofreader.flags(before)][-1].corrections[0] == correction


@pytest.mark.parametrize(("slip", "meant"), [("becos", "because"), ("enuf", "enough")])
def test_a_habitual_slip_stands_for_the_word_that_it_sounds_like(english, slip, meant):
    assert english.filter.near_miss_of(OwnWord(slip, uses=5, votes=5, added=False)) == meant


def test_an_own_models_slips_are_misspellings_but_its_jargon_is_not(tmp_path):
    text = "We recieve the zorblax kit from Okonkwo. They receive it.\n"
    predictor = load_predictor(build(tmp_path, write(tmp_path / "own.txt", text * 9)))
    assert [text[f.start : f.end] for f in predictor.proofreader.flags(text)] == ["recieve"]


def test_the_context_decides(english):
    assert english.suggest("a cup of cofe", 1) == ["coffee"]
    assert english.suggest("the source cofe", 1) == ["code"]


def test_a_word_spelled_rightly_comes_before_its_neighbours(english):
    for word, neighbour in [("form", "from"), ("quiet", "quite"), ("trail", "trial")]:
        offered = english.suggest(f"a {word}", 99)
        assert offered.index(word) < offered.index(neighbour)


def test_a_neighbouring_key_in_any_place(english):
    chance, near = random.Random(0), neighbours("qwerty")
    for word in ("people", "important", "question", "morning", "together"):
        for place, letter in enumerate(word):
            typed = word[:place] + chance.choice(sorted(near[letter])) + word[place + 1 :]
            assert word in english.suggest(f"and {typed}")


def test_neighbours_follow_the_layout():
    assert neighbours("qwerty")["s"] == set("weadzx")
    assert neighbours("azerty")["s"] == set("zeqdwx")
    assert neighbours("russian")["й"] == set("цф")


@pytest.mark.parametrize(
    ("language", "before", "word"),
    [("fr", "que l'homne", "l'homme"), ("de", "der Starße", "Straße"), ("ru", "Превет", "Привет")],
)
def test_other_languages(foreign_models, language, before, word):
    assert load_predictor(foreign_models[language]).suggest(before, 1) == [word]
