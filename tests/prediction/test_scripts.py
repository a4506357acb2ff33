import pytest

from tests.builder.test_scripts import model_of
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.prediction.predictor import load_predictor
from textnext_desktop.text.language import load_language


@pytest.mark.parametrize(
    ("code", "before", "best"),
    [
        ("tr", "Tamam. İç", "İçin"),
        ("tr", "Tamam. iç", "İçin"),
        ("tr", "İÇ", "İÇİN"),
        ("tr", "Iş", "Işık"),
        ("tr", "BU SENİN İ", "İÇİN"),
        ("nl", "Goed. ijz", "IJzer"),
        ("nl", "Wij eten ijs. IJz", "IJzer"),
        ("nl", "Hij woont in IJ", "IJsland"),
        ("el", "ΑΝΘ", "ΑΝΘΡΩΠΟΣ"),
        ("el", "Ανθ", "Άνθρωπος"),
    ],
)
def test_capitals_are_the_languages_own(tmp_path, code, before, best):
    assert load_predictor(model_of(code, tmp_path)).suggest(before, 1) == [best]


def test_a_version_1_model_still_parts_words_at_a_joiner(english):
    assert english.suggest("a cell·pho", 1) == ["phone"]


def test_a_word_after_an_inverted_mark_is_learned():
    assert "Xiomara" in tally_text("¿Xiomara?", load_language("es")).uses
