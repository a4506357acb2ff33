import sys
from types import SimpleNamespace

import pytest

from tests.building import build, probabilities, run_builder, write
from textnext_desktop.prediction.predictor import load_predictor

RECIPE = '[words]\nlists = ["words.txt"]\nwordfreq = 0.3'


def test_listed_words_are_added_in_their_casing_and_all_still_sums_to_one(tmp_path, monkeypatch):
    frequencies = {"the": 0.05, "phone": 1e-3, "paris": 1e-4, "teh": 1e-4, "cot": 1e-7, "cat": 0.01}
    package = SimpleNamespace(get_frequency_dict=lambda code: frequencies)
    monkeypatch.setitem(sys.modules, "wordfreq", package)
    write(tmp_path / "words.txt", "the a cat cot phone Paris unused")
    text = write(tmp_path / "text.txt", "the cot\nthe cat\na cot\na cat\n")
    predictor = load_predictor(build(tmp_path, text, recipe=RECIPE))
    found = probabilities(predictor, ["the"])
    assert found["cat"] > found["cot"] > found["phone"] > found["Paris"]
    assert not {"teh", "unused"} & set(found)
    assert sum(found.values()) == pytest.approx(1, abs=0.002)


def test_a_missing_package_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    recipe, text = write(tmp_path / "r.toml", RECIPE), write(tmp_path / "text.txt", "a cat")
    result = run_builder("build", text, "-o", tmp_path / "m.tnm", "--recipe", recipe)
    assert (result.exit_code, "pip install wordfreq" in result.output) == (1, True)
