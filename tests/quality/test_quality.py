"""Floors just under what the built-in model reaches. Raise them when it gets better."""

import re
from pathlib import Path

import pytest

from build_model.measuring.typist import OFFERS, Typist
from textnext_desktop.prediction.proofreading.flag import Fault

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def counts(english):
    typist = Typist(english, None)
    for document in (HERE / "everyday.txt").read_text("utf-8").split("\n\n"):
        before = ""
        for line in document.splitlines():
            typist.type_line(before, line)
            before += f"{line}\n"
    return typist.tally.counts


@pytest.fixture(scope="module")
def spelling_offers(english):
    """Each meant word, with what is offered once its misspelling is typed."""
    lines = (HERE / "misspellings.txt").read_text("utf-8").splitlines()
    cases = (line.split(" -> ") for line in lines)
    return [(meant, english.suggest(typed, OFFERS)) for typed, meant in cases]


@pytest.mark.parametrize(
    ("part", "whole", "floor"),
    [
        pytest.param("saved", "characters", 54.1, id="keys saved"),
        pytest.param("top3", "words", 37.8, id="offered before the first letter"),
        pytest.param("case_right", "accepted", 98.9, id="in the right case"),
        pytest.param("slips_mended", "slips", 96.9, id="offered after a slip"),
    ],
)
def test_typing(counts, part, whole, floor):
    assert 100 * counts[part] / counts[whole] >= floor


@pytest.mark.parametrize(("places", "floor"), [(1, 79.5), (OFFERS, 87.5)])
def test_spelling(spelling_offers, places, floor):
    found = sum(meant in offers[:places] for meant, offers in spelling_offers)
    assert 100 * found / len(spelling_offers) >= floor


def test_proofreading(english):
    found = errors = 0
    for line in (HERE / "proofreading.txt").read_text("utf-8").splitlines():
        text, meant = "", {}
        for right, wrong, word in re.findall(r"([^[]*)(?:\[(.*?)\|(.*?)\])?", line):
            text += right + wrong
            meant[len(text) - len(wrong), len(text)] = word
        errors += line.count("|")
        flags = english.proofreader.flags(text)
        found += sum((meant.get((flag.start, flag.end)),) == flag.corrections[:1] for flag in flags)
    assert 100 * found / errors >= 79


def test_false_flags(english):
    flags = english.proofreader.flags((HERE / "everyday.txt").read_text("utf-8"))
    # Its chat does lack capitals.
    assert sum(flag.fault is not Fault.CAPITAL for flag in flags) <= 1
