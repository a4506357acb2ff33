import struct

import pytest

from tests.building import build, run_builder, write
from textnext_desktop.model.file import read_model
from textnext_desktop.prediction.predictor import load_predictor

TEXTS = {
    "tr": "Işık yandı. Bu ışık güzel. İçin rahat olsun. Bu senin için. Ben İstanbul ve Isparta.",
    "nl": "IJzer is hard. Wij eten ijs. IJs is koud. Hij woont in IJsland.",
    "el": "Η ΟΔΟΣ είναι εδώ. Η οδός είναι μεγάλη. Ο άνθρωπος πάει στο ΝΑΤΟ. Το οδόστρωμα έσπασε.",
    "ca": "Vaig al col·legi. El col·legi és gran.",
    "fa": "من می\u200cخواهم بروم. من می\u200cخواهم بخوانم.",
    "de": "Das ist ein Haus.",
}


def model_of(code, folder, recipe=None):
    text = write(folder / "text.txt", TEXTS[code])
    return build(folder, text, recipe=recipe, options=["--language", code])


@pytest.mark.parametrize(
    ("code", "written", "form"),
    [
        ("tr", "Işık IŞIK ışık", "ışık"),
        ("tr", "İçin İÇİN için i\u0307çin", "için"),
        ("tr", "istanbul İSTANBUL", "İstanbul"),
        ("tr", "ısparta", "Isparta"),
        ("nl", "IJzer", "ijzer"),
        ("nl", "ijsland", "IJsland"),
        ("el", "ΟΔΟΣ οδοσ", "οδός"),
        ("el", "ΝΑΤΟ", "ΝΑΤΟ"),
        ("ca", "collegi COL·LEGI", "col·legi"),
        ("fa", "میخواهم", "می\u200cخواهم"),
    ],
)
def test_every_way_to_write_a_word_is_one_word(tmp_path, code, written, form):
    model = load_predictor(model_of(code, tmp_path)).model
    assert {model.lexicon.forms[model.token_id(word)] for word in written.split()} == {form}


@pytest.mark.parametrize(
    ("code", "before", "best"),
    [
        ("tr", "Bu ı", "ışık"),
        ("tr", "Ben is", "İstanbul"),
        ("tr", "Ben ve I", "Isparta"),
        ("el", "η οδοσ", "οδός"),
        ("el", "το οδοσ", "οδόστρωμα"),
        ("ca", "al col·", "col·legi"),
        ("ca", "al coll", "col·legi"),
        ("fa", "من می\u200c", "می\u200cخواهم"),
        ("fa", "من میخ", "می\u200cخواهم"),
    ],
)
def test_best_word(tmp_path, code, before, best):
    assert load_predictor(model_of(code, tmp_path)).suggest(before, 1) == [best]


@pytest.mark.parametrize(("code", "version"), [("de", 1), ("el", 1), ("tr", 2), ("ca", 2)])
def test_only_a_model_that_needs_it_has_the_newer_format(tmp_path, code, version):
    model = model_of(code, tmp_path)
    assert struct.unpack_from("<I", model.read_bytes(), 8) == (version,)
    assert read_model(model).writing_rules().joins_words == (code == "ca")


def test_turkish_survives_a_word_list_lower_casing_and_arpa(tmp_path):
    write(tmp_path / "words.txt", "ışık\nIsparta\niçin\n")
    recipe = '[text]\nlower_case = true\n[words]\nlists = ["words.txt"]'
    arpa, again = tmp_path / "tr.arpa", tmp_path / "again.tnm"
    run_builder("export-arpa", model_of("tr", tmp_path, recipe), "-o", arpa)
    run_builder("import-arpa", arpa, "-o", again, "--language", "tr")
    lexicon = read_model(again).lexicon
    assert len(lexicon.find_all(["IŞIK", "ısparta", "İÇİN"])) == 3
