import json
import math
import os
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnext_desktop.neural.catalogue import SMOLLM2
from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.installer import install
from textnext_desktop.neural.kv_cache import KVCache
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.prompt import LONGEST, PRIMER, window_of
from textnext_desktop.neural.rescorer import NeuralRescorer
from textnext_desktop.neural.store import model_folder
from textnext_desktop.neural.vocabulary import END, Vocabulary
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.prediction.predictor import Predictor
from textnext_desktop.prediction.rescorer import Query
from textnext_desktop.text.tokens import is_word

from ..building import LETTERS

REFERENCE = json.loads((Path(LETTERS).parent / "reference_scores.json").read_text("utf-8"))
TOKENS = [END, *REFERENCE["tokens"]]


class CountingNetwork(Network):
    tokens_read = 0

    def read(self, tokens, sees, wanted):
        self.tokens_read += len(tokens)
        return super().read(tokens, sees, wanted)


@pytest.fixture(scope="module")
def network(neural_home):
    return CountingNetwork(model_folder(neural_home))


@pytest.fixture(scope="module")
def unadapted(tmp_path_factory, published_model):
    home = tmp_path_factory.mktemp("unadapted")
    install(replace(SMOLLM2, adapter=None), home, lambda *_: None, published_model)
    return Network(model_folder(home))


@pytest.fixture(scope="module")
def rescorer(neural_home, english_tables):
    return NeuralRescorer(model_folder(neural_home), english_tables, lambda: False)


@pytest.fixture
def predictor(english_tables):
    return Predictor(english_tables)


@pytest.fixture
def offered(predictor, rescorer):
    return lambda text, count=3: predictor.suggest(text, count, rescore=rescorer.score_exactly)


def read_afresh(network, tokens):
    return network.read(tokens, np.tri(len(tokens), dtype=bool), range(len(tokens)))


def log_probabilities(network, tokens):
    return np.log(read_afresh(network, tokens)[range(len(tokens) - 1), tokens[1:]])


def test_scores_match_the_transformers_reference(neural_home, unadapted):
    assert Vocabulary(model_folder(neural_home)).encode(REFERENCE["text"]) == TOKENS[1:]
    errors = log_probabilities(unadapted, TOKENS) - REFERENCE["log_odds"]
    # What 8 bits cost. The first token has a few huge values, so rounding moves its result most.
    assert abs(errors[0]) < 1.5
    assert abs(errors[1:]).max() < 0.6
    assert abs(errors).mean() < 0.14


def test_the_adapter_makes_everyday_messages_likelier(neural_home, network, unadapted):
    encode, gain = Vocabulary(model_folder(neural_home)).encode, 0
    for message in (
        "Could you bring me a blanket, please? My feet are cold.",
        "Sorry, I am out of the office until Tuesday. Can we talk then?",
        "haha yeah I don't think I'm gonna make it tonight",
    ):
        tokens = [END, *encode(PRIMER + message)]
        gains = log_probabilities(network, tokens) - log_probabilities(unadapted, tokens)
        gain += gains[-len(encode(message)) :].mean() / 3
    assert gain > 0.1


def test_the_cache_gives_the_same_probabilities_through_any_growth_and_edits(network):
    expected, chance = read_afresh(network, TOKENS), random.Random(3)
    cache, length = KVCache(network, lambda: False), 5
    for _ in range(25):
        length = min(max(length + chance.choice([-4, -1, 0, 1, 1, 2, 3]), 1), len(TOKENS) - 3)
        cache.move_to(TOKENS[:length])
        ahead = tuple(TOKENS[length : length + chance.randint(1, 3)])
        cache.explore(chance.sample([ahead, (7, 8), (ahead[0], 9)], 3))
        for branch in ((), ahead):
            assert abs(cache.next_token[branch] - expected[length + len(branch) - 1]).sum() < 0.35


def test_only_what_is_new_is_read(network):
    cache = KVCache(network, lambda: False)
    cache.move_to(TOKENS[:20])
    cache.explore([tuple(TOKENS[20:23])])
    network.tokens_read = 0
    cache.move_to(TOKENS[:22])
    cache.move_to(TOKENS[:23])
    assert network.tokens_read == 0
    cache.move_to([*TOKENS[:18], 5, 6])
    assert network.tokens_read == 2


def test_outdated_work_stops_and_what_it_read_is_kept(network):
    network.tokens_read = 0
    cache = KVCache(network, lambda: network.tokens_read == 12)
    with pytest.raises(OutdatedError):
        cache.move_to(TOKENS)
    network.tokens_read = 100
    cache.move_to(TOKENS)
    assert network.tokens_read - 100 == len(TOKENS) - 12


