import pytest

from textnext_desktop.prediction.predictor import load_predictor

from ..building import as_text, build, invented_sentences, probabilities, stored_ngrams, write

LISTED = "the\nwe\ngo\nbecause\nhigh\nschool\ndon't\nI\nsaw\nIsrael\nEnglish\ncant\ncan't\nrare\n"
EVIDENCE = """
[words]
lists = ["list"]
never_real = ["cant"]
unlisted.names = { least_documents = 2, least_sources = 2 }
unlisted.others = { least_documents = 3, least_sources = 2 }
"""


@pytest.fixture(scope="module")
def offered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evidence")
    write(folder / "list", LISTED)
    common = "we go because we saw the high school\nwe don't go\nwe saw Israel\nwe can't\n\n" * 50
    doubtful = (
        "we saw becuase highschool dont cant Isreal sooo podcast Okonkwo Okonkwo's did'nt\n"
        "we saw english English i I\n\n"
    ) * 3
    write(folder / "text/one.txt", common + doubtful + "the rare\n\nthe Keyleth\n\n" * 9)
    write(folder / "text/two.txt", doubtful + "the fleeting\n")
    predictor = load_predictor(build(folder, folder / "text", recipe=EVIDENCE))
    return set(predictor.suggest("we ", 100))


@pytest.mark.parametrize("word", ["rare", "podcast", "Okonkwo", "Okonkwo's", "English", "I"])
def test_listed_and_widespread_words_are_offered(offered, word):
    assert word in offered


@pytest.mark.parametrize(
    "word",
    ["becuase", "highschool", "dont", "cant", "Isreal", "sooo", "did'nt", "Keyleth", "fleeting"],
)
def test_slips_and_one_sources_words_are_not(offered, word):
    assert word not in offered


def test_mail_adds_sequences_but_no_words(tmp_path):
    write(tmp_path / "text/book.txt", "please be kind\nfind the attached room\n")
    write(tmp_path / "text/mail/box.txt", "please find attached Skilling\n" * 3)
    recipe = 'sources = [{ files = "mail/*", adds_words = false }]'
    predictor = load_predictor(build(tmp_path, tmp_path / "text", recipe=recipe))
    assert predictor.suggest("please find ", 1) == ["attached"]
    assert predictor.suggest("Sk") == []


def test_one_sources_favourite_name_is_thinned(tmp_path):
    ordinary = as_text(invented_sentences(300))
    write(tmp_path / "text/one.txt", ordinary + "we met Tom\n" * 300 + "we met friends\n" * 30)
    write(tmp_path / "text/two.txt", ordinary + "we met Tom\n" + "we met friends\n" * 30)
    plain = load_predictor(build(tmp_path, tmp_path / "text"))
    thinned = load_predictor(build(tmp_path, tmp_path / "text", recipe="words.name_excess = 3"))
    assert plain.suggest("we met ", 2) == ["Tom", "friends"]
    assert thinned.suggest("we met ", 2) == ["friends", "Tom"]


def test_a_copied_sentence_counts_once_but_a_stock_phrase_every_time(tmp_path):
    copied = "this message is meant for the named reader and nobody else at all\n"
    text = write(tmp_path / "text.txt", (copied + "thanks a lot\n") * 3)
    recipe = "text.drop_repeated_sentences = true"
    stored = stored_ngrams(load_predictor(build(tmp_path, text, recipe=recipe)))
    assert ("thanks", "a", "lot") in stored
    assert ("the", "named", "reader") not in stored


def test_numbers_addresses_and_tags_are_context_but_never_offered(tmp_path):
    lines = "ring 555 today\nring 42 today\nring me@x.org soon\nring #help please\nring me\n"
    predictor = load_predictor(build(tmp_path, write(tmp_path / "text.txt", lines * 2)))
    assert set(predictor.suggest("ring ", 99)) == {"me", "ring", "today", "soon", "please"}
    assert predictor.suggest("ring 7 ", 1) == ["today"]
    assert predictor.suggest("ring you@y.com ", 1) == ["soon"]
    assert predictor.suggest("ring @you ", 1) == ["please"]


def test_casing_follows_use_and_context(small_model):
    predictor = load_predictor(small_model)
    assert predictor.suggest("We flew to ", 1) == ["New"]
    assert predictor.suggest("and the ne", 1) == ["new"]
    assert predictor.suggest("an ip", 1) == ["iPhone"]
    assert predictor.suggest("so th", 9).count("thank") == 1


def test_a_word_without_its_apostrophe_is_the_same_context(small_model):
    predictor = load_predictor(small_model)
    assert probabilities(predictor, ["I", "dont"]) == probabilities(predictor, ["I", "don’t"])
