import itertools

import numpy as np
import pytest

from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.rescorer import NeuralRescorer
from textnext_desktop.neural.store import model_folder
from textnext_desktop.neural.text_scorer import TextScorer
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.rescorer import Query

PRIMER = list(range(300, 320))
TRUNK = list(range(1000, 1040))
TEXTS = [TRUNK, [], *([*TRUNK[:cut], 900 + 7 * cut, 41, 42] for cut in range(0, 40, 3))]


@pytest.fixture(scope="module")
def network(neural_home):
    return Network(model_folder(neural_home))


def read_alone(network, text):
    tokens = PRIMER + text
    rows = network.read(tokens, np.tri(len(tokens), dtype=np.bool_), range(len(tokens)))
    return sum(np.log10(rows[len(PRIMER) - 1 + place, token]) for place, token in enumerate(text))


def test_the_tree_scores_each_text_as_reading_it_alone_does(network):
    scores = TextScorer(network.with_own_cache(), lambda: None).scores(PRIMER, TEXTS)
    assert scores == pytest.approx([read_alone(network, text) for text in TEXTS], rel=0.02)


def test_interruptions_change_nothing(network):
    def check(turns=itertools.count()):  # noqa: B008
        if next(turns) % 2:
            raise OutdatedError

    scorer, scores = TextScorer(network.with_own_cache(), check), None
    for _ in range(20):
        try:
            scores = scorer.scores(PRIMER, TEXTS)
        except OutdatedError:
            continue
    assert scores == TextScorer(network.with_own_cache(), lambda: None).scores(PRIMER, TEXTS)


def test_proofreading_costs_the_next_key_no_step(neural_home, english_tables, monkeypatch):
    rescorer = NeuralRescorer(model_folder(neural_home), english_tables, lambda: False)
    query, text = Query("See you ", "tom"), "Their is a man how lives hear."
    before = rescorer.score(query, float("inf")).words
    flags = Predictor(english_tables).proofreader.flags(text, rescorer.score_texts)
    assert [flag.corrections[0] for flag in flags] == ["There", "who", "here"]
    monkeypatch.setattr(Network, "read", None)
    assert np.array_equal(rescorer.score(query, float("inf")).words, before)
