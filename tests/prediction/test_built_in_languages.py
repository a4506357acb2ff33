import pytest

from textnext_desktop.personal.quick_phrases import starting_phrases
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.blocklist import load_blocklist
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.key_layout import key_shares, load_key_layout
from textnext_desktop.text.language import built_in_models, load_language

MODELS = {language.code: model for language, model in built_in_models().items()}
OTHERS = [language for language in built_in_models() if language.code != "en"]


@pytest.fixture(scope="module")
def predictors():
    return {language.code: load_predictor(MODELS[language.code]) for language in OTHERS}


def test_the_built_in_languages_are_in_the_order_of_their_names():
    assert list(MODELS) == ["de", "en", "es", "fr"]


@pytest.mark.parametrize("language", OTHERS, ids=lambda language: language.code)
def test_each_is_small_and_has_its_own_keys_and_phrases(predictors, language):
    assert predictors[language.code].language.code == language.code
    assert MODELS[language.code].stat().st_size <= 20_000_000
    letters = {key.letter for row in load_key_layout(language.keyboard) for key in row}
    assert {key for key in key_shares(language) if key.isalpha()} >= set("eanrs")
    assert letters & set("ßçñ")
    assert len(starting_phrases(language.code).groups) == len(starting_phrases("en").groups)


@pytest.mark.parametrize(
    ("code", "before", "best"),
    [
        ("de", "Vielen ", "Dank"),
        ("de", "Wir sprechen uber", "über"),
        ("de", "auf der stras", "Straße"),
        ("de", "ins krankenh", "Krankenhaus"),
        ("de", "Wie gehts", "geht's"),
        ("de", "Mit freundlichen ", "Grüßen"),
        ("fr", "Bonjour, je aim", "aime"),
        ("fr", "Je habi", "habite"),
        ("de", "Gibts", "Gibt's"),
        ("de", "Wie geht’", "geht’s"),
        ("de", "Wie geht's", "geht's"),
        ("fr", "Il va à l'ecol", "l'école"),
        ("fr", "une ecole", "école"),
        ("fr", "Je vois lhom", "l'homme"),
        ("fr", "Je pense qui", "qu'il"),
        ("fr", "mon ordina", "ordinateur"),
        ("fr", "Nous chuchotames", "chuchotâmes"),
        ("es", "Un pinguino", "pingüino"),
        ("de", "Die Küchentischlam", "Küchentischlampe"),
        ("de", "Mein Rollstuhlak", "Rollstuhlakku"),
        ("de", "Es ist himbeerro", "himbeerrot"),
        ("de", "Ich fahre Fahrrat", "Fahrrad"),
        ("es", "Hasta manana", "mañana"),
        ("es", "¿Don", "Dónde"),
        ("es", "Bien. ¿dond", "Dónde"),
        ("es", "Hola, ¿com", "cómo"),
    ],
)
def test_best_word(predictors, code, before, best):
    assert predictors[code].suggest(before, 1) == [best]


@pytest.mark.parametrize(
    ("code", "before"),
    [
        ("de", "Bald, d. h. "),
        ("de", "Es gibt u. a. "),
        ("de", "Bei Tee o. ä. k"),
        ("de", "Als Ludwig XIV. s"),
        ("fr", "Bientôt, c.-à-d. "),
        ("es", "Vive en EE. UU. "),
        ("es", "Vive en EE.UU. "),
        ("es", "A las 5 p. m. d"),
        ("en", "She has a Ph.D. "),
        ("en", "Bring fruit (pears etc.) a"),
    ],
)
def test_an_abbreviation_of_several_parts_ends_no_sentence(code, before):
    assert not read_caret(before, load_language(code)).wants_capital


@pytest.mark.parametrize(
    ("code", "word"), [("de", "Scheiße"), ("fr", "merde"), ("fr", "l'enculé"), ("es", "mierda")]
)
def test_swear_words_are_not_offered(predictors, code, word):
    assert load_blocklist(code).blocks([], word)
    assert word not in predictors[code].suggest(f"x {word[:-1]}", 20)


@pytest.mark.parametrize(
    ("code", "before"),
    [("de", "Du Arsch"), ("es", "Eres un gilip"), ("es", "A la ching"), ("fr", "Espèce de salop")],
)
def test_an_obscene_stem_is_not_completed(predictors, code, before):
    offered = predictors[code].suggest(before, 20)
    begun = {word for word in offered if word.startswith(before.split()[-1])}
    assert begun <= {"salopette", "salopettes"}


def test_no_compound_ends_in_a_blocked_or_hidden_word():
    german = load_predictor(MODELS["de"])
    assert "Küchentischschlampe" not in german.suggest("Du Küchentischschlamp", 20)
    assert "Küchentischlampe" in german.suggest("Die Küchentischlam")
    german.profile.set_hidden("Lampe", True)
    assert "Küchentischlampe" not in german.suggest("Die Küchentischlam", 20)


@pytest.mark.parametrize(("code", "slip"), [("de", "daß"), ("fr", "oeil"), ("es", "tambien")])
def test_slips_and_old_spellings_are_no_words(predictors, code, slip):
    assert predictors[code].model.lexicon.find(slip) is None
