import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.proofreading.flag import Fault
from textnext_desktop.prediction.proofreading.sentences import split_sentences
from textnext_desktop.prediction.spelling.edit_costs import EditCosts
from textnext_desktop.prediction.spelling.rules import load_rules

from ..fake_rescorer import FakeRescorer


def found(predictor, text, score_texts=None):
    flags = predictor.proofreader.flags(text, score_texts)
    return [(text[f.start : f.end], "".join(f.corrections[:1])) for f in flags]


@pytest.mark.parametrize(
    ("text", "written", "meant", "fault"),
    [
        ("I got a letter form my uncle.", "form", "from", Fault.WRONG_WORD),
        ("They put on there own coats.", "there", "their", Fault.WRONG_WORD),
        ("She is older then me.", "then", "than", Fault.WRONG_WORD),
        ("The dog wagged it’s tail.", "it’s", "its", Fault.WRONG_WORD),
        ("You are suppose to wait.", "suppose", "supposed", Fault.WRONG_WORD),
        ("I have some thing to tell you.", "some thing", "something", Fault.SPLIT),
        ("We will all ways be friends.", "all ways", "always", Fault.SPLIT),
        ("We went to gether.", "to gether", "together", Fault.SPLIT),
        ("It is in the the box.", "the the", "the", Fault.DOUBLED),
        ("The the box is here.", "The the", "The", Fault.DOUBLED),
        ("We saw the the film last night.", "the the", "the", Fault.DOUBLED),
        ("We had tea and and cake.", "and and", "and", Fault.DOUBLED),
        ("She works in in town.", "in in", "in", Fault.DOUBLED),
        ("I like it alot.", "alot", "a lot", Fault.SPELLING),
        ("It’s late, and I dont care.", "dont", "don’t", Fault.SPELLING),
        ("IT IS NESESARY TO GO.", "NESESARY", "NECESSARY", Fault.SPELLING),
        ("Becos it was late, we left.", "Becos", "Because", Fault.SPELLING),
        ("It is late. becos of you.", "becos", "Because", Fault.SPELLING),
        ("See you on Wensday.", "Wensday", "Wednesday", Fault.SPELLING),
        ("We flew to london.", "london", "London", Fault.CAPITAL),
        ("It is late. we should go.", "we", "We", Fault.CAPITAL),
        ("it is late. We should go.", "it", "It", Fault.CAPITAL),
        ("You and i can go.", "i", "I", Fault.CAPITAL),
    ],
)
def test_what_is_flagged(english, text, written, meant, fault):
    assert found(english, text) == [(written, meant)]
    assert next(english.proofreader.flags(text)).fault is fault


@pytest.mark.parametrize(
    "text",
    [
        "Fill in the form, and take it to their house over there.",
        "She had had enough, and said that that was very very bad.",
        "He had had a long long day, so thank you so so much.",
        "Mr. Okonkwo met Zbigniew Wojtaszek at the NHTSA in Szczecin.",
        '"Come here!" she said. Bring fruit, e.g. apples, nuts etc. and tea.',
        "See www.xyzq.org, a@bb.cc, #tgif and mp3s.",
        "The points are (i) time and (ii) money.",
        "milk\nbread and butter\neggs",
        "We walked along the road for a long time, and then we had\na cup of tea.",
    ],
)
def test_right_text_is_left_alone(english, text):
    assert not found(english, text)


def test_the_words_after_choose_the_correction(english):
    assert found(english, "A cofe shop") == [("cofe", "coffee")]
    assert found(english, "A cofe of conduct") == [("cofe", "code")]


def test_errors_side_by_side_are_all_corrected(english):
    corrections = [meant for _, meant in found(english, "My frend sed thay wer comeing.")]
    assert corrections == ["friend", "said", "they", "were", "coming"]


def test_the_rescorer_decides(english, english_tables):
    text = "We looked at the stars."
    assert not found(english, "We looked at the star.")
    rescorer = FakeRescorer(english_tables, text)
    assert found(english, "We looked at the star.", rescorer.score_texts) == [("star", "stars")]


def test_the_rescorer_never_sees_a_secret_and_reads_a_sentence_once(english_tables):
    predictor, rescorer = Predictor(english_tables), FakeRescorer(english_tables)
    text = "It is verry late. My password is sekrit\nIt is nesesary to go now, so we will leve."
    assert "sekrit" not in dict(found(predictor, text, rescorer.score_texts))
    assert rescorer.texts
    assert not any("sekrit" in text or "secret" in text for text in rescorer.texts)
    rescorer.texts.clear()
    assert found(predictor, "It is verry late.", rescorer.score_texts)[0][0] == "verry"
    assert not rescorer.texts


def test_what_was_learned_counts_at_once(english_tables):
    predictor, text = Predictor(english_tables), "Ask brindlemor about a leter form him."
    assert [word for word, _ in found(predictor, text)] == ["brindlemor", "leter", "form"]
    predictor.profile.add("Brindlemoor")
    predictor.profile.add("form")
    predictor.profile.set_hidden("letter", True)
    corrections = dict(found(predictor, text))
    assert corrections["brindlemor"] == "Brindlemoor"
    assert "form" not in corrections
    assert corrections["leter"] != "letter"


def test_no_swear_word_is_volunteered(english):
    flags = english.proofreader.flags("What the fuk is this shitt?")
    assert {"fuck", "shit"}.isdisjoint(word for flag in flags for word in flag.corrections)


def test_a_sentence_that_never_ends_is_checked_in_parts(english):
    text = "we went to the shop and " * 400
    parts = [sentence.text for _, sentence in split_sentences(text, english.language)]
    assert " ".join(parts) == text.strip()
    assert max(map(len, parts)) < 300


PIECES = [
    *[
        "the",
        "teh",
        "i",
        "I",
        "their",
        "a",
        "lot",
        "alot",
        "form",
        "Okonkwo",
        "don't",
        "é",
        "👍🏽",
        "U.S.",
        "s",
        "x-ray",
    ],
    *" \n\t.,!\"'-(",
]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*PIECES, *[" "] * 12, "\r\n", "\ud83d"]), max_size=25).map("".join)
)
def test_flags_lie_in_order_on_words_and_change_something(english, english_tables, text):
    for score_texts in (None, FakeRescorer(english_tables).score_texts):
        flags = list(english.proofreader.flags(text, score_texts))
        assert all(one.end <= other.start for one, other in pairwise(flags))
        for flag in flags:
            written = text[flag.start : flag.end]
            assert written[0].isalpha()
            assert written[-1].isalpha()
            assert written not in flag.corrections


def test_an_edits_cost_is_the_same_beside_any_other_words(english):
    rules = load_rules("en", english.model.lexicon)
    costs, chance = EditCosts(rules, "qwerty").costs, random.Random(0)
    words = ["".join(chance.choices("aeghinrst'é", k=chance.randint(1, 9))) for _ in range(40)]
    for typed in words[:5]:
        assert list(costs(typed, words)) == [costs(typed, [word])[0] for word in words]
    assert list(costs("nite", ["nite", "night", "knight"])) == pytest.approx([0, 1.6, 2.8])
