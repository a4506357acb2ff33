import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.model.file import read_model
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.prediction.initials.finder import SentenceFinder
from textnext_desktop.prediction.initials.reading import NO_INITIALS, InitialsError, read_initials
from textnext_desktop.prediction.initials.style import load_style
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.storage.settings import Settings
from textnext_desktop.text.language import built_in_models
from textnext_desktop.text.spelling import bare
from textnext_desktop.text.wording import wording

from ..building import LETTERS, build

SPOKEN = (Path(__file__).parents[1] / "quality" / "spoken.txt").read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def finder(english):
    return SentenceFinder(english)


@pytest.fixture
def own(english_tables):
    return Predictor(english_tables)


def offers(finder, typed, count=5, *, with_begun=False):
    initials = read_initials(typed)
    lattice = finder.lattice(initials)
    proposed = finder.proposed(lattice) if lattice else []
    return finder.offers(initials, proposed, count, typed if with_begun else None)


def say(predictor, *lines):
    for line in lines:
        predictor.profile.hear(line, "", predictor.language, keep=True)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        *(
            (typed, "How are you today?")
            for typed in ["hayt", "HAYT", "h a y t", "h.a.y.t?", "hay today", "how ayt", "hay tod"]
        ),
        ("h a y tonight", "How are you tonight?"),
        ("hayt!", "How are you today!"),
        ("i'm gh", "I'm going home."),
        ("im going h", "I'm going home."),
        ("il New York", "I love New York."),
        ("n thanks", "No thanks."),
    ],
)
def test_initials_and_spelled_words(finder, typed, sentence):
    assert offers(finder, typed)[0] == sentence


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("a" * 13, "12 words"),
        ("a " * 13, "12 words"),
        ("a" * 10**6, "100 char"),
        ("h4y", "letters"),
    ],
    ids=len,
)
def test_what_cannot_be_initials_is_refused(typed, said):
    with pytest.raises(InitialsError, match=said):
        read_initials(typed)


@pytest.mark.parametrize("typed", ["", " ?", "ъы", "字", "a" + " q" * 3 + " zzzzzzzzzzzzzzzz"])
def test_initials_that_fit_no_words_give_nothing(finder, typed):
    assert offers(finder, typed) == ()


@settings(max_examples=25)
@given(st.lists(st.text("aitwhxqé", min_size=1, max_size=3), min_size=1, max_size=3).map(" ".join))
def test_every_offer_fits_and_is_a_sentence_of_real_words(english, finder, typed):
    found = offers(finder, typed)
    assert len(set(map(wording, found))) == len(found) > 0
    for sentence in found:
        words = wording(sentence).split()
        assert len(words) in read_initials(typed).word_counts(list(map(bare, words)))
        assert all(english.filter.lets_follow((), word) for word in words)
        assert re.fullmatch(r"(?!.* i\b)(i?[A-ZÉ].*)[.?]", sentence)


def test_the_backoff_model_alone_finds_a_fair_share(finder):
    def is_found(sentence):
        typed = "".join(word[0] for word in wording(sentence).split())
        return wording(sentence) in map(wording, offers(finder, typed))

    assert sum(map(is_found, SPOKEN)) >= 0.3 * len(SPOKEN)


def test_questions_are_told_without_the_neural_model():
    style = load_style("en")
    wrong = [
        s
        for s in SPOKEN
        if (style.question_start(s[:-1].replace(",", " ,").split()) is None) == ("?" in s)
    ]
    assert wrong == []


def test_the_history_comes_first_then_the_quick_phrases(own):
    say(own, "Is Nkechi home?", "I need 2 hats.", "I need 2 hats.")
    finder = SentenceFinder(own)
    assert offers(finder, "inh")[:3] == ("I need 2 hats.", "Is Nkechi home?", "I need help.")
    assert offers(finder, "inh?")[0] == offers(finder, "i nk h")[0] == "Is Nkechi home?"
    assert "Is Nkechi home?" not in offers(finder, "in")


def test_what_was_said_is_offered_from_its_beginning_and_leaves_room_for_the_models(own):
    lines = [f"How about {thing} tonight?" for thing in ("tea", "cards", "soup", "a film", "café")]
    say(own, *lines, "How are you?", "It is 5 o'clock.")
    finder = SentenceFinder(own)
    assert finder.offers(NO_INITIALS, [], 2, "") == ("It is 5 o'clock.", "How are you?")
    assert finder.offers(NO_INITIALS, [], 9, "how ar") == ("How are you?",)
    assert finder.offers(NO_INITIALS, [], 9, "how a ") == ()
    assert finder.offers(NO_INITIALS, [], 9, "HOW ABOUT CAFE") == ("How about café tonight?",)
    assert finder.offers(NO_INITIALS, [], 9, "it is 5") == ("It is 5 o'clock.",)
    found = offers(finder, "ha", with_begun=True)
    assert found[:3] == ("How are you?", lines[-1], lines[-2])
    assert found[3:] == offers(finder, "ha", 2)


