import random
import struct

import pytest

from textnext_desktop.model.file import encode_model, read_model
from textnext_desktop.prediction.predictor import load_predictor

from ..building import as_text, build, invented_sentences, run_builder, write

WITH_CLASSES = "format = 1\n[ngrams]\nclasses = true\n"
STEMS = [c + v + end for c in "bcdfgmnprst" for v in "aeiou" for end in "bdgmnrst"]


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    """A language in which nouns agree with their articles. Zeta has followed only one of its."""
    draw, sentences = random.Random(1), [["una", "zeta", "cae"], *[["un", "zeto", "cae"]] * 2]
    for _ in range(12_000):
        ending, articles = draw.choice([("a", ["la", "una"]), ("o", ["el", "un"])])
        sentences.append([draw.choice(articles), draw.choice(STEMS) + ending, "cae"])
    sentences += [["del", "zeto"], ["al", "zeto"]]
    return write(tmp_path_factory.mktemp("classes") / "text.txt", as_text(sentences))


@pytest.fixture(scope="module")
def model(text):
    return build(text.parent, text, recipe=WITH_CLASSES)


def test_a_word_agrees_with_an_article_that_it_never_followed(text, model):
    plain, classed = map(load_predictor, (build(text.parent, text), model))
    assert plain.suggest("la zet", 1) == plain.suggest("el zet", 1) == ["zeto"]
    assert (classed.suggest("la zet", 1), classed.suggest("el zet", 1)) == (["zeta"], ["zeto"])


def test_only_such_a_model_is_of_format_3_and_it_is_read_whole(text, model):
    files = [path.read_bytes() for path in (build(text.parent, text), model)]
    assert [struct.unpack_from("<I", data, 8) for data in files] == [(1,), (3,)]
    assert encode_model(read_model(model)) == files[1]


def test_the_same_text_gives_the_same_classes(text, model):
    assert build(text.parent, text, recipe=WITH_CLASSES).read_bytes() == model.read_bytes()


@pytest.mark.parametrize("sentences", [1, 2000])
def test_one_score_is_that_among_all(tmp_path, sentences):
    lines = invented_sentences(sentences)
    text = write(tmp_path / "text.txt", as_text(lines))
    model = load_predictor(build(tmp_path, text, recipe=WITH_CLASSES)).model
    every = range(len(model.lexicon))
    for sentence in [[], ["unheard"], *(line[:-1] for line in lines[:20])]:
        context, matches = model.context_ids(sentence), model.matches_after(sentence)
        each = [model.score(matches, word, context) for word in every]
        assert model.predict(matches, every, context).tolist() == pytest.approx(each, abs=1e-4)


def test_its_ngrams_are_exported_as_they_would_be_without(text, model, tmp_path):
    for name, path in (("with", model), ("without", build(text.parent, text))):
        assert run_builder("export-arpa", path, "-o", tmp_path / name).exit_code == 0
    assert (tmp_path / "with").read_bytes() == (tmp_path / "without").read_bytes()


@pytest.mark.parametrize("other", ["order = 2", 'method = "good-turing"'])
def test_a_recipe_that_cannot_have_them_is_refused(text, tmp_path, other):
    recipe = write(tmp_path / "recipe.toml", WITH_CLASSES + other)
    result = run_builder("build", text, "-o", tmp_path / "model.tnm", "--recipe", recipe)
    assert result.exit_code
    assert "ngrams.classes needs the method kneser-ney" in result.output
