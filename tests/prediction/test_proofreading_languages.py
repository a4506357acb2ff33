"""Proofreading in German, French and Spanish, and with a model that a user built."""

import random
import tomllib

import pytest

from textnext_desktop.bundled import RESOURCES
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.prediction.spelling.rules import load_rules
from textnext_desktop.text.language import built_in_models
from textnext_desktop.text.packed_words import PackedWords, pack_words
from textnext_desktop.text.spelling import bare

from ..building import predictor_for, write
from .test_proofreading import found

MODELS = {each.code: model for each, model in built_in_models().items() if each.code != "en"}


@pytest.fixture(scope="module")
def predictors():
    return {code: load_predictor(model) for code, model in MODELS.items()}


@pytest.mark.parametrize(
    ("code", "text", "written", "meant"),
    [
        ("de", "Wir sprechen uber das Wetter.", "uber", "über"),
        ("de", "Wir sprechen ueber das Wetter.", "ueber", "über"),
        ("de", "Sie geht über die strasse.", "strasse", "Straße"),
        ("de", "Sie geht über die Strasse.", "Strasse", "Straße"),
        ("de", "Das ist vieleicht zu teuer.", "vieleicht", "vielleicht"),
        ("de", "Ich fahre mit dem Fahrrat.", "Fahrrat", "Fahrrad"),
        ("de", "Die Küchentischlmape ist kaputt.", "Küchentischlmape", "Küchentischlampe"),
        ("de", "Die Küchentishlampe ist kaputt.", "Küchentishlampe", "Küchentischlampe"),
        ("de", "Die küchentischlampe ist kaputt.", "küchentischlampe", "Küchentischlampe"),
        ("de", "Die Gebutstagsfeierplanung.", "Gebutstagsfeierplanung", "Geburtstagsfeierplanung"),
        ("de", "Das muss umbedingt weg.", "umbedingt", "unbedingt"),
        ("de", "Meine freundin kommt morgen.", "freundin", "Freundin"),
        ("de", "Wir haben ein großes haus.", "haus", "Haus"),
        ("de", "Wir reden beim essen.", "essen", "Essen"),
        ("de", "Ich glaube, das du recht hast.", "das", "dass"),
        ("fr", "Il va à l'ecole demain.", "ecole", "école"),
        ("fr", "Il va à lecole demain.", "lecole", "l'école"),
        ("fr", "Je vois lhomme qui parle.", "lhomme", "l'homme"),
        ("fr", "Je vois le homme qui parle.", "le homme", "l'homme"),
        ("fr", "Je vois l homme qui parle.", "l homme", "l'homme"),
        ("fr", "Je crois quil dort.", "quil", "qu'il"),
        ("fr", "Je crois que il dort.", "que il", "qu'il"),
        ("fr", "Je reste si il pleut.", "si il", "s'il"),
        ("fr", "Il parle de une amie.", "de une", "d'une"),
        ("fr", "Je habite ici.", "Je habite", "J'habite"),
        ("fr", "Il y en a. demain il pleut.", "demain", "Demain"),
        ("de", "Wie gehts dir?", "gehts", "geht's"),
        ("de", "Was gibts heute?", "gibts", "gibt's"),
        ("fr", "Oui, cest vrai.", "cest", "c'est"),
        ("fr", "Il pleut aujourdhui.", "aujourdhui", "aujourd'hui"),
        ("fr", "Je vais a la plage.", "a", "à"),
        ("fr", "Il à mangé une pomme.", "à", "a"),
        ("fr", "Nous chuchotames un peu.", "chuchotames", "chuchotâmes"),
        ("es", "Nos vemos manana.", "manana", "mañana"),
        ("es", "Por favor, damelo ahora.", "damelo", "dámelo"),
        ("es", "Quiero regalarselos hoy.", "regalarselos", "regalárselos"),
        ("es", "Mi madre esta en casa.", "esta", "está"),
        ("es", "Es un buen dia.", "dia", "día"),
        ("es", "No sé qué acer ahora.", "acer", "hacer"),
        ("de", "Wir gehen in in die Stadt.", "in in", "in"),
        ("fr", "Voici le livre de de mon frère.", "de de", "de"),
        ("es", "Es el libro de de mi hermano.", "de de", "de"),
    ],
)
def test_what_is_flagged(predictors, code, text, written, meant):
    assert found(predictors[code], text) == [(written, meant)]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Vielen Dank für die Küchentischlampe und die Geburtstagsfeierplanung!"),
        ("de", "„Wie geht's?“, fragte Frau Okonkwo am 3. Mai bzw. am Tag danach."),
        ("de", "Das Arbeits- und Wohnzimmer ist groß, und das essen wir morgen."),
        ("de", "Er sagte „Ja“, dann [nein](danke), wegen des Kreislaufes."),
        ("fr", "Ah ! je ne savais pas. Tu viens ? dit-elle au XIXe siècle."),
        ("de", "DIE STRASSE IST GESPERRT."),
        ("fr", "« Aujourd'hui, l’homme qu'il attend va jusqu'à Paris », dit-elle."),
        ("fr", "A-t-il vu le héros, le onze mai ? Donne-le à quelqu'un l'après-midi."),
        ("fr", "Vous chuchoteriez, n'est-ce pas ?"),
        ("es", "¿Está aquí? ¡Dámelo! Cuéntaselo y sigue escribiéndomelas."),
        ("de", "Wir kommen bald, d. h. nächste Woche, und bringen u. a. auch Brot mit."),
        ("de", "Das ist i. d. R. so (s. o.) und z. Zt. auch bei Tee o. ä. der Fall."),
        ("de", "Wir haben Brot (Käse usw.) und sind z.Zt. zu Hause."),
        ("fr", "Il vient bientôt, c.-à-d. demain, ou p. ex. lundi."),
        ("fr", "Il est né en 50 apr. J.-C. dans le sud."),
        ("es", "Vive en EE. UU. desde mayo, y en EE.UU. trabaja mucho."),
        ("es", "Llega a las 5 p. m. con los de RR. HH. para hablar."),
        ("fr", "Il fait la une du journal, et le oui gagne."),
        ("fr", "Le un et le onze sont sortis, et je crois que oui."),
        ("fr", "Prends-le et va voir le ou la responsable."),
        ("es", "Esta casa es de la Sra. Etxeberria."),
        ("de", "Das ist die Frau, die die Blumen bringt, wenn Sie sie rufen."),
        ("fr", "Nous nous levons tôt, et vous vous couchez tard."),
        ("es", "La sopa está muy muy buena."),
        ("de", "Ich hab gestern angerufen, bin aufm Weg und bald zuhause."),
        ("es", "Vos tenés razón, es un pingüino."),
    ],
)
def test_what_is_not_flagged(predictors, code, text):
    assert found(predictors[code], text) == []


