"""Ranking with a rescorer, whichever it is."""

import pytest

from textnext_desktop.prediction.context import Context, read_context
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.rescorer import Query

from ..fake_rescorer import FakeRescorer


@pytest.fixture
def predictor(english_tables):
    return Predictor(english_tables)


@pytest.fixture
def rescorer(english_tables):
    return FakeRescorer(english_tables, "I fed the llama", "I fed a zorblax", "I like Turkey")


def ranked(predictor, text, rescore=None):
    return predictor.rank(read_context(text, "", predictor.language), 3, rescore)


@pytest.mark.parametrize(
    ("text", "word"), [("I fed the l", "llama"), ("I fed a zo", "zorblax"), ("I like t", "Turkey")]
)
def test_its_scores_hold_for_one_request(predictor, rescorer, text, word):
    usual = ranked(predictor, text)
    probabilities = usual.probabilities()
    rescored = ranked(predictor, text, rescorer.score_exactly)
    assert word not in usual.words
    assert usual.probabilities() == probabilities
    assert ranked(predictor, text).words == usual.words
    assert rescored.words[0] == max(rescored.words, key=rescored.probabilities().get) == word


def test_a_late_rescorer_leaves_the_usual_words(predictor):
    late = ranked(predictor, "I fed the l", lambda _: None)
    assert (late.words, late.query) == (ranked(predictor, "I fed the l").words, None)


def test_it_is_asked_once_and_only_where_a_word_can_come(predictor, rescorer):
    for text in ("see http://a", "som3th", "I met Okonkwo. Then Oko"):
        ranked(predictor, text, rescorer.score_exactly)
    assert rescorer.queries == [Query("I met Okonkwo. Then ", "Oko", ("Okonkwo",))]


def test_the_caret_is_taken_from_the_context(predictor):
    caret = read_context("see you tomor", "", predictor.language).caret
    assert predictor.rank(Context("", "", caret), 1).words == ("tomorrow",)


def test_its_phrase_stops_at_a_blocked_or_hidden_word(predictor):
    predictor.profile.set_hidden("umbrella", True)
    assert predictor.phrase(ranked(predictor, "So wha"), 1, ["the", "fuck"]) == ("what", "the")
    assert predictor.phrase(ranked(predictor, "I took"), 1, ["my", "umbrella"]) == ("took", "my")