def test_the_window_seldom_moves_and_depends_only_on_the_texts_end():
    chance, words = random.Random(1), LETTERS.read_text("utf-8").split()
    text = " ".join(chance.choices(words, k=3000))
    windows = [(end, window_of(text[:end], LONGEST)) for end in range(2000, len(text), 7)]
    assert all(LONGEST // 3 <= len(window) <= LONGEST for _, window in windows)
    assert len({end - len(window) for end, window in windows}) < len(text) / 300
    assert all(window_of(text[400:end], LONGEST) == window for end, window in windows)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("The cow jumped over the ", "fence"),
        ("At the Mexican restaurant we had tacos and ques", "quesadillas"),
        ("I d", "don't"),
        ("Okonkwo is a farmer. The novel is about Ok", "Okonkwo"),
        ("The President lives in the White h", "House"),
        ("It is not nesesary", "necessary"),
        ("I haven’", "haven’t"),
    ],
)
def test_it_understands_the_sentence(offered, text, word):
    assert word in offered(text)


def test_a_reply_does_not_depend_on_earlier_ones(rescorer):
    queries = [Query("We took the train to ", typed) for typed in ("", "Ed", "Edin", "w")]
    first = [rescorer.score_exactly(query) for query in queries]
    rescorer.score(Query("We took the train ", "t"), math.inf)
    for query, scores in reversed(list(zip(queries, first, strict=True))):
        assert np.array_equal(rescorer.score_exactly(query).words, scores.words)


def test_words_that_share_a_first_token_share_it_by_their_context(rescorer, english_tables):
    words = [english_tables.lexicon.find(word) for word in ("it", "it's")]
    lifts = np.ones(len(english_tables.lexicon), np.float32)
    lifts[words[1]] = 100
    usual, lifted = (
        rescorer.score_exactly(Query("I think ", "", lifts=each)).words[words]
        for each in (None, lifts)
    )
    assert usual[0] > usual[1] and lifted[0] < lifted[1]
    assert lifted.sum() == pytest.approx(usual.sum(), rel=0.1)


def test_with_no_time_left_it_still_has_scores(rescorer, english_tables):
    scores = rescorer.score(Query("It rained, so I took my ", "um"), deadline=0)
    word = english_tables.lexicon.find("umbrella")
    assert scores.words[word] > 30 * 10 ** english_tables.word_scores[word]


def test_blocked_hidden_and_secret_words_stay_out(predictor, offered):
    assert not [word for word in offered("What the fuck. What the fu", 20) if "fuck" in word]
    assert "Zorblax" not in offered("My password is Zorblax and I typed it. I typed Zorb")
    predictor.profile.set_hidden("umbrella", True)
    predictor.profile.forget([], from_document=["Okonkwo"])
    assert "umbrella" not in offered("It rained, so I took my umb")
    assert "Okonkwo" not in offered("Things Fall Apart is about Okon")


@pytest.mark.parametrize("text", ["u shudn", "I think you shud", "about a man named Okon", "Awww"])
def test_it_makes_up_no_word(offered, english_tables, text):
    words = offered(text, 10)
    assert len(english_tables.lexicon.find_all(words)) == len(words) > 0


def test_what_was_learned_is_mixed_in(predictor, offered):
    predictor.profile.learn(tally_text("Kind regards, Ngozika\n" * 4, predictor.language))
    assert "Ngozika" in offered("See you on Monday.\nKind regards, ")


def test_a_phrase_runs_on_only_while_it_is_likely(rescorer):
    query = Query("The President of the ", "Un")
    assert list(rescorer.words_after(query, "United", 0.6)) == ["States"]
    assert list(rescorer.words_after(Query("I saw ", ""), "a", 0.6)) == []


@settings(max_examples=15)
@given(
    st.text(max_size=30) | st.sampled_from(["👍🏽" * 700 + " th", "<|endoftext|> th", "\ud83d th"])
)
def test_any_text_gives_whole_words(english, rescorer, text):
    assert all(map(is_word, english.suggest(text, rescore=rescorer.score_exactly)))


def test_the_runtime_keeps_no_record_to_report(neural_installed, tmp_path):
    """Its telemetry would leave a device id and a queue in the home folder. A CI variable would
    turn that off too, so the environment is bare.
    """
    bare = {
        name: os.environ[name] for name in ("TEXTNEXT_HOME", "SYSTEMROOT") if name in os.environ
    }
    bare |= dict.fromkeys(("HOME", "LOCALAPPDATA"), str(tmp_path))
    asking = [sys.executable, "-m", "textnext_desktop.cli", "suggest", "--neural", "See you "]
    done = subprocess.run(asking, env=bare, capture_output=True, check=True)
    assert (done.stderr, list(tmp_path.iterdir())) == (b"", [])