def test_nothing_hidden_or_blocked_is_offered_from_any_source(own):
    say(own, "Help Amy's young tortoise.", "What the fuck?")
    finder = SentenceFinder(own)
    for word in ("amy", "today", "help"):
        own.profile.set_hidden(word, True)
    listed = " ".join(
        s for typed in ("hayt", "inh", "wtf", "fy") for s in offers(finder, typed, 80)
    )
    assert "tonight" in listed and not re.search(r"(?i)\b(amy|today|help)\b|fuck", listed)
    own.filter.follow(Settings(swear_words=True))
    assert offers(finder, "wtf")[0] == "What the fuck?"


def test_the_writers_names_are_used_and_a_slip_is_not(own):
    finder = SentenceFinder(own)
    assert offers(finder, "where is Zorbo")[0] == "Where is Zorbo?"
    own.profile.learn(tally_text("I saw Okonkwo, my freind and your freind", own.language))
    assert offers(finder, "where is oko")[0] == "Where is Okonkwo?"
    assert not any("freind" in sentence for sentence in offers(finder, "where is my frei", 80))


def test_a_search_ends_as_soon_as_its_check_raises(finder):
    def interrupt():
        raise TimeoutError

    with pytest.raises(TimeoutError):
        finder.lattice(read_initials("hayt"), interrupt)
    with pytest.raises(TimeoutError):
        finder.proposed(finder.lattice(read_initials("hayt")), interrupt)


@pytest.mark.parametrize("recipe", ["default", "good-turing", "top-three"])
def test_a_model_of_ones_own_works_or_offers_only_the_known(tmp_path, recipe):
    tables = read_model(build(tmp_path, LETTERS, options=["--recipe", recipe]))
    found = offers(SentenceFinder(Predictor(tables)), "ty")
    assert found[0] == "Thank you." and (len(found) > 1) == tables.has_probabilities


def test_another_language_needs_no_data_of_its_own(foreign_models):
    finder = SentenceFinder(Predictor(read_model(foreign_models["de"])))
    assert re.fullmatch(r"I\w+,? [hH]\w+\.", offers(finder, "ih")[0])


@pytest.fixture(scope="module")
def finders():
    models = {each.code: model for each, model in built_in_models().items() if each.code != "en"}
    return {code: SentenceFinder(Predictor(read_model(model))) for code, model in models.items()}


@pytest.mark.parametrize(
    ("code", "typed", "sentence"),
    [
        ("de", "wsie", "Wie spät ist es?"),
        ("de", "wgd", "Wann gehst du?"),
        ("de", "hdz", "Hast du Zeit?"),
        ("de", "ihd", "Ich habe Durst."),
        ("es", "qhe?", "¿Qué hora es?"),
        ("es", "¿ce?", "¿Cómo estás?"),
        ("es", "¿ce", "¿Cómo estás?"),
        ("es", "hola ce", "Hola, ¿cómo estás?"),
        ("es", "¡qb", "¡Quiero bailar!"),
        ("fr", "cv?", "Ça va\u00a0?"),
        ("fr", "qhei", "Quelle heure est-il\u00a0?"),
        ("fr", "cav", "Comment allez-vous\u00a0?"),
        ("fr", "jaf", "J'ai faim."),
    ],
)
def test_a_sentence_has_its_languages_marks(finders, code, typed, sentence):
    finder, initials = finders[code], read_initials(typed)
    assert sentence in finder.offers(NO_INITIALS, finder.proposed(finder.lattice(initials)), 5)


@pytest.mark.parametrize(
    ("code", "typed", "wrong"),
    [
        ("de", "ihd", "Ich habe d(ir|en|ie)"),
        ("es", "mdl", ".* l[ao]s?"),
        ("fr", "jbd", ".* (du|de|des|d')"),
        ("fr", "jaf", "Je a.*"),
    ],
)
def test_no_fragment_is_proposed(finders, code, typed, wrong):
    proposed = finders[code].proposed(finders[code].lattice(read_initials(typed)))
    assert [text for text in proposed if re.fullmatch(wrong, text[:-1])] == []
