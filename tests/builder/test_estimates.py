import pytest

from build_model.corpus import blocks, reading
from build_model.ngrams import windows
from textnext_desktop.prediction.predictor import load_predictor

from ..building import (
    as_text,
    build,
    invented_sentences,
    predictor_for,
    probabilities,
    run_builder,
    stored_ngrams,
    write,
)
from .reference import KneserNey, count_ngrams

SENTENCES = invented_sentences(700)
CONTEXTS = [s[:cut] for s in SENTENCES[:8] + invented_sentences(8, 2) for cut in range(len(s) + 1)]


@pytest.mark.parametrize("order", range(1, 7))
@pytest.mark.parametrize("least", [1, 2])
def test_estimates_match_the_reference(tmp_path, order, least):
    recipe = f"ngrams = {{ order = {order}, least_counts = [1, {least}] }}"
    predictor = predictor_for(tmp_path, as_text(SENTENCES), recipe)
    reference = KneserNey(SENTENCES, order, lambda gram, count: len(gram) < 3 or count >= least)
    for context in CONTEXTS:
        expected = reference.after(context) | {"<s>": 0}
        assert probabilities(predictor, context) == pytest.approx(expected, rel=3e-4)


def test_a_text_too_small_for_discounts_matches_too(tmp_path):
    sentences = [["one", "two"], ["one", "three"]]
    predictor = predictor_for(tmp_path, as_text(sentences), "ngrams.least_counts = [1]")
    expected = KneserNey(sentences, 4).after(["one"]) | {"<s>": 0}
    assert probabilities(predictor, ["one"]) == pytest.approx(expected, rel=3e-4)


@pytest.mark.parametrize("count", [1, 3, 40, 500])
def test_without_a_document_suggestions_are_the_exact_best(tmp_path, monkeypatch, count):
    monkeypatch.setattr("textnext_desktop.prediction.predictor.finished_text", lambda *_: "")
    predictor = predictor_for(tmp_path, as_text(SENTENCES), "ngrams.least_counts = [1]")
    reference = KneserNey(SENTENCES, 4)
    for context in filter(None, CONTEXTS):
        expected = reference.after(context)
        for typed in ("", "b", "ma"):
            fitting = [
                p for word, p in expected.items() if word.isalpha() and word.startswith(typed)
            ]
            offered = [
                word
                for word in predictor.suggest(" ".join([*context, typed]), 999)
                if word.startswith(typed)
            ][:count]
            best = sorted(fitting, reverse=True)[:count]
            assert [expected[word] for word in offered] == pytest.approx(best, rel=1e-3)


def test_no_long_sequence_seen_once_is_kept(tmp_path):
    counts = count_ngrams(SENTENCES, 4)
    expected = {gram for gram, n in counts.items() if len(gram) == 2 or (len(gram) > 2 and n > 1)}
    assert stored_ngrams(predictor_for(tmp_path, as_text(SENTENCES))) == expected


@pytest.mark.parametrize("least", [2, 3])
def test_least_documents(tmp_path, least):
    documents = [SENTENCES[first : first + 100] for first in range(0, 700, 100)]
    text = "\n".join(map(as_text, documents))
    stored = stored_ngrams(predictor_for(tmp_path, text, f"ngrams.least_documents = [1, {least}]"))
    counts = [count_ngrams(document, 4) for document in documents]
    assert {gram for gram in stored if len(gram) > 2} == {
        gram
        for gram in count_ngrams(SENTENCES, 4)
        if len(gram) > 2 and sum(gram in document for document in counts) >= least
    }


def test_the_model_does_not_depend_on_how_the_work_is_cut_up(tmp_path, monkeypatch):
    text = write(tmp_path / "text.txt", as_text(SENTENCES))
    whole = build(tmp_path, text)
    monkeypatch.setattr(reading, "BATCH_CHARACTERS", 2000)
    monkeypatch.setattr(blocks, "BATCH_CHARACTERS", 2000)
    monkeypatch.setattr(windows, "_SHARD_WINDOWS", 300)
    assert build(tmp_path, text).read_bytes() == whole.read_bytes()


def test_a_budget_is_met_closely_and_the_model_still_sums_to_one(tmp_path):
    text = write(tmp_path / "text.txt", as_text(invented_sentences(4000)))
    whole = build(tmp_path, text, recipe="ngrams.least_counts = [1]")
    pruned = build(tmp_path, text, recipe="ngrams = { least_counts = [1], megabytes = 0.02 }")
    assert 18_500 < pruned.stat().st_size <= 20_000 < whole.stat().st_size / 4
    whole, pruned = load_predictor(whole), load_predictor(pruned)
    agreed = 0
    for context in CONTEXTS:
        assert sum(probabilities(pruned, context).values()) == pytest.approx(1, abs=1e-3)
        before = " ".join([*context, ""])
        agreed += pruned.suggest(before, 1) == whole.suggest(before, 1)
    assert agreed > 0.85 * len(CONTEXTS)


def test_a_budget_that_the_words_alone_exceed_is_refused(tmp_path):
    text = write(tmp_path / "text.txt", as_text(SENTENCES))
    recipe = write(tmp_path / "tiny.toml", "ngrams.megabytes = 0.001")
    result = run_builder("build", text, "-o", tmp_path / "m", "--recipe", recipe)
    assert result.exit_code == 1
    assert "more than the size budget" in result.output