@pytest.mark.parametrize(
    ("code", "before", "meant"),
    [
        ("de", "Wir sprechen ueber ", "über"),
        ("de", "Sie ist sehr küchentischgroß ", None),
        ("fr", "Il va à l'ecole ", "école"),
        ("fr", "Je crois quil ", "qu'il"),
        ("fr", "Je vais a ", None),
        ("es", "Nos vemos manana ", "mañana"),
    ],
)
def test_correct_as_i_type(predictors, code, before, meant):
    flag = predictors[code].proofreader.sure_correction(before)
    assert (flag and flag.corrections[0]) == meant


def test_no_blocked_word_is_made_up(predictors):
    flags = predictors["de"].proofreader.flags("Das ist ein Scheißcomputerprogrmam.")
    assert [word for flag in flags for word in flag.corrections if "cheiß" in word] == []


@pytest.mark.parametrize("code", MODELS)
def test_a_language_is_at_most_20_megabytes_with_its_list(predictors, code):
    word_list = load_rules(code, predictors[code].model.lexicon).word_list
    assert MODELS[code].stat().st_size + word_list.stat().st_size <= 19_990_000


@pytest.mark.parametrize("code", MODELS)
def test_the_examples_are_right(predictors, code):
    examples = tomllib.loads((RESOURCES / "spelling" / f"{code}-examples.toml").read_text("utf-8"))
    for word, example in examples.items():
        assert word in example.lower().replace("’", "'")


@pytest.mark.parametrize("code", MODELS)
def test_any_text_gets_flags_inside_it(predictors, code):
    chance = random.Random(0)
    parts = [*"aeéñßİ'’-. ¿«\u0301\xadж中", "l'", "qu'", "haus", "tisch", "melo", "le ", "ﬁ"]
    for _ in range(60):
        text = "".join(chance.choices(parts, k=chance.randrange(1, 16)))
        for flag in predictors[code].proofreader.flags(text):
            assert 0 <= flag.start < flag.end <= len(text)
            assert text[flag.start : flag.end] not in flag.corrections


def test_a_model_with_a_list_flags_slips_but_not_words_that_its_text_lacked(tmp_path):
    write(tmp_path / "ru.txt", "большое\nспасибо\nза\nписьмо\nфотосинтез")
    text = "Большое спасибо за письмо.\n" * 20
    predictor = predictor_for(tmp_path, text, 'text.language = "ru"\nwords.lists = ["ru.txt"]')
    assert found(predictor, "Большое спосибо за письмо.") == [("спосибо", "спасибо")]
    assert found(predictor, "Фотосинтез требует хлорофилла.") == []
    assert predictor.proofreader.sure_correction("Большое спосибо ") is None


def test_a_model_with_no_list_flags_nothing(foreign_models):
    predictor = load_predictor(foreign_models["ru"])
    assert (found(predictor, "Большое спосибо."), predictor.proofreader.is_able) == ([], False)


def test_a_small_model_uses_its_languages_list(foreign_models):
    predictor = load_predictor(foreign_models["fr"])
    assert found(predictor, "Les hirondelles survolaient la forêt.") == []
    assert found(predictor, "Une hirondele chante.") == [("hirondele", "hirondelle")]


def test_a_packed_list_has_its_words_and_no_others(tmp_path):
    chance = random.Random(0)
    made = sorted({"".join(chance.choices("aäbß'sж", k=chance.randint(1, 6))) for _ in range(4000)})
    words = {f"a{word}" for word in made[::3]} | {f"A{word}" for word in made[1::3]}
    (path := tmp_path / "list.xz").write_bytes(pack_words(words))
    packed = PackedWords(path)
    for word in made:
        assert (f"a{word}" in packed) == (f"a{word}" in words)
        assert (f"A{word}" in packed) == (not words.isdisjoint([f"a{word}", f"A{word}"]))
    for word in chance.sample(sorted(words), 20):
        alike = {other for other in words if bare(other.lower()) == bare(word.lower())}
        assert set(packed.spellings(word)) == alike
