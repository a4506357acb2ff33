"""Work that is left undone for speed must change no suggestion."""

import gc
import math
import random
from itertools import islice
from pathlib import Path
from types import FunctionType, ModuleType

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.prediction.candidates.candidate import (
    Candidate,
    best_first,
    merged,
    with_rivals,
)
from textnext_desktop.prediction.predictor import Predictor, load_predictor
from textnext_desktop.prediction.scoring.boosts import Boosts
from textnext_desktop.prediction.spelling.near_texts import NearTexts
from textnext_desktop.text.language import built_in_models

TESTS = Path(__file__).parents[1]
MODELS = {language.code: model for language, model in built_in_models().items()}


@pytest.mark.parametrize(("code", "path"), [("en", "quality/everyday.txt"), ("fr", "data/fr.txt")])
def test_suggestions_are_those_of_a_whole_search(monkeypatch, code, path):
    predictor, dice = load_predictor(MODELS[code]), random.Random(1)
    text = (TESTS / path).read_text(encoding="utf-8")[:1500]
    texts = [
        text[:end] + dice.choice(["", "", "e", "t"]) for end in dice.sample(range(len(text)), 150)
    ]
    pruned = [predictor.suggest(before) for before in texts]
    for module in ("predictor", "candidates.completion"):
        monkeypatch.setattr(f"textnext_desktop.prediction.{module}.with_rivals", whole_merge)
    assert [predictor.suggest(before) for before in texts] == pruned


def whole_merge(usual, rivals, *_):
    return merged(usual, rivals(-math.inf))


SCORES = st.lists(st.integers(-9, 0), max_size=8).map(lambda scores: sorted(scores, reverse=True))


@given(SCORES, SCORES, st.integers(1, 5))
def test_rivals_are_merged_in_whole_however_few_were_wanted(usual, rivals, wanted):
    def down_to(least):
        return [Candidate(score, ("rival",)) for score in rivals if score >= least]

    found = with_rivals((Candidate(score, ("usual",)) for score in usual), down_to, "", wanted)
    assert [candidate.score for candidate in found] == sorted(usual + rivals, reverse=True)


@pytest.mark.parametrize("size", [0, 1, 50, 40_000])
def test_best_first_sorts_the_finite_scores_and_leaves_them_alone(size):
    dice = np.random.default_rng(size)
    scores = dice.integers(-300, 0, size).astype(np.float32)
    scores[dice.random(size) < 0.2] = -np.inf
    scores.flags.writeable = False
    expected = sorted(enumerate(scores.tolist()), key=lambda each: -each[1])
    assert list(islice(best_first(scores), 500)) == [e for e in expected if e[1] > -np.inf][:500]


TEXT = st.text("abAé\0я", max_size=6)


@given(st.lists(TEXT, min_size=1, max_size=30), TEXT, st.integers(0, 3))
def test_near_texts_are_all_within_the_distance(texts, text, edits):
    span = range(1, len(texts))
    expected = [place for place in span if OSA.distance(text, texts[place]) <= edits]
    assert NearTexts(texts).near(text, span, edits).tolist() == expected


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(0, 2))))
def test_a_rare_word_has_the_boost_that_was_set_last(changes):
    boosts, expected = Boosts(np.array([-1, -6, -6, -6, -6, -6], np.float32)), [0] * 6
    for word, boost in changes:
        boosts.set(word, boost)
        expected[word] = boost
    boosts.add_to(scores := np.zeros(6, np.float32))
    assert scores.tolist() == expected


def test_no_cache_holds_a_forgotten_word(english_tables):
    predictor = Predictor(english_tables)
    word = "zorblatt"
    predictor.recent_text.add(text := f"the {word} and the {word}")
    predictor.profile.learn(tally_text(text, predictor.language))
    for before in ("the zo", f"the {word}", f"the {word} a"):
        predictor.suggest(before)
    assert holds(predictor, word)
    predictor.profile.forget([word])
    predictor.suggest("")
    assert not holds(predictor, word)


def holds(root, word):
    """Whether any string that can be reached from the object has the word in it."""
    seen, waiting = set(), [root]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            if word in item:
                return True
        elif id(item) not in seen and not isinstance(item, type | ModuleType | FunctionType):
            seen.add(id(item))
            waiting += gc.get_referents(item)
            # The collector does not visit keys that are strings.
            waiting += item if isinstance(item, dict) else ()
    return False
