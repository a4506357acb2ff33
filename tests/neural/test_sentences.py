import math
from itertools import count

import numpy as np
import pytest

from textnext_desktop.neural.errors import OutdatedError
from textnext_desktop.neural.kv_cache import KVCache
from textnext_desktop.neural.network import Network
from textnext_desktop.neural.prompt import PRIMER
from textnext_desktop.neural.rescorer import NeuralRescorer
from textnext_desktop.neural.sentence_reader import SentenceReader
from textnext_desktop.neural.store import model_folder
from textnext_desktop.neural.vocabulary import END
from textnext_desktop.prediction.initials.choices import Choice
from textnext_desktop.prediction.initials.finder import SentenceFinder
from textnext_desktop.prediction.initials.reading import Piece, read_initials
from textnext_desktop.prediction.rescorer import Query


class Interrupter:
    def __init__(self):
        self.checks, self.at = count(), math.inf

    def __call__(self):
        return next(self.checks) >= self.at


@pytest.fixture(scope="module")
def interrupter():
    return Interrupter()


@pytest.fixture(scope="module")
def rescorer(neural_home, english_tables, interrupter):
    return NeuralRescorer(model_folder(neural_home), english_tables, interrupter)


@pytest.fixture(scope="module")
def sentences(rescorer, english):
    finder = SentenceFinder(english)
    return lambda typed, before="": rescorer.sentences(finder.lattice(read_initials(typed)), before)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("hayt", "How are you today?"),
        ("wifd?", "What is for dinner?"),
        ("iwsw", "I want some water."),
    ],
)
def test_everyday_sentences_are_found_with_their_marks(sentences, typed, sentence):
    assert sentence in sentences(typed)[:3]


def test_they_depend_on_no_earlier_request_and_leave_the_words_alone(
    sentences, rescorer, interrupter
):
    query = Query("I would like a ", "")
    words, first = rescorer.score_exactly(query).words, sentences("iat")
    interrupter.at = next(interrupter.checks) + 8
    with pytest.raises(OutdatedError):
        sentences("cyhm", "Good morning.\n")
    interrupter.at = math.inf
    assert sentences("iat") == first
    assert np.array_equal(rescorer.score_exactly(query).words, words)


def test_the_lines_before_guide_it_but_a_secret_does_not(sentences):
    cold = "The ice is too cold."
    assert sentences("tiitc", "I would like some ice.\n")[0] == cold
    assert sentences("tiitc")[0] != cold
    assert sentences("w", "My password is walrus\n") == sentences("w", "My password is heron\n")


def test_the_longest_input_fits_in_the_cache(sentences):
    found = sentences("xqzxqzxqzxqz", "word " * 500)
    assert found and all(len(sentence.split()) == 12 for sentence in found)


def test_a_tree_gives_the_scores_of_plain_reading(neural_home, rescorer, english):
    network, word_tokens = Network(model_folder(neural_home)), rescorer._word_tokens
    reader = SentenceReader(network, KVCache(network, lambda: False), word_tokens, "")
    beginnings = [("No", ",", "I'm", "Okonkwo"), ("No", "thanks"), ("I", "need", "my", "glasses")]
    for length in range(5):
        nexts = {word for each in beginnings for word in each[length : length + 1]} - {","}
        pieces = [Piece(length, length + 1, word[0].lower()) for word in nexts]
        choices = [Choice(p, english.model.lexicon.completions(p.letters), None) for p in pieces]
        readings = reader.read([each[:length] for each in beginnings], choices, 99)
        reader.keep(each[: length + 1] for each in beginnings)
    encode = word_tokens[""].vocabulary.encode
    for text, reading in zip(
        ["No, I'm Okonkwo", "No thanks", "I need my glasses"], readings, strict=True
    ):
        own, tokens = encode(text), [END, *encode(PRIMER + text)]
        places = range(len(tokens) - len(own) - 1, len(tokens) - 1)
        rows = network.read(tokens, np.tri(len(tokens), dtype=bool), places)
        assert reading.score == pytest.approx(np.log10(rows[range(len(own)), own]).sum(), abs=0.1)
