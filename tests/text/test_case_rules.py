from dataclasses import replace

import pytest

from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.casing import in_typed_case
from textnext_desktop.text.key_layout import Modifiers, layout_names, load_key_layout
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import fold
from textnext_desktop.text.tokens import SYMBOL, tokenise

I_WANT = "می\u200cخواهم"


@pytest.mark.parametrize(
    ("code", "form", "typed", "written"),
    [
        ("tr", "için", "İ", "İçin"),
        ("tr", "için", "İÇ", "İÇİN"),
        ("tr", "ışık", "I", "Işık"),
        ("tr", "ışık", "IŞ", "IŞIK"),
        ("nl", "ijs", "I", "IJs"),
        ("nl", "ijs", "IJ", "IJs"),
        ("nl", "ijzer", "IJz", "IJzer"),
        ("nl", "ijzer", "IJZ", "IJZER"),
        ("nl", "iets", "I", "Iets"),
        ("el", "οδός", "ΟΔ", "ΟΔΟΣ"),
        ("el", "άνθρωπος", "Α", "Άνθρωπος"),
        ("el", "Μάιος", "ΜΑ", "ΜΑΪΟΣ"),
        ("el", "ταΐζω", "ΤΑ", "ΤΑΪΖΩ"),
        ("el", "είναι", "ΕΙ", "ΕΙΝΑΙ"),
        ("el", "café", "CA", "CAFÉ"),
        ("en", "in", "IN", "IN"),
        ("en", "ijaw", "I", "Ijaw"),
    ],
)
def test_capitals(code, form, typed, written):
    assert in_typed_case([form], typed, load_language(code).case, capital=False) == written


def test_the_greek_for_or_keeps_its_accent():
    assert load_language("el").case.upper("ζωή ή ήλιος") == "ΖΩΗ Ή ΗΛΙΟΣ"


def test_learned_words_are_stored_as_before():
    assert list(map(fold, ["Işık", "İzmir", "ΟΔΟΣ"])) == ["işık", "i\u0307zmir", "οδος"]


@pytest.mark.parametrize(
    ("text", "joined", "parted"),
    [
        ("col·legi", ["col·legi"], ["col", SYMBOL, "legi"]),
        ("COL·LEGI,", ["COL·LEGI", ","], ["COL", SYMBOL, "LEGI", ","]),
        (I_WANT, [I_WANT], I_WANT.split("\u200c")),
        ("a·b", ["a", SYMBOL, "b"], ["a", SYMBOL, "b"]),
        ("👩\u200d🔬", [SYMBOL], [SYMBOL]),
    ],
)
def test_joiners_are_inside_words_only_for_a_model_that_has_them(text, joined, parted):
    language = load_language("ca")
    assert tokenise(text, language) == joined
    assert tokenise(text, replace(language, joins_words=False)) == parted


@pytest.mark.parametrize("typed", ["col·", "col·le", I_WANT[:3], I_WANT[:4]])
def test_a_word_goes_on_after_a_joiner(typed):
    assert read_caret(f"x {typed}", load_language("ca")).typed == typed


@pytest.mark.parametrize("name", layout_names())
def test_caps_lock_gives_capitals_and_leaves_marks(name):
    for key in (key for row in load_key_layout(name) for key in row):
        is_paired = key.letter.isalpha() and key.shifted.isalpha()
        assert key.face(Modifiers(caps=True)) == (key.shifted if is_paired else key.letter)
