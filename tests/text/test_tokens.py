from itertools import filterfalse

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_model.corpus.reading import Batch
from build_model.corpus.redaction import is_scrambled
from build_model.corpus.tokenising import tokenise_batch
from build_model.recipe import Text
from textnext_desktop.text.caret import read_caret
from textnext_desktop.text.language import load_language
from textnext_desktop.text.spelling import plain
from textnext_desktop.text.tokens import END, tokenise

ENGLISH = load_language("en")
PIECES = [*"abI É'’\".,?!-/@:1(\t\xad\u0301", " ", " ", "Mr", "www.", "👍🏽", "<s>"]
lines = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("It's late. Really?!", "It's late </s> Really </s>"),
        ('She said "stop." (Twice)', "She said “ stop </s> ( Twice )"),
        ("Mr. J. Brown, e.g. and I.", "Mr . J . Brown , e.g. and I </s>"),
        ("3.14 10:30 1,000 in 1999.", "<number> <number> <number> in <year> </s>"),
        ("A1 mp3 snake_case 2nd", "<code> <code> <code> <code>"),
        ("(a@b.org), http://x.y/z?q=1.", "( <address> ) , <address> </s>"),
        (r"/usr/lib C:\Temp ~/notes a.txt", "<address> <address> <address> <address>"),
        ("#tag @name and/or well-known", "<tag> <tag> and / or well - known"),
        ("wait... no -- yes 👍🏽❤️ :)", "wait … no — yes <symbol> <symbol>"),
        ("<s> </s>", "<symbol> s <symbol> <symbol> <address> <symbol>"),
        ("हिन्दी। cafe\u0301", "हिन्दी </s> cafe\u0301"),
    ],
)
def test_tokens(text, tokens):
    assert " ".join(tokenise(text, ENGLISH)) == tokens


@pytest.mark.parametrize(
    ("before", "sentence", "typed"),
    [
        ("", "", ""),
        ("It is late. We w", "We", "w"),
        ("It is late.", "", ""),
        ("one\r\ntwo\u2028thr", "", "thr"),
        ("I haven’", "I", "haven’"),
        ("a well-kn", "a well -", "kn"),
        ("'hel", "“", "hel"),
        ("❤️to", "<symbol>", "to"),
    ],
)
def test_caret(before, sentence, typed):
    caret = read_caret(before, ENGLISH)
    assert (" ".join(caret.sentence), caret.typed) == (sentence, typed)


@pytest.mark.parametrize(
    "before",
    ["a@", "a@b.o", "www.", "http://ex", "example.c", "/usr/lo", "C:\\Us", "3", "3.", "10:", "#t"],
)
def test_no_word_is_typed_inside_an_address_a_path_or_a_number(before):
    assert read_caret(f"see {before}", ENGLISH) is None


@given(lines)
def test_the_typed_word_is_always_the_end_of_the_text(before):
    caret = read_caret(before, ENGLISH)
    assert caret is None or before.endswith(caret.typed)


@given(st.lists(lines.filter(lambda line: not {"\0", "\x1a"} & set(line)), min_size=1, max_size=4))
def test_the_builder_reads_text_as_the_application_does(items):
    items = [" ".join(filterfalse(is_scrambled, item.split())) for item in items]
    expected = []
    for item in items:
        sentences = " ".join(map(plain, tokenise(item, ENGLISH))).split(END)
        expected += filter(None, map(str.split, sentences))
    names, part = tokenise_batch(Batch(0, 0, items, [0] * len(items)), Text())
    forms = iter(names[form] for form in part.forms)
    assert [[next(forms) for _ in range(length)] for length in part.lengths] == expected
