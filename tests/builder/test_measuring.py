import html
import json
import math
import re

import pytest

from build_model.recipe_file import shipped_recipes

from ..building import LETTERS, MARKUP, as_text, build, invented_sentences, run_builder, write
from .reference import KneserNey


def evaluate(model, *arguments):
    return json.loads(run_builder("evaluate", model, *arguments, "--json").stdout)


def test_figures_worked_out_by_eye(tmp_path):
    # With no context, the offers are: all, and, any; after "a" the same; after "ap", apple.
    train = write(tmp_path / "train.txt", "all " * 5 + "and " * 4 + "any " * 3 + "apple")
    model = build(tmp_path, train, recipe='ngrams = { order = 1, method = "longest-match" }')
    one = write(tmp_path / "one.txt", "All apple and, zebra\n")
    two = write(tmp_path / "two.txt", "any 42 #all all@and.org\n")
    figures = evaluate(model, one, two)
    # All and its space save 3, apple 3, and 2, zebra none; any 3. The lines have 21 and 24 keys.
    assert figures["keys_saved"] == round(100 * 11 / 45, 1)
    assert (figures["words"], figures["top1"], figures["top3"]) == (5, 20, 60)
    assert (figures["unknown_words"], figures["case_right"], figures["perplexity"]) == (
        20,
        75,
        None,
    )
    assert figures["size_bytes"] == model.stat().st_size
    assert [source["top3"] for source in figures["by_source"].values()] == [50, 100]
    by_length = {
        key: (hits["words"], hits["top3"]) for key, hits in figures["by_context_length"].items()
    }
    assert by_length == {"0": (2, 100), "1": (1, 0), "2": (1, 100), "3": (1, 0)}
    table = run_builder("evaluate", model, one, two).stdout
    assert re.search(r"\(all\) +5 +24.4 +20.0 +60.0 +50.0 +– +20.0", table)


def test_perplexity_matches_the_reference(tmp_path):
    train, test = invented_sentences(600), invented_sentences(30, seed=5)
    model = build(
        tmp_path, write(tmp_path / "a", as_text(train)), recipe="ngrams.least_counts = [1]"
    )
    reference = KneserNey(train, 4)
    logs = [
        math.log(reference.after(sentence[:place])[word])
        for sentence in test
        for place, word in enumerate([*sentence, "</s>"])
        if word in reference.words
    ]
    figures = evaluate(model, write(tmp_path / "b", as_text(test)))
    assert figures["perplexity"] == pytest.approx(math.exp(-sum(logs) / len(logs)), abs=0.06)


def test_a_word_limit_ends_at_the_line_that_reaches_it(small_model):
    assert evaluate(small_model, LETTERS, "--words", 15)["words"] == 14 + 12


def test_held_out_needs_a_test_part(small_model, tmp_path):
    assert "--test 0.1" in run_builder("evaluate", small_model, LETTERS, "--held-out").stderr
    text = write(tmp_path / "text.txt", as_text(invented_sentences(600)))
    model = build(tmp_path, text, options=["--test", "0.1"])
    share = evaluate(model, text, "--held-out")["words"] / evaluate(model, text)["words"]
    assert share == pytest.approx(0.1, abs=0.05)


def test_the_table_fits_a_narrow_terminal(small_model, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    table = run_builder("evaluate", small_model, LETTERS).stdout
    assert all(word in table for word in (" letters.txt", "Perplexity", "Unknown"))


def test_compare_tests_all_on_one_split_and_writes_one_page(tmp_path):
    text = write(tmp_path / f"{MARKUP}[bold].txt", as_text(invented_sentences(1500)))
    recipe = write(tmp_path / f"_{MARKUP}$x$.toml", 'card.description = "<img src=x>"')
    recipes = ["--recipe", recipe, "--recipe", "usage-pruned"]
    report = tmp_path / "report.html"
    result = run_builder(
        "compare", text, "-o", report, *recipes, "--sample", 0.1, "--sample", 1, "--json"
    )
    small, large, *others = trials = json.loads(result.stdout)
    assert len(others) == 2
    assert len({trial["evaluation"]["words"] for trial in trials}) == 1
    assert large["tokens_read"] == others[1]["tokens_read"] > 7 * small["tokens_read"]
    assert large["evaluation"]["perplexity"] < small["evaluation"]["perplexity"]
    assert large["coverage"][-1][1] == pytest.approx(100 - large["evaluation"]["unknown_words"])
    page = report.read_text(encoding="utf-8")
    assert page.count("<svg") == 5
    assert page.count(f"_{html.escape(MARKUP)}$x$.toml") >= 5
    assert not re.search(r"<script|<img|<b>|<link|href=\"[^#]|url\([^#]", page)


def test_compare_with_no_recipe_leaves_out_those_of_the_built_in_models(tmp_path):
    text = write(tmp_path / "text.txt", as_text(invented_sentences(1500)))
    result = run_builder("compare", text, "-o", tmp_path / "report.html", "--words", 10, "--json")
    tried = {trial["recipe"] for trial in json.loads(result.stdout)}
    assert tried == set(shipped_recipes()) - {"english", "french", "german", "spanish"}


def test_inspect(small_model):
    card = json.loads(run_builder("inspect", small_model, "--json", "--top", 1).stdout)
    assert (card["name"], card["language"], card["recipe"]["ngrams"]["order"]) == (
        "default",
        "en",
        4,
    )
    assert card["commonest"][0] == [
        ["the", LETTERS.read_text("utf-8").lower().split().count("the")]
    ]
    assert card["commonest"][2] == [["I am looking", 4]]
    assert re.search(r"I am looking +4", run_builder("inspect", small_model).stdout)
