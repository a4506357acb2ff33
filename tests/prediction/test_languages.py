import pytest

from textnext_desktop.prediction.predictor import load_predictor


@pytest.mark.parametrize(
    ("language", "before", "best"),
    [
        ("fr", "Je vois l'ho", "l'homme"),
        ("fr", "Je vois l’ho", "l’homme"),
        ("fr", "Je vois lho", "l'homme"),
        ("fr", "Je vois un ho", "homme"),
        ("fr", "Voici l'œ", "l'œuf"),
        ("fr", "un oe", "œuf"),
        ("fr", "L'ho", "L'homme"),
        ("fr", "L'I", "L'Italie"),
        ("fr", "de l'it", "l'Italie"),
        ("fr", "LORSQU'", "LORSQU'IL"),
        ("fr", "Je pense que c", "c'est"),
        ("fr", "aujourd'", "aujourd'hui"),
        ("fr", "en ete", "été"),
        ("de", "das hau", "Haus"),
        ("de", "und das es", "Essen"),
        ("de", "und wir es", "essen"),
        ("de", "der stra", "Straße"),
        ("de", "der Strass", "Straße"),
        ("de", "STRAS", "STRASSE"),
        ("de", "viele gru", "Grüße"),
        ("ru", "Я живу в ", "Москве"),
        ("ru", "При", "Привет"),
        ("ru", "и еще", "ещё"),
    ],
)
def test_best_word(foreign_models, language, before, best):
    assert load_predictor(foreign_models[language]).suggest(before, 1) == [best]


@pytest.mark.parametrize("before", ["Vrai ? ", "Vrai\u00a0! ", "« Oui\u202f! » "])
def test_french_sentences_end_after_a_space(foreign_models, before):
    assert load_predictor(foreign_models["fr"]).suggest(before, 1) == ["Je"]


def test_an_elision_comes_only_with_a_word_that_causes_it(foreign_models):
    words = load_predictor(foreign_models["fr"]).suggest("que ", 500)
    assert {"l'homme", "c'est"} <= set(words)
    assert not {"l'", "l'pense"} & set(words)


@pytest.mark.parametrize("before", ["Am 3. ", "kommen z. B. "])
def test_german_full_stops_that_end_nothing(foreign_models, before):
    assert "wir" in load_predictor(foreign_models["de"]).suggest(before, 99)


def test_short_i_is_a_letter_of_its_own(foreign_models):
    lexicon = load_predictor(foreign_models["ru"]).model.lexicon
    assert [lexicon.forms[word] for word in lexicon.completions("мои")] == ["мои"]
