import random
from collections import defaultdict

import pytest

from textnext_desktop.personal.document import DOCUMENT_CHARACTERS, DocumentWords, finished_text
from textnext_desktop.personal.secrets import SecretRemover, without_secrets
from textnext_desktop.text.language import load_language

ENGLISH = load_language("en")
PLAIN = ["the ", "cat ", "Cat ", "sleeps. ", "Anna ", "NASA ", "it's ", "café ", ", ", ". ", "\n"]
COMMON = {"the", "it's", "is", "my", "pin"}
CUES = ["my password is ", "pass", "word ", " is my PIN. ", "seed phrase:\n", "login "]


def versions(seed):
    """A text that is typed on, cut and pasted into, mostly near the place of the last change."""
    dice, text, caret = random.Random(seed), "", 0
    for _ in range(150):
        caret = min(caret, len(text)) if dice.random() < 0.6 else dice.randint(0, len(text))
        pieces = dice.choices(PLAIN * 15 + CUES, k=dice.choice([0, 1, 1, 1, 2, 60]))
        added = "".join(pieces)
        text = text[:caret] + added + text[caret + dice.choice([0, 0, 0, 1, 3, 150]) :]
        caret += len(added)
        yield text


@pytest.mark.parametrize("seed", range(4))
def test_the_secrets_of_a_changing_text_are_those_of_the_whole(seed):
    remover, texts = SecretRemover(), list(versions(seed))
    expected = list(map(without_secrets, texts))
    assert list(map(remover.without_secrets, texts)) == expected != texts


def counts(document):
    words = {".", ",", "<s>", *document.words}
    contexts = [*words, *(f"{first} {second}" for first in words for second in words)]
    found = defaultdict(set)
    for context in contexts:
        for word, uses in document.followers(context):
            found[word].add((context, uses))
    return {word: (own, found[word]) for word, own in document.words.items()}


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_do_not_depend_on_earlier_texts(seed):
    document, earlier = DocumentWords(ENGLISH, COMMON), {}
    for step, text in enumerate(versions(seed)):
        own_words = dict(document.words)
        changed = document.read(text)
        assert {word for word, _ in own_words.items() ^ document.words.items()} <= changed
        if step % 10 == 0:
            fresh = DocumentWords(ENGLISH, COMMON)
            fresh.read(text)
            assert (earlier := counts(document)) == counts(fresh)
    assert earlier
    document.read("")
    assert not counts(document)
    assert "cat" not in repr(vars(document)).lower()


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("We fed the ", {"we", "fed"}),
        ("We fed the cat ", {"we", "fed", "the", "cat"}),
        ("We know it's the ", {"we", "know"}),
        ("We know it's\n", {"we", "know", "it's"}),
        ("Anna is ", {"anna", "is"}),
    ],
)
def test_common_words_at_the_end_wait_for_a_telling_one(text, counted):
    assert DocumentWords(ENGLISH, COMMON).read(text) == counted


def test_a_common_word_at_the_end_still_shows_a_secret():
    document = DocumentWords(ENGLISH, COMMON)
    document.read("so zorblatt is my ")
    assert "zorblatt" in document.words
    document.read("so zorblatt is my pin ")
    assert "zorblatt" not in document.words


@pytest.mark.parametrize("parting", ["\n", ". "])
def test_the_start_of_a_long_document_seldom_moves(parting):
    text = parting.join(f"number {n} " + "and so on " * 20 for n in range(200))
    ends = range(len(text) - 400, len(text))
    documents = [finished_text(text[:end], "") for end in ends]
    assert len({document[:12] for document in documents}) <= 3
    assert all(19_000 < len(document) <= DOCUMENT_CHARACTERS for document in documents)
