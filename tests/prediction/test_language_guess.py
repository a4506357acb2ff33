from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnext_desktop.personal.profile import Profile
from textnext_desktop.prediction.language_guess import COMMON_WORDS
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.session.assistant import Assistant
from textnext_desktop.session.model_choice import built_in_model
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.language import built_in_models

from ..building import LETTERS, build

QUALITY = Path(__file__).parents[1] / "quality"
TEXTS = {
    "de": "Vielen Dank für deinen Brief, ich komme morgen mit dem Zug.",
    "fr": "Merci pour ta lettre, je viendrai demain avec mes enfants.",
    "es": "Muchas gracias por tu carta, mañana voy a llegar con mis hijos.",
    "it": "Grazie per la tua lettera, domani vengo con i miei figli.",
    "pt": "Obrigado pela sua carta, amanhã eu vou chegar com os meus filhos.",
    "ru": "Большое спасибо за письмо, я приеду завтра утром.",
}


@pytest.mark.parametrize(("code", "text"), TEXTS.items())
def test_another_language_is_named_and_left_alone(english, code, text):
    assert english.guesser.plain_language(text) == code
    assert not list(english.proofreader.flags(text))


def test_each_built_in_language_can_be_told():
    assert {each.code for each in built_in_models()} <= {p.stem for p in COMMON_WORDS.iterdir()}


@pytest.mark.parametrize("text", ["Vielen", "Vielen Dank für deinen", "Merci pour votre lettre"])
def test_no_english_correction_is_offered(english, text):
    typed = text.split()[-1]
    assert all(word.startswith(typed) for word in english.suggest(text))
    assert not list(english.proofreader.flags(f"{text} "))
    assert english.proofreader.sure_correction(f"{text} ") is None


def test_english_beside_it_is_still_corrected(english):
    text = f"{TEXTS['de']}\nI hope that you recieve"
    assert english.suggest(text)[0] == "receive"
    flags = english.proofreader.flags(f"{text} this letter.")
    assert [flag.corrections[0] for flag in flags] == ["receive"]


def test_a_slip_that_is_a_foreign_word_is_corrected_in_english(english):
    assert "family" in english.suggest("I went there with my familie")


@pytest.mark.parametrize("name", ["everyday", "spoken", "proofreading"])
def test_english_is_never_taken_for_another_language(english, name):
    for line in (QUALITY / f"{name}.txt").read_text("utf-8").splitlines():
        assert not english.guesser.plain_language(line)
        assert not english.guesser.is_foreign(line, "")


def test_a_model_that_names_the_wrong_language_trusts_its_own_words(tmp_path):
    assistant = Assistant(Profile(), Settings())
    assistant.load(build(tmp_path, german := LETTERS.with_name("de.txt")))
    assert not assistant.predictor.guesser.plain_language(german.read_text("utf-8"))


def test_a_paragraph_is_learned_in_its_own_language(english_tables):
    assistant = Assistant(Profile(), Settings(), lambda _, p: Predictor(english_tables, p))
    assistant.load(built_in_model("en"))
    assistant.learn_typed(f"{TEXTS['de']}\nThe kettle is on the stove.\n{TEXTS['it']}")
    learned = {
        code: {row[0] for row in each.forms}
        for code, each in assistant.profile.contents().languages.items()
    }
    assert ("zug" in learned["de"], "zug" in learned["en"]) == (True, False)
    # With no Italian model, the learned words are all that helps to write it.
    assert {"kettle", "domani"} <= learned["en"]


@given(st.text(max_size=60))
def test_any_text_gets_a_verdict_and_never_the_own_language(english, text):
    assert english.guesser.plain_language(text) != "en"
