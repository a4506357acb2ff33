import json

import pytest

from build_model.errors import BuildError
from build_model.recipe_file import load_recipe
from textnext_desktop.prediction.predictor import load_predictor

from ..building import build, predictor_for, probabilities, run_builder, stored_ngrams, write

MESSY = "Ring Bob, 555 #now at a@b.org naïve sooo aaaaaa today"
EVERY_WORD = {"Ring", "Bob", "at", "naïve", "sooo", "aaaaaa", "today"}


def words_of(predictor):
    lexicon = predictor.model.lexicon
    return {form for form, offered in zip(lexicon.forms, lexicon.offered, strict=True) if offered}


@pytest.mark.parametrize(
    ("kind", "pair"),
    [
        ("punctuation", ("bob", "<number>")),
        ("numbers", (",", "<tag>")),
        ("tags", ("<number>", "at")),
        ("addresses", ("at", "naïve")),
        ("non-ascii", ("<unk>", "sooo")),
        ("stretched", ("<unk>", "<unk>")),
    ],
)
def test_dropping(tmp_path, kind, pair):
    assert pair not in stored_ngrams(predictor_for(tmp_path, MESSY))
    assert pair in stored_ngrams(predictor_for(tmp_path, MESSY, f'text.drop = ["{kind}"]'))


def test_what_was_dropped_from_the_text_is_dropped_from_the_context(tmp_path):
    predictor = predictor_for(tmp_path, MESSY, 'text.drop = ["punctuation", "numbers", "tags"]')
    assert probabilities(predictor, ["Bob", ";", "<year>"]) == probabilities(predictor, ["Bob"])


def test_lower_casing(tmp_path):
    predictor = predictor_for(tmp_path, MESSY, "text.lower_case = true")
    assert words_of(predictor) == {word.lower() for word in EVERY_WORD}


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("keep", "oh shit really white trash fine"),
        ("drop-line", "fine"),
        ("drop-prediction", "oh really white trash fine"),
        ("mask", "oh **** really fine"),
    ],
)
def test_profanity(tmp_path, mode, words):
    text = "oh shit, really\nwhite trash\nfine\n"
    predictor = predictor_for(tmp_path, text, f'text.profanity = "{mode}"')
    assert words_of(predictor) == set(words.split())
    assert "shit" not in predictor.suggest("oh ", 99)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("words.least_count = 3", {"a", "b"}),
        ("words.most = 1", {"b"}),
        ("words.least_documents = 2", {"a"}),
        ('words.least_documents = 2\ntext.document = "item"', {"a", "b"}),
        ('words.least_documents = 2\ntext.document = "sentence"', {"a", "b", "c"}),
    ],
)
def test_least_counts_for_words(tmp_path, rule, words):
    assert words_of(predictor_for(tmp_path, "a b b b\nb c. c\n\na a d d", rule)) == words


def line_names(prefix):
    return [f"{prefix}{a}{b}" for a in "bcdfghjklmnpqrstvwxz" for b in "bcdfghjklmnpqrstvwxz"]


def test_the_split_is_seeded_and_the_parts_do_not_overlap(tmp_path):
    text = write(tmp_path / "a.txt", "\n".join(line_names("a")))

    def trained_on(split):
        return words_of(load_predictor(build(tmp_path, text, recipe=f"split = {{ {split} }}")))

    train = trained_on("test = 0.25")
    assert len(train) == pytest.approx(300, abs=25)
    assert train == trained_on("test = 0.25") != trained_on("test = 0.25, seed = 1")
    assert trained_on("test = 0.25, share = 0.2") < trained_on("test = 0.25, share = 0.5") < train
    assert trained_on("test = 0.25, validation = 0.25") < train
    model = build(tmp_path, text, recipe="split.test = 0.25")
    figures = json.loads(run_builder("evaluate", model, text, "--held-out", "--json").stdout)
    assert (figures["words"], figures["unknown_words"]) == (400 - len(train), 100)


def test_each_source_has_its_share(tmp_path):
    for name in "aeo":
        write(tmp_path / "text" / f"{name}.txt", "\n".join(line_names(name)))
    recipe = 'sources = [{ files = "a.txt", share = 0.25 }, { files = "e*", share = 0 }]'
    initials = [
        word[0]
        for word in words_of(load_predictor(build(tmp_path, tmp_path / "text", recipe=recipe)))
    ]
    assert [initials.count(name) for name in "aeo"] == [pytest.approx(100, abs=25), 0, 400]


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        ("[ngrams]\norder = 7", "ngrams.order must be 1 to 6, not 7"),
        ('ngrams.order = "3"', "ngrams.order must be a whole number"),
        ("ngrams.ordre = 3", "there is no key ngrams.ordre; choose from order"),
        ("ngrams.least_counts = 2", "ngrams.least_counts must be a list"),
        ("ngrams.megabytes = nan", "ngrams.megabytes must be"),
        ("ngrams.threshold = 2", "need the method longest-match"),
        ('text.drop = ["nouns"]', "text.drop must be one of punctuation"),
        ("sources = [{ share = 0.5 }]", "sources.files is missing"),
        ("split = { test = 0.5, validation = 0.5 }", "nothing to train on"),
        ('based_on = "none"', "based_on must be one of"),
        ("format = 2", "reads only format 1"),
        ("[ngrams", "line 1|end of document"),
    ],
)
def test_a_wrong_recipe_is_explained(tmp_path, recipe, said):
    with pytest.raises(BuildError, match=said):
        load_recipe(str(write(tmp_path / "r.toml", recipe)))


def test_a_recipe_saved_by_notepad_and_based_on_another(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_bytes('based_on = "top-three"\r\n[ngrams]\r\norder = 2\r\n'.encode("utf-16"))
    recipe = load_recipe(str(path))
    assert (recipe.card.name, recipe.ngrams.order, recipe.ngrams.predictions) == ("mine", 2, 3)


def test_an_unknown_name_lists_the_shipped_ones():
    with pytest.raises(BuildError, match="good-turing, per-source"):
        load_recipe("best")


def test_short_files_are_sampled_as_fairly_as_one_long_one(tmp_path):
    for name in line_names("a")[:200]:
        write(tmp_path / "text" / name, name)
    model = build(tmp_path, tmp_path / "text", recipe="split.share = 0.5")
    assert len(words_of(load_predictor(model))) == pytest.approx(100, abs=20)


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        (
            'sources = [{ files = "blogz", share = 0.1 }]',
            "No source fits the recipe's pattern blogz",
        ),
        ('text.language = "ger"', "no rules for the language ger"),
        ('text.language = "ru"', "Check --language and --encoding"),
    ],
)
def test_likely_mistakes_are_pointed_out(tmp_path, recipe, said):
    arguments = ["build", write(tmp_path / "a.txt", MESSY), "-o", tmp_path / "m"]
    assert said not in run_builder(*arguments).stderr
    assert said in run_builder(*arguments, "--recipe", write(tmp_path / "r.toml", recipe)).stderr
