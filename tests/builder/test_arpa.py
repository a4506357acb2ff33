import pytest

from textnext_desktop.prediction.predictor import load_predictor

from ..building import as_text, build, invented_sentences, probabilities, run_builder, write

SENTENCES = invented_sentences(15, seed=3)
RECIPES = [
    "default",
    "ngrams = { order = 6, least_counts = [1], megabytes = 0.02 }",
    "ngrams = { order = 2 }",
    "usage-pruned",
    "top-three",
]
# As other tools write it: a preamble, spaces for tabs, no <unk>, weights on n-grams that nothing
# follows, and a listed probability below the backed-off one.
FOREIGN = """made elsewhere

\\data\\
ngram  1=     6
ngram 2=3
ngram 3=1

\\1-grams:
-99 <s> -0.3
-1.0\t</s>
-0.5\tthe\t-0.2
-0.8\tcat\t-0.4
-0.9\tLondon
-1.5\tThe\t-0.7

\\2-grams:
-0.1\t<s> the\t-0.25
-2.0\tthe cat\t-0.5
-0.4\tthe London

\\3-grams:
-0.05\t<s> the cat

\\end\\
"""


def exported(folder, recipe, name="model.arpa"):
    model = build(folder, write(folder / "a.txt", as_text(invented_sentences(900))), recipe=recipe)
    assert run_builder("export-arpa", model, "-o", folder / name).exit_code == 0
    return load_predictor(model), folder / name


def imported(path):
    result = run_builder("import-arpa", path, "-o", path.with_name("imported.tnm"))
    assert result.exit_code == 0, result.output
    return load_predictor(path.with_name("imported.tnm"))


def assert_agrees_with_kenlm(predictor, path, sentences):
    kenlm = pytest.importorskip("kenlm")
    peer = kenlm.Model(str(path))
    for sentence in sentences:
        for place in range(len(sentence) + 1):
            for word, probability in probabilities(predictor, sentence[:place]).items():
                if word.isalpha():
                    *_, (score, _, _) = peer.full_scores(
                        " ".join([*sentence[:place], word]), eos=False
                    )
                    assert probability == pytest.approx(10**score, rel=2e-3, abs=0)


@pytest.mark.parametrize("recipe", RECIPES)
def test_kenlm_scores_an_export_as_the_model_does(tmp_path, recipe):
    assert_agrees_with_kenlm(*exported(tmp_path, recipe), SENTENCES)


@pytest.mark.parametrize("recipe", RECIPES)
def test_export_and_import_give_the_same_scores(tmp_path, recipe):
    original, path = exported(tmp_path, recipe, "model.arpa.gz")
    copy = imported(path)
    for context in (sentence[:cut] for sentence in SENTENCES for cut in (0, 1, 3, 9)):
        assert probabilities(copy, context) == pytest.approx(
            probabilities(original, context), rel=5e-3
        )


def test_a_foreign_file_worked_out_by_eye(tmp_path):
    predictor = imported(write(tmp_path / "f.arpa", FOREIGN.replace("\n", "\r\n")))
    assert probabilities(predictor, ["the"])["London"] == pytest.approx(
        10 ** (-0.25 - 0.4), rel=1e-3
    )
    after_cat = probabilities(predictor, ["the", ",", "cat"])
    assert after_cat["the"] == pytest.approx(10 ** (-0.5 - 0.4 - 0.5), rel=1e-3)
    assert predictor.suggest("cat the ") == ["London", "the", "cat"]
    assert "London" in run_builder("inspect", tmp_path / "imported.tnm").stdout


def test_kenlm_scores_a_foreign_file_as_its_import_does(tmp_path):
    path = write(
        tmp_path / "f.arpa", FOREIGN.partition("\n\n")[2].replace("-99 <s> ", "-99\t<s>\t")
    )
    assert_agrees_with_kenlm(imported(path), path, [["the", "cat", "the", "London", "dog"]])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Dear Anna", "is not ARPA"),
        (FOREIGN[:-8], "is truncated"),
        (FOREIGN.replace("2=3", "2=4"), "declares [6, 4, 1] n-grams, but has [6, 3, 1]"),
        (FOREIGN.replace("the London", "the dog"), "line 19: a word is not among the 1-grams"),
        (FOREIGN.replace("-0.9", "nan"), "line 13: this is not a valid entry"),
        (FOREIGN.replace("<s> the cat", "<s>"), "line 22: this is not a valid entry"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_explained(tmp_path, text, said):
    result = run_builder("import-arpa", write(tmp_path / "f.arpa", text), "-o", tmp_path / "m")
    assert (result.exit_code, (tmp_path / "m").exists()) == (1, False)
    assert said in result.stderr
